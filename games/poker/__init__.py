"""Tournament poker arithmetic. The names below are public, and need no Django set-up."""

from games.poker.calling import price_call
from games.poker.equity import showdown_odds
from games.poker.histories import read_hands
from games.poker.icm import icm_values
from games.poker.solver import solve_push_fold
from games.poker.spot import Spot

__all__ = ["Spot", "icm_values", "price_call", "read_hands", "showdown_odds", "solve_push_fold"]
