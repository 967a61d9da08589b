"""A ticket as the profit chart sees it: everything that it could have made."""

from collections import Counter
from functools import lru_cache
from typing import Any

from games.fair import money
from games.keno import pricing
from games.table.odds.luck import Bet


@lru_cache(maxsize=256)
def ticket_bet(level: str, picks: int, stake: int) -> Bet:
    ways: Counter[int] = Counter()
    for cell in pricing.paytable(level, picks).cells:
        ways[money.payout(stake, cell.multiplier) - stake] += cell.draws
    return Bet(tuple(ways), tuple(ways.values()))


def bets_in(stake: int, receipt: dict[str, Any]) -> list[Bet]:
    return [ticket_bet(receipt["level"], len(receipt["picks"]), stake)]
