"""A run as the profit chart sees it: one bet, on winning every call of its plan."""

from games.hilo import pricing, rules
from games.table.models import Round
from games.table.odds.luck import BetOdds


def bet_in(played: Round) -> BetOdds:
    if not played.state["plan"]:
        return BetOdds((0,), (1,))
    price = pricing.RunPrice(tuple(played.state["plan"]), rules.parse_rtp(played.receipt["rtp"]))
    wins, deals = price.chance.as_integer_ratio()
    return BetOdds((-played.stake, price.payout(played.stake) - played.stake), (deals - wins, wins))
