"""Grades an answer by the money it gives up, as a share of what the hero's stack is worth."""

from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Spot

CALL, SHOVE, FOLD = "call", "shove", "fold"
BEST = "best"
# The largest loss in each band. Up to the first, a decision is right either way.
BANDS = {BEST: 0.001, "inaccuracy": 0.01, "mistake": 0.05, "blunder": float("inf")}


def all_in_answer(spot: Spot) -> str:
    return SHOVE if spot.shover is None else CALL


def stack_value(spot: Spot) -> float:
    assert spot.hero is not None
    prizes, bounties = starting_values(spot)
    return float(prizes[spot.hero] + bounties[spot.hero])


def loss_of(answer: str, gain: float) -> float:
    """`gain` is what going all in is worth over folding."""
    return max(gain if answer == FOLD else -gain, 0.0)


def band_of(loss_share: float) -> str:
    return next(band for band, largest in BANDS.items() if loss_share <= largest)


def effective_depth(spot: Spot, seat: int, rivals: range | list[int]) -> float:
    """The most that `seat` can lose to any of `rivals`, in big blinds."""
    deepest = max(spot.seats[rival].stack for rival in rivals)
    return min(spot.seats[seat].stack, deepest) / spot.big_blind


def rivals_of(spot: Spot) -> list[int]:
    assert spot.hero is not None
    return list(range(spot.hero + 1, len(spot.seats))) if spot.shover is None else [spot.shover]
