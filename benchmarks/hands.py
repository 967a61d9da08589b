"""Reading 2,000 and 20,000 hands."""

import re
import tracemalloc
from pathlib import Path

from benchmarks.measuring import Targets, seconds
from games.poker import read_hands

FIXTURES = Path(__file__).parent.parent / "tests/data/hands"


def history_of(count: int) -> bytes:
    """The test fixtures of all three rooms over and over, each hand with a number of its own."""
    text = "\n\n".join(path.read_text(encoding="utf-8") for path in sorted(FIXTURES.iterdir()))
    hands = re.split(r"\n{2,}", text.strip())
    numbered = (
        re.sub(
            r"(Hand #TM|Hand #|Game #|HandId: #)",
            rf"\g<1>{index}0",
            hands[index % len(hands)],
            count=1,
        )
        for index in range(count)
    )
    return "\n\n".join(numbered).encode()


def measure(count: int) -> tuple[float, float]:
    data = history_of(count)
    tracemalloc.start()
    assert len(read_hands(data).hands) == count
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds(lambda: read_hands(data), number=20_000 // count), peak


def main() -> None:
    targets = Targets()
    (short, small), (long, large) = measure(2000), measure(20_000)
    targets.at_most(
        "Time for ten times the hands", long / short, 12, f"{short:.2f} s, then {long:.2f} s"
    )
    targets.at_most(
        "Memory for ten times the hands", large / small, 12, f"{small:.0f} MB, then {large:.0f} MB"
    )
    targets.at_least("Hands a second", 20_000 / long, 2000)
    targets.finish()


if __name__ == "__main__":
    main()
