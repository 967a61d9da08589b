"""How many players were left at each hand of a tournament, seen from one table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import Floats


class TableSeen(NamedTuple):
    seats: int
    chips: float


def never_rising(values: Floats) -> Floats:
    """The nearest sequence that never rises: each run that does is replaced by its mean.

    >>> never_rising(np.array([9, 5, 7, 2])).tolist()
    [9.0, 6.0, 6.0, 2.0]
    """
    runs: list[tuple[float, int]] = []
    for value in values:
        total, length = value, 1
        while runs and runs[-1][0] / runs[-1][1] < total / length:
            earlier, count = runs.pop()
            total, length = total + earlier, length + count
        runs.append((total, length))
    return np.repeat([total / length for total, length in runs], [length for _, length in runs])


def largest_from_here(values: Floats) -> Floats:
    return np.maximum.accumulate(values[::-1])[::-1]


def by_average_stack(tables: Sequence[TableSeen], chips_in_play: float) -> Floats:
    """The players left, if the whole field has the average stack of the table."""
    guesses = [chips_in_play * table.seats / table.chips for table in tables]
    return np.exp(never_rising(np.log(guesses)))


def players_left(
    tables: Sequence[TableSeen], chips_in_play: float, known: Mapping[int, int], most: int
) -> list[int]:
    """An estimate for each table in turn. `known` gives the true figure for some, by index."""
    seats = np.array([table.seats for table in tables], dtype=float)
    is_final = np.array([table.chips >= chips_in_play for table in tables])
    pinned = np.where(is_final, largest_from_here(seats), 0)
    pinned[list(known)] = list(known.values())
    pins, guesses = np.flatnonzero(pinned), by_average_stack(tables, chips_in_play)
    # What a guess is out by where the truth is known, its neighbours are out by too.
    errors = {0: 0.0} | dict(zip(pins.tolist(), np.log(pinned[pins] / guesses[pins]), strict=True))
    guesses *= np.exp(np.interp(range(len(tables)), list(errors), list(errors.values())))
    # Rooms keep tables within one seat of each other.
    guesses = np.maximum(guesses, np.where(is_final, seats, 2 * seats - 1))
    floor = largest_from_here(np.maximum(pinned, seats))
    ceiling = np.maximum(np.minimum.accumulate(np.where(pinned, pinned, most)), floor)
    estimates = np.clip(largest_from_here(guesses).round(), floor, ceiling)
    return [int(each) for each in np.where(pinned, np.maximum(pinned, seats), estimates)]
