"""What Hi-Lo costs, as exact fractions, from the functions that settle it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from games.fair import money
from games.hilo.rules import RANKS, RTP_SCALE, Run, calls_on, multiplier_for, step_for


@dataclass(frozen=True)
class Price:
    """The price of winning some calls in a row and then cashing out."""

    winning_ranks: tuple[int, ...]
    rtp: int

    @property
    def chance(self) -> Fraction:
        return Fraction(prod(self.winning_ranks), len(RANKS) ** len(self.winning_ranks))

    @property
    def fair(self) -> Fraction:
        return 1 / self.chance

    @property
    def product(self) -> int:
        return prod(map(step_for, self.winning_ranks))

    @property
    def multiplier(self) -> int:
        return multiplier_for(self.product, len(self.winning_ranks), self.rtp)

    @property
    def lost_to_first_floor(self) -> Fraction:
        return 1 - self.chance * Fraction(self.product, 100 ** len(self.winning_ranks))

    @property
    def edge(self) -> Fraction:
        return 1 - self.chance * Fraction(self.multiplier, 100)

    @property
    def house_cut(self) -> Fraction:
        return 1 - Fraction(self.rtp, RTP_SCALE)

    @property
    def floors(self) -> Fraction:
        return self.edge - self.house_cut

    def edge_at(self, stake: int) -> Fraction:
        """The edge once the payout is cut to whole cents, and to the maximum."""
        return 1 - self.chance * Fraction(money.payout(stake, self.multiplier), stake)


def ladder(winning_ranks: int, calls: int, rtp: int) -> Price:
    return Price((winning_ranks,) * calls, rtp)


def calls_made(run: Run) -> tuple[int, ...]:
    """How many ranks would have won each of the run's calls."""
    turns = zip(run.cards, run.moves, strict=False)
    winners = (calls_on(card[0]).get(move) for card, move in turns)
    return tuple(len(ranks) for ranks in winners if ranks)


def expected_profit(stake: int, rtp: int, winning_ranks: Sequence[int]) -> Fraction:
    """What these calls cost on average, in cents, whichever way the last one fell.

    Each call swaps the cash-out in hand for a chance of the next one. Adding up those swaps needs
    no guess about when the player would have stopped, and equals their profit in the long run.
    """
    expected, in_hand, product = Fraction(0), stake, 1
    for wins, ranks in enumerate(winning_ranks, start=1):
        product *= step_for(ranks)
        prize = money.payout(stake, multiplier_for(product, wins, rtp))
        expected += Fraction(ranks * prize, len(RANKS)) - in_hand
        in_hand = prize
    return expected
