"""A ticket as the profit chart sees it: everything that it could have made."""

from collections import Counter
from functools import lru_cache

from games.fair import money
from games.keno import pricing
from games.table.models import Round
from games.table.odds.luck import BetOdds


@lru_cache(maxsize=256)
def ticket_bet(level: str, picks: int, stake: int) -> BetOdds:
    ways: Counter[int] = Counter()
    for cell in pricing.paytable(level, picks).cells:
        ways[money.payout(stake, cell.multiplier) - stake] += cell.draws
    return BetOdds(tuple(ways), tuple(ways.values()))


def bet_in(played: Round) -> BetOdds:
    return ticket_bet(played.receipt["level"], len(played.receipt["picks"]), played.stake)
