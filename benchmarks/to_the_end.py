"""Plays seeded quiz questions on to the tournament's end, and counts the wrong answers."""

import os
from dataclasses import replace
from itertools import count

import django
import numpy as np

from benchmarks.measuring import Targets
from games.bubble.questions import generator
from games.poker import Spot, price_decision
from games.poker.ahead.once_round import gains_ahead
from games.poker.ahead.paths import Paths
from games.poker.cards.deck import CLASS_INDEX

SEEDS, PATHS = range(100, 200), 1500
HANDS_A_LEVEL, RISE = 6, 1.5
WRONG_BY = 0.003


def to_the_end(paths: Paths, spot: Spot) -> None:
    # The judge must not share its luck with the look that chose the question.
    paths.random = np.random.default_rng(2)
    for hand in count(1):
        scale = RISE ** (hand // HANDS_A_LEVEL)
        level = replace(
            spot,
            blinds=(spot.blinds[0] * scale, spot.blinds[1] * scale),
            ante=spot.ante * scale,
            big_blind_ante=spot.big_blind_ante * scale,
        )
        if not paths.play_hand(level):
            return


def judge(dealt: generator.Problem) -> tuple[float, float]:
    """Whether its answer is wrong, and the share that are among all of the table's close hands."""
    price, value = price_decision(dealt.spot, dealt.profile), dealt.verdict.stack_value
    gains, errors = gains_ahead(price, to_the_end, PATHS)
    lost = -np.sign([*price.gains, price.gain]) * gains
    is_wrong = (lost > WRONG_BY * value) & (lost > 2 * errors)
    sides = generator.hands_near_the_edge(price.gains / value, generator.NEAREST_HANDS["normal"])
    close = [is_wrong[[CLASS_INDEX[hand] for hand in side]].mean() for side in sides.values()]
    return float(is_wrong[-1]), float(np.mean(close))


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from tests.bubble.playing import small_question

    results = [judge(small_question(seed)) for seed in SEEDS]
    asked, unchecked = 100 * np.mean(results, axis=0)
    targets = Targets()
    targets.at_most("Wrong answers, %", asked, 6, f"of {len(SEEDS)} questions")
    print(f"Without looking ahead, the same tables would have given {unchecked:.1f}%.")
    targets.finish()


if __name__ == "__main__":
    main()
