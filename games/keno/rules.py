"""The rules of keno. Receipt format 1 fixes them: a change here needs a new format."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.fair import money
from games.fair.draws import Draws
from games.keno.paytables import PAYTABLES
from games.text import InputError, excerpt

NUMBERS = range(1, 41)
BALLS = 10
MAX_PICKS = 10
LEVELS = tuple(PAYTABLES)


def draw_balls(draws: Draws) -> list[int]:
    pool, balls = list(NUMBERS), []
    for cursor in range(BALLS):
        index = draws.draw(cursor, len(pool))
        balls.append(pool[index])
        pool[index] = pool[-1]
        pool.pop()
    return balls


def check_picks(picks: Sequence[int]) -> None:
    if not 1 <= len(picks) <= MAX_PICKS:
        raise InputError("Pick 1 to 10 numbers, not %(count)s.", count=len(picks))
    for pick in picks:
        if pick not in NUMBERS:
            raise InputError(
                "Numbers run from 1 to 40, so %(pick)s is not one.", pick=excerpt(pick)
            )
        if picks.count(pick) > 1:
            raise InputError("%(pick)s is picked twice.", pick=pick)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise InputError(
            "A level is classic, low, medium or high, not “%(level)s”.", level=excerpt(level)
        )


@dataclass(frozen=True, slots=True)
class Ticket:
    stake: int
    level: str
    picks: Sequence[int]
    balls: Sequence[int]

    @property
    def hits(self) -> int:
        return len(set(self.picks).intersection(self.balls))

    @property
    def multiplier(self) -> int:
        return PAYTABLES[self.level][len(self.picks)][self.hits]

    @property
    def payout(self) -> int:
        return money.payout(self.stake, self.multiplier)


def details(ticket: Ticket) -> dict[str, object]:
    """Keno's part of a receipt."""
    return {
        "stake": money.two_decimals(ticket.stake),
        "level": ticket.level,
        "picks": sorted(ticket.picks),
        "balls": list(ticket.balls),
        "multiplier": money.two_decimals(ticket.multiplier),
        "payout": money.two_decimals(ticket.payout),
    }
