"""What dealing the quiz's questions costs, as shares of pokerkit's ICM for ten.

`pip install pokerkit` first. A number on the command line deals at fewer tables.
"""

import os
import sys
import time
from collections.abc import Iterator

import django
import numpy as np

from benchmarks.measuring import Targets
from benchmarks.peer import icm_seconds

TABLES = 96


def timed_deals(tables: int) -> Iterator[tuple[bool, float]]:
    """A learner's deals in every format: whether each was at a new table, and its seconds."""
    from tests.bubble.playing import questions_in_a_row, seeded_filters

    # The first deal of all also unpacks the equity tables.
    next(questions_in_a_row(tables, seeded_filters(0)))
    for seed in range(tables):
        table, start = None, time.process_time()
        for dealt in questions_in_a_row(seed, seeded_filters(seed)):
            yield dealt.spot.table != table, time.process_time() - start
            table, start = dealt.spot.table, time.process_time()


def main(tables: int = TABLES) -> None:
    peer = icm_seconds()
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    deals, targets = list(timed_deals(tables)), Targets()
    first = [each for is_new, each in deals if is_new]
    again = [each for is_new, each in deals if not is_new]
    for name, times, percentile, target in (
        ("Dealing at a new table, median", first, 50, 1 / 3),
        ("Dealing at a new table, 95th percentile", first, 95, 1),
        ("Dealing again at that table, 95th percentile", again, 95, 1 / 8),
    ):
        own = float(np.percentile(times, percentile))
        targets.at_most(
            name, own / peer, target, f"{own:.2f} s against {peer:.2f} s, of {len(times)}"
        )
    targets.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
