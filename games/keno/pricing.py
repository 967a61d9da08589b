"""What keno costs, as exact fractions, from the paytables that settle it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from math import comb, sqrt

from games.fair import money
from games.keno.paytables import PAYTABLES
from games.keno.rules import BALLS, NUMBERS

ALL_DRAWS = comb(len(NUMBERS), BALLS)


@cache
def draws_by_hits(picks: int) -> tuple[int, ...]:
    """Of all the sets of ten balls, how many give 0, 1, 2… hits."""
    return tuple(
        comb(picks, hits) * comb(len(NUMBERS) - picks, BALLS - hits) for hits in range(picks + 1)
    )


@dataclass(frozen=True)
class PaytableCell:
    hits: int
    multiplier: int
    draws: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.draws, ALL_DRAWS)

    @property
    def returned(self) -> Fraction:
        """What this cell gives back, on average, of each unit staked."""
        return self.chance * Fraction(self.multiplier, 100)


@dataclass(frozen=True)
class Paytable:
    level: str
    picks: int

    @cached_property
    def cells(self) -> list[PaytableCell]:
        row = zip(PAYTABLES[self.level][self.picks], draws_by_hits(self.picks), strict=True)
        return [
            PaytableCell(hits, multiplier, draws) for hits, (multiplier, draws) in enumerate(row)
        ]

    @cached_property
    def returned(self) -> Fraction:
        return sum((cell.returned for cell in self.cells), Fraction(0))

    @cached_property
    def beats_stake(self) -> Fraction:
        return sum((cell.chance for cell in self.cells if cell.multiplier > 100), Fraction(0))

    @property
    def swing(self) -> float:
        """The standard deviation of one ticket's multiplier."""
        square = sum(cell.returned * Fraction(cell.multiplier, 100) for cell in self.cells)
        return sqrt(square - self.returned**2)

    def expected_profit(self, stake: int) -> Fraction:
        """In cents, with each payout rounded down as it really is."""
        paid = sum(cell.draws * money.payout(stake, cell.multiplier) for cell in self.cells)
        return Fraction(paid - stake * ALL_DRAWS, ALL_DRAWS)


@cache
def paytable(level: str, picks: int) -> Paytable:
    return Paytable(level, picks)
