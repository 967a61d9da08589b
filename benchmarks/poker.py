"""The poker engine beside eval7 and pokerkit, which `pip install eval7 pokerkit` brings."""

import resource
from dataclasses import replace
from functools import partial
from random import Random

import eval7
import numpy as np

from benchmarks.measuring import Targets, cpu_seconds
from benchmarks.peer import icm_seconds
from benchmarks.tables import table_of
from games.poker import Spot, icm_values, look_ahead, price_decision, showdown_odds
from games.poker.solver.search import solve
from games.poker.solver.start import Start
from games.poker.tournament.example import RANGE, SPOT, STACKS
from games.poker.tournament.spot import Seat

TABLES = 40
# By name: the seats, how many are tiny, all in or fold, the percentile, and times faster.
SOLVES = {
    "Six seats with raises, median": (6, 0, False, 50, 8),
    "Nine seats with raises, median": (9, 0, False, 50, 2.5),
    "Ten seats with raises and tiny stacks, 95th percentile": (10, 2, False, 95, 1),
    "Six seats all in or fold, median": (6, 0, True, 50, 20),
}


def sample_with_eval7() -> None:
    nines = [eval7.Card("9c"), eval7.Card("9d")]
    eval7.py_hand_vs_range_monte_carlo(nines, eval7.HandRange(RANGE), [], 60_000)


def seeded_tables(seats: int, tiny: int = 0) -> list[Spot]:
    """Every other one has bounties."""
    return [table_of(Random(n), seats, tiny=tiny, bounties=n % 2 == 1) for n in range(TABLES)]


def largest_spot() -> Spot:
    """Ten seats that all may raise, a thousand players, and a prize for every one of them."""
    random = Random(1)
    seats = tuple(Seat(random.randint(12_000, 30_000), 40) for _ in range(1000))
    payouts = tuple(round(10_000 / place, 2) for place in range(1, 1001))
    table = replace(table_of(random, 10), seats=seats[:10], other_tables=seats[10:])
    return replace(table, payouts=payouts, hero=0, hand="AJs")


def main() -> None:
    targets, peer = Targets(), icm_seconds()

    def compare(name: str, own: float, target: float, peer: float = peer) -> None:
        detail = f"{own * 1000:,.3f} ms against {peer * 1000:,.1f} ms"
        targets.at_least(f"{name}, times faster", peer / own, target, detail)

    exact = cpu_seconds(lambda: showdown_odds("99", RANGE), 7, 200)
    compare("Exact equity", exact, 30, cpu_seconds(sample_with_eval7, 7, 5))
    compare("ICM for ten", cpu_seconds(lambda: icm_values(STACKS, SPOT.payouts), 7, 200), 25_000)
    random = Random(1)
    stacks = [round(random.lognormvariate(10, 0.8)) for _ in range(1000)]
    payouts = [10_000 / place for place in range(1, 151)]
    compare("ICM for 1,000", cpu_seconds(lambda: icm_values(stacks, payouts), 5), 20)

    # The first solve also unpacks the equity tables.
    solve(Start(table_of(random, 5)))
    for name, (seats, tiny, all_in_or_fold, percentile, target) in SOLVES.items():
        tables = (
            replace(each, all_in_or_fold=all_in_or_fold) for each in seeded_tables(seats, tiny)
        )
        times = [cpu_seconds(partial(solve, Start(table)), 1) for table in tables]
        compare(name, float(np.percentile(times, percentile)), target)
    for table in seeded_tables(8):
        price_decision(replace(table, hero=0, hand="AJs"))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    targets.at_most(f"Memory after {solve.cache_info().misses} tables, MB", megabytes, 600)
    compare("The largest spot", cpu_seconds(lambda: price_decision(largest_spot()), 1), 1 / 3)

    six, ten = seeded_tables(6), table_of(random, 10)
    times = [cpu_seconds(partial(getattr, look_ahead(table), "values"), 1) for table in six]
    compare("Looking ahead at six, 95th percentile", float(np.percentile(times, 95)), 6)
    compare("Looking ahead at ten", cpu_seconds(lambda: look_ahead(ten).values, 1), 0.5)
    targets.finish()


if __name__ == "__main__":
    main()
