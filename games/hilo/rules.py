"""The rules of Hi-Lo. Receipt format 1 fixes them: a change here needs a new format."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.fair import money
from games.fair.draws import Draws
from games.text import InputError, excerpt

RANKS = "A23456789TJQK"
SUITS = "cdhs"
HIGHER, LOWER, SAME, SKIP, CASHOUT = MOVES = ("higher", "lower", "same", "skip", "cashout")
MAX_SKIPS = 500
# A cent reaches the maximum payout within 241 wins at ×1.08, so no legal run is longer.
MAX_MOVES = MAX_SKIPS + 241

# The setting is held in ten-thousandths.
RTP_SCALE = 10_000
MIN_RTP = 9_000
DEFAULT_RTP = 9_900


def parse_rtp(text: str) -> int:
    match = re.fullmatch(r"([01]?)(?:[.,]([0-9]{1,4})0{0,12})?", text.strip())
    rtp = int(match[1] + (match[2] or "").ljust(4, "0")) if match else 0
    if not MIN_RTP <= rtp <= RTP_SCALE:
        raise InputError(
            "The setting is from 0.9 to 1 with up to four decimals, not “%(text)s”.",
            text=excerpt(text),
        )
    return rtp


def format_rtp(rtp: int) -> str:
    """
    >>> [format_rtp(rtp) for rtp in (9900, 9850, 9000, 10000)]
    ['0.99', '0.985', '0.90', '1.00']
    """
    whole, decimals = divmod(rtp, RTP_SCALE)
    return f"{whole}.{decimals:04}".rstrip("0").ljust(4, "0")


def card_at(draws: Draws, position: int) -> str:
    rank = draws.draw(2 * position, len(RANKS))
    suit = draws.draw(2 * position + 1, len(SUITS))
    return RANKS[rank] + SUITS[suit]


@cache
def calls_on(rank: str) -> Mapping[str, str]:
    """The two calls open on a rank, the upper one first, each with the ranks that win it."""
    if rank == "A":
        return {HIGHER: RANKS[1:], SAME: rank}
    if rank == "K":
        return {SAME: rank, LOWER: RANKS[:-1]}
    index = RANKS.index(rank)
    return {HIGHER: RANKS[index:], LOWER: RANKS[: index + 1]}


def step_for(winning_ranks: int) -> int:
    """The first floor: one call's fair odds, rounded down."""
    return money.floor2(len(RANKS), winning_ranks)


def multiplier_for(product: int, wins: int, rtp: int) -> int:
    """The second floor. `product` is the exact product of `wins` steps, each in hundredths."""
    return money.floor2(product * rtp, 100**wins * RTP_SCALE)


class RunEnding(Enum):
    LOST = auto()
    CASHED_OUT = auto()
    CAPPED = auto()
    VOID = auto()


class Run(NamedTuple):
    stake: int
    rtp: int
    cards: tuple[str, ...]
    moves: tuple[str, ...] = ()
    product: int = 1
    wins: int = 0
    ending: RunEnding | None = None

    @property
    def calls(self) -> Mapping[str, str]:
        return calls_on(self.cards[-1][0])

    @property
    def skips_left(self) -> int:
        return MAX_SKIPS - self.moves.count(SKIP)

    @property
    def multiplier(self) -> int:
        if self.ending is RunEnding.LOST:
            return 0
        multiplier = multiplier_for(self.product, self.wins, self.rtp)
        return max(multiplier, 100) if self.ending is RunEnding.VOID else multiplier

    @property
    def payout(self) -> int:
        return money.payout(self.stake, self.multiplier)

    def multiplier_after(self, call: str) -> int:
        """What the run would stand at if `call` won."""
        step = step_for(len(self.calls[call]))
        return multiplier_for(self.product * step, self.wins + 1, self.rtp)

    def check(self, move: str) -> None:
        if self.ending:
            raise InputError("The run has already ended.")
        if move == CASHOUT and not self.wins:
            raise InputError("Win one call before you cash out.")
        if move == SKIP and not self.skips_left:
            raise InputError("A run allows 500 skips, and they are used up.")
        if move not in (SKIP, CASHOUT, *self.calls):
            raise InputError(
                "“%(move)s” is not a move on %(card)s.", move=excerpt(move), card=self.cards[-1]
            )

    def play(self, move: str, next_card: str) -> "Run":
        """The run after `move`. A cash-out leaves `next_card` unturned."""
        self.check(move)
        moves, cards = (*self.moves, move), (*self.cards, next_card)
        if move == CASHOUT:
            return self._replace(moves=moves, ending=RunEnding.CASHED_OUT)
        if move == SKIP:
            return Run(self.stake, self.rtp, cards, moves, self.product, self.wins)
        winners = self.calls[move]
        if next_card[0] not in winners:
            return self._replace(moves=moves, cards=cards, ending=RunEnding.LOST)
        product = self.product * step_for(len(winners))
        won = Run(self.stake, self.rtp, cards, moves, product, self.wins + 1)
        return won._replace(ending=RunEnding.CAPPED) if won.payout == money.MAX_PAYOUT else won

    def voided(self) -> "Run":
        if self.ending:
            raise InputError("The run had already ended, so it cannot be void.")
        return self._replace(ending=RunEnding.VOID)


def states(stake: int, rtp: int, moves: Iterable[str], cards: Iterable[str]) -> list[Run]:
    """The run as it stood after the bet and after each move, given the cards that were turned."""
    deck = iter(cards)
    runs = [Run(stake, rtp, (next(deck),))]
    for move in moves:
        runs.append(runs[-1].play(move, "" if move == CASHOUT else next(deck)))
    return runs


def details(run: Run) -> dict[str, object]:
    """Hi-Lo's part of a receipt. While the run is open, it is also all there is to store."""
    return {
        "stake": money.two_decimals(run.stake),
        "rtp": format_rtp(run.rtp),
        "moves": list(run.moves),
        "cards": list(run.cards),
        "multiplier": money.two_decimals(run.multiplier),
        "payout": money.two_decimals(run.payout),
    }
