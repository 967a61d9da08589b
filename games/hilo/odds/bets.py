"""A run as the profit chart sees it: each call bets what is in hand on the next cash-out."""

from collections.abc import Iterator
from typing import Any

from games.fair import money
from games.hilo import rules
from games.table.odds.luck import Bet


def bets_in(stake: int, receipt: dict[str, Any]) -> Iterator[Bet]:
    moves = receipt["moves"]
    runs = rules.states(stake, rules.parse_rtp(receipt["rtp"]), moves, receipt["cards"])
    for run, move in zip(runs, moves, strict=False):
        if winners := len(run.calls.get(move, "")):
            in_hand = run.payout if run.wins else stake
            prize = money.payout(stake, run.multiplier_after(move))
            yield Bet((-in_hand, prize - in_hand), (len(rules.RANKS) - winners, winners))
