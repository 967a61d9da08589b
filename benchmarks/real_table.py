"""Plays seeded quiz questions, and limped and raised pots, out from whole decks."""

import os
from collections.abc import Callable
from statistics import median

import django
import numpy as np
from tqdm import tqdm

from benchmarks.measuring import Targets
from games.poker import Spot, price_decision
from games.poker.pricing.decisions import profile_for
from games.poker.tournament.outcomes import starting_values
from tests.poker.pricing.real_deck import simulate_gain

QUESTIONS, SMALL_BETS, RAISERS_BEHIND = 200, 100, 40
# Of 250,000 decks. Narrow ranges clash, so most of their decks are thrown away.
BATCHES, BATCHES_IF_NARROW = 4, 24
EITHER_WAY = 0.003


def compare(
    targets: Targets, name: str, spot_for: Callable[[int], Spot], count: int, batches: int = BATCHES
) -> None:
    errors, losses, noise = [], [], []
    for seed in tqdm(range(count), disable=None):
        spot = spot_for(seed)
        worth = sum(starting_values(spot))[spot.decision.seat]
        price = price_decision(spot)
        played = simulate_gain(spot, profile_for(spot), batches=batches, seed=seed)
        errors.append(100 * abs(price.gain - played.gain) / worth)
        noise.append(100 * played.standard_error / worth)
        losses.append((-played.gain if price.goes_all_in else played.gain) / worth)
    wrong = sum(loss > EITHER_WAY for loss in losses)
    targets.at_most(f"{name}: answers that lose over 0.3%", wrong, count // 100)
    spread = (
        f"90th percentile {np.percentile(errors, 90):.2f}, worst {max(errors):.2f}, "
        f"median noise {median(noise):.2f}"
    )
    targets.at_most(f"{name}: median error, % of stack value", median(errors), 0.2, spread)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    from tests.bubble import playing

    targets = Targets()
    compare(
        targets, "Raiser behind", playing.with_the_raiser_behind, RAISERS_BEHIND, BATCHES_IF_NARROW
    )
    short = playing.with_a_short_shove_and_the_raiser_behind
    compare(targets, "Raiser behind a short shove", short, RAISERS_BEHIND, BATCHES_IF_NARROW)
    compare(targets, "Limped and raised", playing.after_a_small_bet, SMALL_BETS)
    compare(targets, "Quiz", lambda seed: playing.seeded_question(seed).spot, QUESTIONS)
    targets.finish()


if __name__ == "__main__":
    main()
