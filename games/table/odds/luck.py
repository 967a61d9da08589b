"""Where other players would stand after the same bets. No bell curve is assumed.

Keno's rare prizes make its profit lopsided even after thousands of tickets. So the chance of every
profit is counted while there are few, and after that the bets are dealt to imaginary players.
Results too rare for any of those players to meet get Chernoff's bound, which is never too small.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

PLAYERS = 4000
MOST_COUNTED_BETS = 200
# Each side of the band leaves out at most this share of players.
TAIL = 0.05
# A share of the players is trusted once this many are in it. With fewer, it is under `RARE`.
ENOUGH_PLAYERS = 10
RARE = 1 / 200
EXTRAORDINARY = 1 / 10_000
RAREST = 1e-12
# The bound is tried at each of these rates per cent, which suit any stake and length of history.
RATES = 2.0 ** np.arange(-36, 5, 0.25)
SIGNED_RATES = np.concatenate([-RATES, RATES])


class BetOdds(NamedTuple):
    """Each profit that a bet can make, in cents, and how many equally likely deals make it."""

    profits: tuple[int, ...]
    ways: tuple[int, ...]

    @property
    def chances(self) -> NDArray[np.float64]:
        return np.array([ways / sum(self.ways) for ways in self.ways])

    @property
    def cumulants(self) -> NDArray[np.float64]:
        """The logarithm of the average of exp(rate × profit), which adds up over bets."""
        terms = np.outer(self.profits, SIGNED_RATES) + np.log(self.chances)[:, np.newaxis]
        total: NDArray[np.float64] = np.logaddexp.reduce(terms)
        return total

    def deal(self, generator: np.random.Generator, times: int) -> NDArray[np.int64]:
        """What each imaginary player makes from this bet, made so many times."""
        profits: NDArray[np.int64] = np.array(self.profits)
        if times == 1:
            return generator.choice(profits, PLAYERS, p=self.chances)
        return generator.multinomial(times, self.chances, PLAYERS) @ profits


class Place(NamedTuple):
    """One profit among all the others."""

    behind: float
    ahead: float
    # The chance of a profit this far out or further, on its nearer side.
    rarity: float
    is_bound: bool

    @property
    def has_company(self) -> bool:
        """Whether so many have the same profit that the two shares visibly fall short of all."""
        return self.behind + self.ahead < 0.99

    @property
    def is_unusual(self) -> bool:
        return self.rarity < TAIL

    @property
    def is_extraordinary(self) -> bool:
        return self.rarity < EXTRAORDINARY

    @property
    def one_in(self) -> int:
        """To two figures. A bound is rounded down, so that it stays true."""
        odds = round(1 / self.rarity)
        unit: int = 10 ** max(len(str(odds)) - 2, 0)
        return (odds if self.is_bound else odds + unit // 2) // unit * unit


@dataclass
class Crowd:
    bets: int = 0
    # In order: every possible profit with its chance, or each imaginary player's with no chances.
    profits: NDArray[np.int64] = field(default_factory=lambda: np.zeros(1, dtype=np.int64))
    chances: NDArray[np.float64] = field(default_factory=lambda: np.ones(1))
    cumulants: NDArray[np.float64] = field(default_factory=lambda: np.zeros(len(SIGNED_RATES)))

    @property
    def is_exact(self) -> bool:
        return bool(self.chances.size)

    @property
    def shares(self) -> NDArray[np.float64]:
        return self.chances if self.is_exact else np.full(PLAYERS, 1 / PLAYERS)

    def make(self, bets: Counter[BetOdds]) -> None:
        generator = np.random.default_rng(self.bets)
        for bet, times in bets.items():
            self.cumulants += times * bet.cumulants
            left = times
            while left and self.is_exact:
                self.count(bet)
                left -= 1
            if left:
                self.profits += bet.deal(generator, left)
                self.bets += left
        self.profits.sort()

    def count(self, bet: BetOdds) -> None:
        sums = np.add.outer(self.profits, bet.profits).ravel()
        self.profits, places = np.unique(sums, return_inverse=True)
        chances = np.outer(self.chances, bet.chances).ravel()
        self.chances = np.bincount(places, chances).astype(float)
        self.bets += 1
        if len(self.profits) > PLAYERS or self.bets > MOST_COUNTED_BETS:
            self.profits = self.quantiles((np.arange(PLAYERS) + 0.5) / PLAYERS)
            self.chances = np.empty(0)

    def quantiles(self, levels: NDArray[np.float64]) -> NDArray[np.int64]:
        return self.profits[np.searchsorted(self.shares.cumsum(), levels)]

    @property
    def band(self) -> tuple[int, int]:
        """The lowest and highest profit of the middle nine players in ten."""
        low, high = self.quantiles(np.array([TAIL, 1 - TAIL])).tolist()
        return low, high

    def place_of(self, profit: int) -> Place:
        if self.is_exact:
            # A voided run can be refunded a little more than any deal would have paid.
            profit = min(profit, int(self.profits[-1]))
        sides = (self.profits < profit, self.profits == profit, self.profits > profit)
        behind, level, ahead = (float(self.shares[side].sum()) for side in sides)
        rarity, is_bound = min(behind, ahead) + level, False
        if not self.is_exact and round(rarity * PLAYERS) < ENOUGH_PLAYERS:
            bound = float(np.exp(np.min(self.cumulants - SIGNED_RATES * profit)))
            rarity, is_bound = min(bound, RARE), True
        return Place(behind, ahead, max(rarity, RAREST), is_bound or rarity < RAREST)
