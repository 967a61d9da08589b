"""Tournament poker arithmetic. The names below are public, and need no Django set-up."""

from games.poker.ahead.once_round import look_ahead
from games.poker.equity.showdown import showdown_odds
from games.poker.histories.played import read_hands
from games.poker.pricing.decisions import price_call, price_decision
from games.poker.solver.push_fold import solve_push_fold
from games.poker.tournament.icm import icm_values
from games.poker.tournament.spot import Spot

__all__ = [
    "Spot",
    "icm_values",
    "look_ahead",
    "price_call",
    "price_decision",
    "read_hands",
    "showdown_odds",
    "solve_push_fold",
]
