"""Grades an answer by the money it gives up, as a share of what the hero's stack is worth."""

from collections.abc import Iterable

from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Spot

CALL, SHOVE, FOLD = "call", "shove", "fold"
BEST = "best"
# A loss up to this is right either way. The simplified model is exact, and the full one is not.
EITHER_WAY, EITHER_WAY_IF_SIMPLIFIED = 0.003, 0.001
# In a rough spot the error of the table of three hands counts several times over.
EITHER_WAY_IF_ROUGH = 0.015
ROUGH_DEPTH = 5
# The largest loss in each band beyond that.
MISSES = {"inaccuracy": 0.01, "mistake": 0.05, "blunder": float("inf")}


def all_in_answer(spot: Spot) -> str:
    return CALL if spot.decision.after else SHOVE


def stack_value(spot: Spot) -> float:
    assert spot.hero is not None
    prizes, bounties = starting_values(spot)
    return float(prizes[spot.hero] + bounties[spot.hero])


def loss_of(answer: str, gain: float) -> float:
    """`gain` is what going all in is worth over folding."""
    return max(gain if answer == FOLD else -gain, 0.0)


def is_rough(spot: Spot) -> bool:
    """Whether two rivals are in, after a small bet, and a large pot of three is to be expected."""
    betting, hero = spot.betting, spot.decision.seat
    entered = betting.acted - {hero, *betting.folded}
    if not spot.opening or len(entered) < 2 or spot.most_all_in < 3:
        return False
    shortest = min(spot.seats[seat].stack for seat in (hero, *entered))
    return len(betting.all_in) > 1 or shortest <= ROUGH_DEPTH * spot.big_blind


def either_way_in(spot: Spot) -> float:
    if spot.is_simplified:
        return EITHER_WAY_IF_SIMPLIFIED
    return EITHER_WAY_IF_ROUGH if is_rough(spot) else EITHER_WAY


def band_of(loss_share: float, either_way: float) -> str:
    bands = {BEST: either_way, **MISSES}
    return next(band for band, largest in bands.items() if loss_share <= largest)


def effective_depth(spot: Spot, seat: int, rivals: Iterable[int]) -> float:
    """The most that `seat` can lose to any of `rivals`, in big blinds."""
    deepest = max(spot.seats[rival].stack for rival in rivals)
    return min(spot.seats[seat].stack, deepest) / spot.big_blind


def rivals_of(spot: Spot) -> list[int]:
    """Those who chose to go all in, or if nobody has, everyone else who holds cards."""
    out = {spot.hero, *spot.betting.folded}
    return [*spot.decision.after] or [seat for seat in range(len(spot.seats)) if seat not in out]
