"""The poker engine beside eval7 and pokerkit, which `pip install eval7 pokerkit` brings."""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from random import Random

import eval7
import pokerkit

from benchmarks.measuring import Targets, seconds
from games.poker import Spot, icm_values, look_ahead, showdown_odds, solve_push_fold
from games.poker.solver import solutions
from games.poker.tournament.example import RANGE, SPOT, STACKS

SIMPLIFIED_TEN = replace(SPOT, range=None)
TEN = replace(SIMPLIFIED_TEN, shover=None, hero=None, dead_blinds=False).at_a_real_table()
SIX = replace(TEN, seats=TEN.seats[-6:], payouts=TEN.payouts[:5])

# Other work on the machine disturbs the processor's time less than the wall clock's.
cpu_seconds = partial(seconds, clock=time.process_time)


def sample_with_eval7() -> None:
    nines = [eval7.Card("9c"), eval7.Card("9d")]
    eval7.py_hand_vs_range_monte_carlo(nines, eval7.HandRange(RANGE), [], 60_000)


def solve_afresh(spot: Spot) -> None:
    solutions.solve_table.cache_clear()
    solved = solve_push_fold(spot)
    assert solved.exploitability <= 1e-5 if spot.is_simplified else solved.converged


def cost_of_dealing(model: str) -> list[float]:
    """The median time, its 95th percentile, and the most memory in MB."""
    figures: list[float] = json.loads(
        subprocess.check_output([sys.executable, "-m", "benchmarks.dealing", model])
    )
    return figures


def main() -> None:
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        sys.exit("Set OPENBLAS_NUM_THREADS=1: the targets are for one thread.")
    targets, random = Targets(), Random(1)

    def compare(name: str, own: float, peer: float, target: float) -> None:
        detail = f"{own * 1000:.3f} ms against {peer * 1000:,.1f} ms"
        targets.at_least(f"{name}, times faster", peer / own, target, detail)

    exact = cpu_seconds(lambda: showdown_odds("99", RANGE), 7, 200)
    compare("Exact equity", exact, cpu_seconds(sample_with_eval7, 7, 5), 30)
    peer = cpu_seconds(lambda: list(pokerkit.calculate_icm(SPOT.payouts, STACKS)))
    ten = cpu_seconds(lambda: icm_values(STACKS, SPOT.payouts), 7, 200)
    compare("ICM for ten", ten, peer, 25_000)
    stacks = [round(random.lognormvariate(10, 0.8)) for _ in range(1000)]
    payouts = [10_000 / place for place in range(1, 151)]
    compare("ICM for 1,000", cpu_seconds(lambda: icm_values(stacks, payouts), 5), peer, 20)

    for name, spot, target in (
        ("Solving six seats", SIX, 12),
        ("Solving ten seats", TEN, 4),
        ("Simplified: solving ten seats", SIMPLIFIED_TEN, 20),
    ):
        compare(name, cpu_seconds(partial(solve_afresh, spot), 5), peer, target)

    median, slow, megabytes = cost_of_dealing("full")
    compare("Dealing, median", median, peer, 12)
    compare("Dealing, 95th percentile", slow, peer, 4)
    targets.at_most("Memory while dealing, MB", megabytes, 400)
    median, slow, megabytes = cost_of_dealing("small")
    compare("Dealing with a look ahead, median", median, peer, 10)
    compare("Dealing with a look ahead, 95th percentile", slow, peer, 3)
    targets.at_most("Memory while dealing with a look ahead, MB", megabytes, 400)
    _, slow, _ = cost_of_dealing("look")
    compare("Looking ahead at up to six, 95th percentile", slow, peer, 6)
    real_rules = replace(TEN, bounty_model="whole-pool")
    compare(
        "Looking ahead at ten", cpu_seconds(lambda: look_ahead(real_rules).values, 1), peer, 0.5
    )
    _, slow, megabytes = cost_of_dealing("simplified")
    compare("Simplified: dealing, 95th percentile", slow, peer, 12)
    targets.at_most("Simplified: memory while dealing, MB", megabytes, 300)
    targets.finish()


if __name__ == "__main__":
    main()
