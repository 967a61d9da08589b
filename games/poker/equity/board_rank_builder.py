"""Makes the shipped table of how results go with the ranks on the board, by sampling boards."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from games.poker.cards.deck import CLASSES, RANKS, Floats, Integers
from games.poker.equity import sampling

SEED = 2
ROUNDS = 120
# Stored as whole multiples of this, which is finer than the sampling error and zips well.
STEP = 0.0002


def add_up_results(boards: Integers, heroes: Integers, villains: Integers) -> Floats:
    """`[WINS | TIES | DEALS, hero, villain, column]`, over the boards that end that way.

    There is a column for the cards of each rank on those boards, and a last one for the boards.
    """
    ranks = np.eye(len(RANKS))[boards // 4].sum(axis=1)
    columns = np.column_stack([ranks, np.ones(len(boards))]).astype(np.float32)
    hero_strengths, villain_strengths = (
        np.ascontiguousarray(sampling.strengths_on(boards, holdings).T)
        for holdings in (heroes, villains)
    )
    sums = np.empty((3, len(heroes), len(villains), len(RANKS) + 1))
    for hero, strengths in enumerate(hero_strengths):
        leads = strengths - villain_strengths
        sums[:, hero] = np.array([leads > 0, leads == 0, ~np.isnan(leads)]) @ columns
    sums *= sampling.apart(heroes, villains)[:, :, None]
    return sums


def covariances_from(sums: Floats) -> Floats:
    """`[WINS | TIES, hero, villain, rank]`, from sums laid out as in `add_up_results`."""
    means = sums / np.maximum(sums[-1, :, :, -1:], 1)
    results, deals = means[:-1], means[-1]
    covariances: Floats = results[..., :-1] - results[..., -1:] * deals[..., :-1]
    return covariances


def sample_covariances(rounds: int, on_progress: Callable[[int], object]) -> Floats:
    random = np.random.default_rng(SEED)
    sums = np.zeros((3, len(CLASSES), len(CLASSES), len(RANKS) + 1))
    for _ in range(rounds):
        heroes, villains = sampling.one_of_each_class(random), sampling.one_of_each_class(random)
        sums += add_up_results(sampling.deal_boards(random), heroes, villains)
        on_progress(1)
    # Each meeting is also one for the villain, who wins whatever is neither won nor tied.
    wins, ties, deals = sums.swapaxes(1, 2)
    return covariances_from(sums + np.array([deals - wins - ties, ties, deals]))


def build(path: Path, on_progress: Callable[[int], object], rounds: int = ROUNDS) -> None:
    steps = np.rint(sample_covariances(rounds, on_progress) / STEP).astype(np.int16)
    with path.open("wb") as file:
        np.savez_compressed(file, covariances=steps, step=STEP)
