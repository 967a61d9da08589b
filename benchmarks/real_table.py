"""Plays seeded decisions out from whole decks, and sets the engine's prices beside the results.

Names of sets on the command line run only those.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from statistics import median

import django
import numpy as np
from tqdm import tqdm

from benchmarks import tables
from benchmarks.measuring import Targets
from games.decisions import grading
from games.poker import Spot, price_decision
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.outcomes import FOLDED
from tests.poker.real_deck import simulate_gain, simulate_share

# Of 250,000 decks. Narrow ranges clash, so most of their decks are thrown away.
BATCHES, BATCHES_IF_NARROW = 4, 12
CROWDS = 100


def quiz_question(seed: int) -> Spot:
    from tests.bubble.playing import seeded_question

    spot: Spot = seeded_question(seed, all_in_or_fold=True).spot
    return spot


@cache
def crowded(seed: int) -> Spot:
    """Three constants in `solver/crowds.py` were fitted on the first hundred seeds."""
    return tables.in_a_crowd(100 + seed)


# By name: what makes its spots, how many there are, and the batches for each.
SETS: dict[str, tuple[Callable[[int], Spot], int, int]] = {
    "quiz": (quiz_question, 200, BATCHES),
    "raised": (tables.after_a_small_bet, 100, BATCHES),
    "raiser-behind": (tables.with_the_raiser_behind, 40, BATCHES_IF_NARROW),
    "short-shove": (tables.behind_a_short_shove, 40, BATCHES_IF_NARROW),
    "crowds": (crowded, CROWDS, BATCHES_IF_NARROW),
}


def compare(targets: Targets, name: str) -> None:
    (spot_for, count, batches), errors, losses, noise = SETS[name], [], [], []
    for seed in tqdm(range(count), disable=None):
        spot = spot_for(seed)
        price, worth = price_decision(spot), grading.stack_value(spot)
        played = simulate_gain(spot, batches=batches, seed=seed)
        errors.append(100 * abs(price.gain - played.mean) / worth)
        noise.append(100 * played.standard_error / worth)
        losses.append((-played.mean if price.best == ALL_IN else played.mean) / worth)
    wrong = sum(loss > grading.EITHER_WAY for loss in losses)
    targets.at_most(f"{name}: answers that lose over 0.3%", wrong, count // 100)
    spread = (
        f"90th percentile {np.percentile(errors, 90):.2f}, worst {max(errors):.2f}, "
        f"median noise {median(noise):.2f}"
    )
    targets.at_most(f"{name}: median error, % of stack value", median(errors), 0.2, spread)


def report_shares(players: int) -> None:
    """Over the crowded tables at which a pot of that size comes up at least one time in ten."""
    errors = []
    for seed in tqdm(range(CROWDS), disable=None):
        all_in = price_decision(spot := crowded(seed)).all_in
        is_that_size = (all_in.outcomes.strengths != FOLDED).sum(axis=1) == players
        if all_in.own @ is_that_size >= 0.1:
            played = simulate_share(spot, players, seed=seed).mean
            errors.append(100 * abs(all_in.average(all_in.pot_shares, is_that_size) - played))
    print(
        f"Error in the hero's share of a pot of {players}, in points, at {len(errors)} tables: "
        f"mean {np.mean(errors):.2f}, worst {max(errors):.2f}"
    )


def main(*names: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    django.setup()
    targets = Targets()
    for name in names or SETS:
        compare(targets, name)
        if name == "crowds":
            report_shares(4)
            report_shares(5)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
