"""Plays seeded quiz questions on to the tournament's end, and counts the wrong answers."""

import os
from dataclasses import replace
from functools import partial
from itertools import count

import django
import numpy as np
from tqdm import tqdm

from benchmarks.measuring import Targets
from games.bubble.questions import generator
from games.decisions import grading
from games.poker import Spot, price_decision
from games.poker.ahead.once_round import gains_ahead
from games.poker.ahead.paths import Paths

SEEDS, PATHS = range(100, 200), 1500
# By name: the hands in a level, and the rise from one level to the next.
BLINDS = {"by half every six hands": (6, 1.5), "by a quarter every eight hands": (8, 1.25)}


def to_the_end(hands_a_level: int, rise: float, paths: Paths, spot: Spot) -> None:
    # The judge must not share its luck with the look that chose the question.
    paths.random = np.random.default_rng(2)
    for hand in count(1):
        scale = rise ** (hand // hands_a_level)
        level = replace(
            spot,
            blinds=(spot.blinds[0] * scale, spot.blinds[1] * scale),
            ante=spot.ante * scale,
            big_blind_ante=spot.big_blind_ante * scale,
        )
        if not paths.play_hand(level):
            return


def is_reversed(dealt: generator.Problem, blinds: tuple[int, float]) -> bool:
    """Whether an answer that is blamed beats the best one, by over 0.3% and two standard errors."""
    price, verdict = price_decision(dealt.spot), dealt.verdict
    gains, errors = (
        {price.name_of(option): each[-1] for option, each in by_option.items()}
        for by_option in gains_ahead(price, partial(to_the_end, *blinds), PATHS)
    )
    least, best = grading.EITHER_WAY * verdict.stack_value, verdict.best
    return any(
        gains[miss] - gains[best] > max(least, 2 * np.hypot(errors[miss], errors[best]))
        for miss in verdict.misses
    )


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from tests.bubble.playing import small_question

    questions, targets = [small_question(seed) for seed in SEEDS], Targets()
    for name, blinds in BLINDS.items():
        wrong = [is_reversed(dealt, blinds) for dealt in tqdm(questions, disable=None)]
        detail = f"of {len(SEEDS)} questions"
        targets.at_most(f"Reversed when blinds rise {name}, %", 100 * np.mean(wrong), 6, detail)
    targets.finish()


if __name__ == "__main__":
    main()
