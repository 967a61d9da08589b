"""Draws keno balls for many tickets at once."""

import numpy as np
from numpy.typing import NDArray

from games.fair import money
from games.keno.paytables import PAYTABLES
from games.keno.rules import BALLS, NUMBERS

# Small enough for the pools to stay in the processor's cache.
BLOCK = 20_000


def draw_balls(generator: np.random.Generator, count: int) -> NDArray[np.uint8]:
    """A row for each of the ten balls, drawn from each ticket's own pool as the rules draw them."""
    pools = np.repeat(np.array(NUMBERS, dtype=np.uint8), count)
    balls, tickets = np.empty((BALLS, count), dtype=np.uint8), np.arange(count)
    for cursor in range(BALLS):
        left = len(NUMBERS) - cursor
        places = generator.integers(left, size=count) * count + tickets
        balls[cursor] = pools[places]
        pools[places] = pools[(left - 1) * count : left * count].copy()
    return balls


class TicketDealer:
    """Plays the numbers 1 to `picks`, which are as good as any."""

    def __init__(self, level: str, picks: int, stake: int) -> None:
        self.picks = picks
        self.prizes = np.array([money.payout(stake, each) for each in PAYTABLES[level][picks]])

    def __call__(self, generator: np.random.Generator, count: int) -> NDArray[np.int64]:
        sizes = (min(BLOCK, count - start) for start in range(0, count, BLOCK))
        hits = [(draw_balls(generator, size) <= self.picks).sum(axis=0) for size in sizes]
        payouts: NDArray[np.int64] = self.prizes[np.concatenate(hits)]
        return payouts
