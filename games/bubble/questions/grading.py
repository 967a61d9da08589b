"""Grades an answer by the money it gives up, as a share of what the hero's stack is worth."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Spot

CALL, SHOVE, FOLD = "call", "shove", "fold"
BEST, DEPENDS = "best", "depends"
# A loss up to this is right either way. The simplified model is exact, and the full one is not.
EITHER_WAY, EITHER_WAY_IF_SIMPLIFIED = 0.003, 0.001
# In a rough spot the error of the table of three hands counts several times over.
EITHER_WAY_IF_ROUGH = 0.015
ROUGH_DEPTH = 5
# The largest loss in each band beyond that.
MISSES = {"inaccuracy": 0.01, "mistake": 0.05, "blunder": float("inf")}
# An answer whose alternative loses more than this was too easy to say anything of the player.
OBVIOUS = 0.05


@dataclass(frozen=True)
class Verdict:
    """The one rule for every grade. Each gain is what going all in is worth over folding.

    A miss costs the least that any price says, and if that is nothing to speak of, it depends:

    >>> Verdict(-4, 100, EITHER_WAY).band(SHOVE), Verdict(-4, 100, EITHER_WAY).band(FOLD)
    ('mistake', 'best')
    >>> Verdict(-4, 100, EITHER_WAY, {"next_hands": [-0.8]}).band(SHOVE)
    'inaccuracy'
    >>> Verdict(-4, 100, EITHER_WAY, {"next_hands": [2]}).band(FOLD)
    'depends'
    """

    gain: float
    stack_value: float
    either_way: float
    # For each assumption that was put in doubt, the gains without it.
    doubts: dict[str, list[float]] = field(default_factory=dict)

    @property
    def miss(self) -> str:
        return FOLD if self.gain > 0 else SHOVE

    def share_lost(self, gains: Iterable[float]) -> float:
        return min(loss_of(self.miss, gain) for gain in gains) / self.stack_value

    @cached_property
    def is_either_way(self) -> bool:
        return self.share_lost([self.gain]) <= self.either_way

    @cached_property
    def depends_on(self) -> str:
        """The doubt under which the miss is no miss, if there is one."""
        reversing = (
            name for name, gains in self.doubts.items() if self.share_lost(gains) <= self.either_way
        )
        return "" if self.is_either_way else next(reversing, "")

    @cached_property
    def margin_share(self) -> float:
        """What separates the two answers, at the least."""
        doubts = [] if self.is_either_way else self.doubts.values()
        return min(map(self.share_lost, [[self.gain], *doubts]))

    @property
    def margin(self) -> float:
        return self.margin_share * self.stack_value

    def loss_share(self, answer: str) -> float:
        return self.margin_share if loss_of(answer, self.gain) and not self.depends_on else 0.0

    def band(self, answer: str) -> str:
        return DEPENDS if self.depends_on else band_of(self.loss_share(answer), self.either_way)

    def is_miss(self, answer: str) -> bool:
        return self.band(answer) in MISSES

    def cost(self, answer: str) -> float:
        """In money. An answer that is right either way is within the model's error, and is free."""
        return self.margin if self.is_miss(answer) else 0.0

    def counts(self, answer: str) -> bool:
        """Whether it counts toward accuracy."""
        return self.is_miss(answer) or not (self.depends_on or self.margin_share > OBVIOUS)


def all_in_answer(spot: Spot) -> str:
    return CALL if spot.decision.after else SHOVE


def has_no_other_play(spot: Spot) -> bool:
    """Whether all in and fold are the only choices, with no room for a call or a smaller raise."""
    betting, hero = spot.betting, spot.decision.seat
    return betting.owes(hero) == betting.behind[hero] or betting.still_to_act == [hero]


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


def covers(spot: Spot) -> bool:
    """Whether the hero has more chips than every rival."""
    stack = spot.seats[spot.decision.seat].stack
    return all(stack > spot.seats[seat].stack for seat in rivals_of(spot))
