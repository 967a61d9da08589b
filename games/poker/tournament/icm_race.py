"""ICM as an integral, for fields too large to sum over.

Give each player a clock that rings after an exponential time, at the rate of their stack: the
order of ringing is exactly ICM's order of finishing. A player's value is then the integral, over
the time they ring, of the prize that is left for them by the number who rang earlier.
"""

from functools import lru_cache
from math import ceil, log, log2, sqrt

import numpy as np

from games.poker.cards.deck import Floats

# exp(−NEGLIGIBLE) is the share of a prize that the ends of the integral may leave out.
NEGLIGIBLE = 33
FIRST_POINT = -3.5
POINTS_AT_A_TIME = 8
# What the other tables do is kept for so many points together.
POINTS_KEPT_TOGETHER = 64
# The most numbers held at once; the points of the integral are taken in blocks to keep to it.
BLOCK_NUMBERS = 4_000_000


def step_for(paid: int) -> float:
    return min(0.25, 0.8 / sqrt(paid))


def integration_points(paid: int, count: int) -> tuple[Floats, Floats]:
    """The first times and weights of the trapezoid rule after t = exp(x − exp(−x))."""
    points = FIRST_POINT + step_for(paid) * np.arange(count)
    times = np.exp(points - np.exp(-points))
    return times, step_for(paid) * times * (1 + np.exp(-points))


def points_needed(rates: Floats, slowest: float, paid: int) -> int:
    """Until the slowest clock has rung, or the paid places have all but surely been taken."""
    most = ceil((log(NEGLIGIBLE / slowest) - FIRST_POINT) / step_for(paid)) + 2
    for count in range(POINTS_AT_A_TIME, most, POINTS_AT_A_TIME):
        rung = -np.expm1(-rates * integration_points(paid, count)[0][-1])
        surplus, variance = max(rung.sum() - (paid - 1), 0), rung @ (1 - rung)
        # This is Bernstein's inequality.
        if surplus**2 > NEGLIGIBLE * (2 * variance + 2 * surplus / 3):
            return count
    return most


def add_clock(counts: Floats, rung: Floats) -> None:
    """Update the chances that 0, 1, 2… clocks have rung, for one more clock."""
    moved = counts * rung
    counts -= moved
    counts[1:] += moved[:-1]


def prizes_after(others: Floats, paid: Floats, depth: int, count: int) -> Floats:
    """`[ahead, time]`: the average prize for ringing then, behind so many of one's own table."""
    if not len(others):
        return np.outer(paid[:depth], np.ones(count))
    field = tuple(others.tolist()), tuple(paid.tolist())
    starts = range(0, count, POINTS_KEPT_TOGETHER)
    return np.hstack([prizes_from(start, *field, depth) for start in starts])[:, :count]


@lru_cache(maxsize=128)
def prizes_from(
    start: int, others: tuple[float, ...], paid: tuple[float, ...], depth: int
) -> Floats:
    """One run of points of `prizes_after`.

    This is most of the work. A table's solve, its price and every trial of other stacks need
    different numbers of points, but they all begin with the same ones.
    """
    prizes = np.array(paid)
    times = integration_points(len(paid), start + POINTS_KEPT_TOGETHER)[0][start:]
    # [others who have rung, time]: the chance of just so many.
    counts = np.zeros((len(prizes), len(times)))
    counts[0] = 1
    for seen, rung in enumerate(-np.expm1(-np.outer(others, times))):
        add_clock(counts[: seen + 2], rung)
    return np.array([prizes[ahead:] @ counts[: len(prizes) - ahead] for ahead in range(depth)])


def integrate(rates: Floats, last: Floats, times: Floats, weights: Floats) -> Floats:
    """One pass back over the seats and one forward give every seat its value without itself."""
    exponents = -rates.T[:, :, None] * times
    rung = -np.expm1(exponents)
    seats, depth = len(rung), len(last)
    # behind[seat][m]: the average prize if m earlier seats have rung, over all the later clocks.
    behind = np.empty((seats, depth + 1, *rung.shape[1:]))
    behind[:, depth] = 0
    behind[-1, :depth] = last[:, None]
    for seat in range(seats - 1, 0, -1):
        size = min(seat, depth)
        later, earlier = behind[seat], behind[seat - 1, :size]
        np.subtract(later[1 : size + 1], later[:size], out=earlier)
        earlier *= rung[seat]
        earlier += later[:size]
    counts = np.zeros((depth, *rung.shape[1:]))
    counts[0] = 1
    prize = np.empty_like(rung)
    for seat in range(seats):
        size = min(seat + 1, depth)
        np.einsum("mct,mct->ct", counts[:size], behind[seat, :size], out=prize[seat])
        add_clock(counts[: size + 1], rung[seat])
    values: Floats = ((prize * np.exp(exponents)) @ weights).T * rates
    return values


def last_places(tables: Floats, prizes: Floats) -> Floats:
    """An empty stack's clock never rings; such players share the bottom places."""
    busted = tables == 0
    counts = busted.sum(axis=1, keepdims=True)
    bottom_sums = np.concatenate([[0], np.cumsum(prizes[::-1])])
    shares: Floats = busted * bottom_sums[counts] / np.maximum(counts, 1)
    return shares


def race_values(tables: Floats, others: Floats, prizes: Floats) -> Floats:
    values = last_places(tables, prizes)
    paid = np.trim_zeros(prizes, "b")
    if not len(paid):
        return values
    # Any unit near the total will do, and a round one stays the same when one stack is changed.
    unit = 2.0 ** ceil(log2(tables[0].sum() + others.sum()))
    rates, other_rates = tables / unit, others / unit
    slowest = min(rates[rates > 0].min(), other_rates.min(initial=1))
    least_rates = np.concatenate([rates.min(axis=0), other_rates])
    count = points_needed(least_rates, slowest, len(paid))
    times, weights = integration_points(len(paid), count)
    depth = min(tables.shape[1], len(paid))
    last = prizes_after(other_rates, paid, depth, count)
    block = max(1, BLOCK_NUMBERS // (tables.size * (depth + 4)))
    for start in range(0, len(times), block):
        part = slice(start, start + block)
        values += integrate(rates, last[:, part], times[part], weights[part])
    return values
