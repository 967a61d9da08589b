"""What a tournament is usually like, for the parts of it that nobody has told us."""

from math import ceil, sqrt

import numpy as np

from games.poker.tournament.icm import MAX_PAYOUTS

PAID_SHARE = 0.15
# Each place at the final table pays this much of the one above.
FINAL_TABLE, STEP_DOWN = 9, 0.74
# Beyond it prizes fall with this power of the place, down to so many entries' share of the pool.
FALL, LAST_PRIZE = 1.1, 2


def typical_stacks(count: int, average: float) -> list[float]:
    """Evenly spaced quantiles of a gamma distribution of shape 2, which late stacks follow.

    >>> typical_stacks(4, 1000)
    [319.06, 683.36, 1108.98, 1888.6]
    """
    sizes = np.linspace(0, 12, 12_001)
    share_below = 1 - (1 + sizes) * np.exp(-sizes)
    stacks = np.interp((np.arange(count) + 0.5) / count, share_below, sizes)
    return [max(round(stack, 2), 0.01) for stack in (stacks * average / stacks.mean()).tolist()]


def typical_prizes(entries: int, pool: float, *, is_progressive: bool = False) -> tuple[float, ...]:
    """To the cent, from first place down. A progressive knockout pays its top two alike.

    >>> typical_prizes(27, 270)
    (100.27, 74.2, 54.9, 40.63)
    """
    paid = min(max(round(PAID_SHARE * entries), min(ceil(entries / 3), 3)), MAX_PAYOUTS)
    places = np.arange(1, paid + 1)
    # Beyond the final table, each table's worth of places pays alike.
    middles = np.ceil(places / FINAL_TABLE) * FINAL_TABLE - FINAL_TABLE // 2
    shape = STEP_DOWN ** (np.minimum(places, FINAL_TABLE) - 1)
    shape *= np.minimum(FINAL_TABLE / middles, 1) ** FALL
    if is_progressive:
        shape[:2] = shape[:2].mean()
    least = LAST_PRIZE * pool / entries
    # If the top k places follow the shape and the rest get the least, this is the first prize.
    # Too small or too large a k overpays, so the smallest of them is the one that fits the pool.
    first = ((pool - (paid - places) * least) / shape.cumsum()).min()
    prizes = np.maximum(first * shape, min(least, pool)).round(2)
    # Third place takes the odd cents, since no other place is meant to equal it.
    prizes[min(2, paid - 1)] += pool - prizes.sum()
    return tuple(prizes.round(2).tolist())


def typical_bounty(starting_bounty: float, entries: float, left: int) -> float:
    """The average in a progressive knockout, where each knockout cashes half of an average one.

    >>> typical_bounty(10, entries=400, left=25)
    40.0
    """
    return starting_bounty * sqrt(max(entries / left, 1))
