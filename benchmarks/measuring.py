import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median


def seconds(
    work: Callable[[], object],
    repeats: int = 3,
    number: int = 1,
    clock: Callable[[], float] = time.perf_counter,
) -> float:
    """The median time of one call."""
    times = []
    for _ in range(repeats):
        start = clock()
        for _ in range(number):
            work()
        times.append((clock() - start) / number)
    return median(times)


# Other work on the machine disturbs the processor's time less than the wall clock's.
cpu_seconds = partial(seconds, clock=time.process_time)


class Targets:
    """Prints each figure beside its target, and exits 1 at the end if any was missed."""

    def __init__(self) -> None:
        self.missed = 0

    def at_least(self, name: str, figure: float, target: float, detail: str = "") -> None:
        self.report(name, figure, f"at least {target:,g}", detail, is_met=figure >= target)

    def at_most(self, name: str, figure: float, target: float, detail: str = "") -> None:
        self.report(name, figure, f"at most {target:,g}", detail, is_met=figure <= target)

    def report(self, name: str, figure: float, target: str, detail: str, *, is_met: bool) -> None:
        self.missed += not is_met
        print(
            f"{'met   ' if is_met else 'MISSED'} {name}: {figure:,.2f} ({target}) {detail}",
            flush=True,
        )

    def finish(self) -> None:
        sys.exit(bool(self.missed))
