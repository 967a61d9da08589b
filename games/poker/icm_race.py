"""ICM as an integral, for fields too large to sum over.

Give each player a clock that rings after an exponential time, at the rate of their stack: the
order of ringing is exactly ICM's order of finishing. A player's value is then the integral, over
the time they ring, of the prize that is left for them by the number who rang earlier.
"""

import numpy as np

from games.poker.cards import Floats

# exp(−NEGLIGIBLE) is the share of a prize that the ends of the integral may leave out.
NEGLIGIBLE = 33
FIRST_POINT = -3.5
# The most numbers held at once; the points of the integral are taken in blocks to keep to it.
BLOCK_NUMBERS = 4_000_000


def integration_points(rates: Floats, slowest: float, paid: int) -> tuple[Floats, Floats]:
    """Times and weights of the trapezoid rule after t = exp(x − exp(−x))."""
    step = min(0.25, 0.8 / np.sqrt(paid))
    points = np.arange(FIRST_POINT, np.log(NEGLIGIBLE / slowest) + 2 * step, step)
    times = np.exp(points - np.exp(-points))
    # Bernstein's inequality says when the paid places have all but surely been taken.
    rung = -np.expm1(-np.outer(times, rates))
    surplus = np.maximum(rung.sum(axis=1) - (paid - 1), 0)
    variance = (rung * (1 - rung)).sum(axis=1)
    matters = surplus**2 <= NEGLIGIBLE * (2 * variance + 2 * surplus / 3)
    return times[matters], (step * times * (1 + np.exp(-points)))[matters]


def add_clock(counts: Floats, rung: Floats) -> None:
    """Update the chances that 0, 1, 2… clocks have rung, for one more clock."""
    moved = counts * rung
    counts -= moved
    counts[1:] += moved[:-1]


def prizes_after(others: Floats, prizes: Floats, depth: int, times: Floats) -> Floats:
    """The average prize for ringing at each time, behind 0 to `depth` − 1 of one's own table."""
    counts = np.zeros((len(prizes), len(times)))
    counts[0] = 1
    for seen, rung in enumerate(-np.expm1(-np.outer(others, times))):
        add_clock(counts[: seen + 2], rung)
    if not len(others):
        return np.outer(prizes[:depth], counts[0])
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
    chips = tables[0].sum() + others.sum()
    rates, other_rates = tables / chips, others / chips
    slowest = min(rates[rates > 0].min(), other_rates.min(initial=1))
    least_rates = np.concatenate([rates.min(axis=0), other_rates])
    times, weights = integration_points(least_rates, slowest, len(paid))
    depth = min(tables.shape[1], len(paid))
    last = prizes_after(other_rates, paid, depth, times)
    block = max(1, BLOCK_NUMBERS // (tables.size * (depth + 4)))
    for start in range(0, len(times), block):
        part = slice(start, start + block)
        values += integrate(rates, last[:, part], times[part], weights[part])
    return values
