"""The Independent Chip Model (Malmuth-Harville), without sampling, at any field size."""

from collections.abc import Sequence
from functools import cache
from math import isfinite

import numpy as np

from games.poker.cards.deck import Floats, Integers
from games.poker.tournament.icm_race import race_values
from games.text import InputError

MAX_PLAYERS = 1000
# Beyond this many players there are more subsets than the race has work.
MOST_FOR_SUBSETS = 10
# Stands in for an empty stack: it finishes below every real one, and level with its like.
NO_CHIPS = 1e-100


def icm_values(stacks: Sequence[float], payouts: Sequence[float]) -> list[float]:
    """What each stack is worth of the prizes, which are given from first place down.

    >>> [round(value, 2) for value in icm_values([50, 30, 20], [70, 30])]
    [45.18, 32.25, 22.57]
    """
    if not 1 <= len(stacks) <= MAX_PLAYERS:
        raise InputError("ICM takes 1 to 1,000 stacks, not %(count)s.", count=len(stacks))
    if not all(isfinite(amount) and amount >= 0 for amount in (*stacks, *payouts)):
        raise InputError("Stacks and prizes must be finite numbers, and none can be negative.")
    if not any(stacks):
        raise InputError("At least one stack must have chips.")
    values: list[float] = table_values(np.array([stacks], dtype=float), (), payouts)[0].tolist()
    return values


def table_values(tables: Floats, others: Sequence[float], payouts: Sequence[float]) -> Floats:
    """The values in each row of `tables`, where every row has the same `others` elsewhere."""
    seats, players = tables.shape[1], tables.shape[1] + len(others)
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    if players > MOST_FOR_SUBSETS:
        return race_values(tables, np.array(others, dtype=float), prizes)
    everyone = np.hstack([tables, np.tile(others, (len(tables), 1))]) if others else tables
    shares = everyone / everyone.sum(axis=1, keepdims=True)
    return subset_values(np.maximum(shares, NO_CHIPS).T, prizes)[:seats].T


@cache
def subsets(players: int) -> list[tuple[Floats, Integers, Integers]]:
    """By size, every set of top finishers: who is outside it, who is in it, and, for each of
    those, where the set without that player stands among the sets one smaller."""
    masks = np.arange(1 << players)
    inside = masks[:, None] >> np.arange(players) & 1
    position = np.zeros_like(masks)
    levels = []
    for size in range(players):
        level = masks[inside.sum(axis=1) == size]
        position[level] = np.arange(len(level))
        members = np.nonzero(inside[level])[1].reshape(len(level), size).T
        levels.append((1.0 - inside[level], members, position[level ^ 1 << members]))
    return levels


def subset_values(stacks: Floats, prizes: Floats) -> Floats:
    """Sum over who has taken the places above. `stacks` has a row per player, a column per case."""
    per_chip = np.zeros_like(stacks)
    # For each set: the chance that it fills the top places, over the chips left outside it.
    weights = np.ones((1, stacks.shape[1]))
    paid = np.trim_zeros(prizes, "b").tolist()
    for prize, (outside, members, parents) in zip(paid, subsets(len(stacks)), strict=False):
        if len(members):
            weights = np.einsum("msc,msc->sc", weights.take(parents, 0), stacks.take(members, 0))
        weights /= outside @ stacks
        per_chip += prize * (outside.T @ weights)
    return per_chip * stacks
