"""Plays 200 seeded quiz questions out from whole decks, beside the answers that the quiz gives."""

import os
from statistics import median

import django
import numpy as np
from tqdm import tqdm

from benchmarks.measuring import Targets
from games.poker import price_decision
from games.poker.pricing.real_deck import simulate_gain
from games.poker.tournament.outcomes import starting_values

QUESTIONS = 200
BATCHES = 4
EITHER_WAY = 0.003


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from tests.bubble.playing import seeded_question

    errors, losses, noise = [], [], []
    for seed in tqdm(range(QUESTIONS), disable=None):
        dealt = seeded_question(seed)
        worth = sum(starting_values(dealt.spot))[dealt.spot.hero]
        price = price_decision(dealt.spot, dealt.profile)
        played = simulate_gain(dealt.spot, dealt.profile, batches=BATCHES, seed=seed)
        errors.append(100 * abs(price.gain - played.gain) / worth)
        noise.append(100 * played.standard_error / worth)
        losses.append((-played.gain if price.goes_all_in else played.gain) / worth)
    targets = Targets()
    targets.at_most("Answers that lose over 0.3%", sum(loss > EITHER_WAY for loss in losses), 2)
    spread = f"90th percentile {np.percentile(errors, 90):.2f}, median noise {median(noise):.2f}"
    targets.at_most("Median error, % of stack value", median(errors), 0.2, spread)
    targets.finish()


if __name__ == "__main__":
    main()
