"""The Independent Chip Model (Malmuth-Harville), without sampling, at any field size."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache
from itertools import islice
from numbers import Real

import numpy as np

from games.poker.arguments import wrong_type
from games.poker.cards.deck import Floats, Integers
from games.poker.tournament.icm_race import race_values
from games.text import InputError

MAX_PLAYERS = 1000
MAX_PAYOUTS = 100_000
# Far beyond any tournament, and well within what the sums can hold in floats.
SMALLEST_STACK, LARGEST_NUMBER = 1e-18, 1e18
# Beyond this many players there are more subsets than the race has work.
MOST_FOR_SUBSETS = 10
# Stands in for an empty stack: it finishes below every real one, and level with its like.
NO_CHIPS = 1e-100


def read_number(value: object, name: str) -> float:
    if not isinstance(value, Real | Decimal):
        raise wrong_type(name, "a number", value)
    with suppress(OverflowError, ValueError):
        if 0 <= float(value) <= LARGEST_NUMBER:
            return float(value)
    raise InputError(
        "%(name)s must be a number from 0 to %(most)s.", name=name, most=LARGEST_NUMBER
    )


def read_numbers(values: object, name: str, most: int) -> list[float]:
    if hasattr(values, "__array__"):
        values = np.asarray(values).tolist()
    if not isinstance(values, Sequence) or isinstance(values, str | bytes):
        raise wrong_type(name, "a list of numbers", values)
    numbers = [
        read_number(value, f"{name}[{index}]")
        for index, value in enumerate(islice(values, most + 1))
    ]
    if len(numbers) > most:
        raise InputError("%(name)s can have up to %(most)s entries.", name=name, most=most)
    return numbers


def icm_values(stacks: Sequence[float], payouts: Sequence[float]) -> list[float]:
    """What each stack is worth of the prizes, which are given from first place down.

    >>> [round(value, 2) for value in icm_values([50, 30, 20], [70, 30])]
    [45.18, 32.25, 22.57]
    """
    stacks = read_numbers(stacks, "stacks", MAX_PLAYERS)
    payouts = read_numbers(payouts, "payouts", MAX_PAYOUTS)
    if any(0 < stack < SMALLEST_STACK for stack in stacks):
        raise InputError("A stack is 0, or at least %(least)s.", least=SMALLEST_STACK)
    if not any(stacks):
        raise InputError("At least one stack must have chips.")
    values: list[float] = table_values(np.array([stacks], dtype=float), (), payouts)[0].tolist()
    return values


def table_values(tables: Floats, others: Sequence[float], payouts: Sequence[float]) -> Floats:
    """The values in each row of `tables`, where every row has the same `others` elsewhere."""
    seats, players = tables.shape[1], tables.shape[1] + len(others)
    if players > MOST_FOR_SUBSETS:
        prizes = np.zeros(players)
        prizes[: len(payouts)] = payouts[:players]
        return race_values(tables, np.array(others, dtype=float), prizes)
    everyone = np.hstack([tables, np.tile(others, (len(tables), 1))]) if others else tables
    shares = everyone / everyone.sum(axis=1, keepdims=True)
    return subset_values(np.maximum(shares, NO_CHIPS).T, payouts)[:seats].T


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


def subset_values(stacks: Floats, payouts: Sequence[float]) -> Floats:
    """Sum over who has taken the places above. `stacks` has a row per player, a column per case."""
    per_chip = np.zeros_like(stacks)
    # For each set: the chance that it fills the top places, over the chips left outside it.
    weights = np.ones((1, stacks.shape[1]))
    for prize, (outside, members, parents) in zip(payouts, subsets(len(stacks)), strict=False):
        if len(members):
            weights = np.einsum("msc,msc->sc", weights.take(parents, 0), stacks.take(members, 0))
        weights /= outside @ stacks
        per_chip += prize * (outside.T @ weights)
    return per_chip * stacks
