"""The poker engine beside eval7 and pokerkit, which `pip install eval7 pokerkit` brings."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import eval7
import pokerkit

from benchmarks.measuring import Targets, seconds
from games.bubble.questions.example import RANGE, SPOT, STACKS
from games.poker import icm_values, showdown_odds, solve_push_fold
from games.poker.solver import solutions

# In a process of its own, so that the peers' memory is not counted.
DEALING = """
import os, resource, time, django, numpy
os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
django.setup()
from games.bubble.models import Question
from tests.bubble.questions import seeded_question
times = []
for seed in range(280):
    start = time.perf_counter()
    dealt = seeded_question(seed)
    Question.priced(dealt.spot, dealt.profile)
    times.append(time.perf_counter() - start)
print(numpy.percentile(times, 95), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def sample_with_eval7() -> None:
    nines = [eval7.Card("9c"), eval7.Card("9d")]
    eval7.py_hand_vs_range_monte_carlo(nines, eval7.HandRange(RANGE), [], 60_000)


def solve_afresh() -> None:
    solutions.solve_table.cache_clear()
    assert solve_push_fold(replace(SPOT, range=None)).exploitability <= 1e-5


def main() -> None:
    targets, random = Targets(), Random(1)

    def compare(name: str, own: float, peer: float, target: int) -> None:
        detail = f"{own * 1000:.3f} ms against {peer * 1000:,.1f} ms"
        targets.at_least(f"{name}, times faster", peer / own, target, detail)

    dealing, megabytes = map(
        float, subprocess.check_output([sys.executable, "-c", DEALING]).split()
    )
    exact = seconds(lambda: showdown_odds("99", RANGE), 7, 200)
    compare("Exact equity", exact, seconds(sample_with_eval7, 7, 5), 30)
    peer = seconds(lambda: list(pokerkit.calculate_icm(SPOT.payouts, STACKS)))
    compare("ICM for ten", seconds(lambda: icm_values(STACKS, SPOT.payouts), 7, 200), peer, 25_000)
    stacks = [round(random.lognormvariate(10, 0.8)) for _ in range(1000)]
    payouts = [10_000 / place for place in range(1, 151)]
    compare("ICM for 1,000", seconds(lambda: icm_values(stacks, payouts), 5), peer, 20)
    compare("Solving the lesson's table", seconds(solve_afresh, 5), peer, 20)
    compare("Dealing a question, 95th percentile", dealing, peer, 12)
    targets.at_most("Memory while dealing, MB", megabytes, 300)
    targets.finish()


if __name__ == "__main__":
    main()
