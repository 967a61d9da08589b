"""Grades an answer by the money it gives up, as a share of what the hero's stack is worth."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.poker.pricing.price import Price
from games.poker.solver.start import Source
from games.poker.tournament import betting
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Spot

# The answers. A call may be a limp or a check, or all in where that is the only way to call.
FOLD, CALL, RAISE, SHOVE = "fold", "call", "raise", "shove"
BEST, DEPENDS = "best", "depends"
# A loss up to this is right either way. The wider band is for prices that rest on the estimate of
# play after the flop, or on a large pot of three.
EITHER_WAY, EITHER_WAY_IF_WIDE = 0.003, 0.015
# The largest loss in each band beyond that.
MISSES = {"inaccuracy": 0.01, "mistake": 0.05, "blunder": float("inf")}
# A question whose every miss loses more than this was too easy to say anything of the player.
OBVIOUS = 0.05

# What each answer on offer gains, from the one that puts in least.
Gains = dict[str, float]


@dataclass(frozen=True)
class Verdict:
    """The one rule for every grade. An answer is right if it is within the band of the best.

    >>> gains = {"fold": 0, "raise": 4, "shove": 3}
    >>> [Verdict(gains, 100, EITHER_WAY_IF_WIDE).band(answer) for answer in gains]
    ['mistake', 'best', 'best']

    A miss costs the least that any price says, and if that is nothing to speak of, it depends:

    >>> gains = {"fold": 0, "shove": -4}
    >>> Verdict(gains, 100, EITHER_WAY, {"next_hands": [{"fold": 0, "shove": -0.8}]}).band(SHOVE)
    'inaccuracy'
    >>> Verdict(gains, 100, EITHER_WAY, {"next_hands": [{"fold": 0, "shove": 2}]}).band(FOLD)
    'depends'
    """

    gains: Gains
    stack_value: float
    either_way: float
    # For each assumption that was put in doubt, the gains without it.
    doubts: dict[str, list[Gains]] = field(default_factory=dict)
    # An estimate is shown, and counts toward no total.
    is_estimate: bool = False

    @property
    def answers(self) -> list[str]:
        """In a fixed order, which PostgreSQL does not keep for the keys of `gains`."""
        return [answer for answer in (FOLD, CALL, RAISE, SHOVE) if answer in self.gains]

    @property
    def best(self) -> str:
        return max(self.answers, key=self.gains.__getitem__)

    def share_lost(self, answer: str, prices: Iterable[Gains]) -> float:
        """By whichever of those prices is kindest to it."""
        return min(max(gains.values()) - gains[answer] for gains in prices) / self.stack_value

    def right_by(self, prices: list[Gains]) -> set[str]:
        return {each for each in self.gains if self.share_lost(each, prices) <= self.either_way}

    def depends_on(self, answer: str) -> str:
        """The doubt that lets a miss off, if it touches this answer or leaves none wrong."""
        right = self.right_by([self.gains])
        for name, prices in self.doubts.items():
            otherwise = self.right_by(prices)
            is_touched = answer in right ^ otherwise or right | otherwise == self.gains.keys()
            if otherwise - right and is_touched:
                return name
        return ""

    def loss_share(self, answer: str) -> float:
        if self.depends_on(answer):
            return 0.0
        first = self.share_lost(answer, [self.gains])
        doubted = (self.share_lost(answer, prices) for prices in self.doubts.values())
        return first if first <= self.either_way else min([first, *doubted])

    def band(self, answer: str) -> str:
        bands = {BEST: self.either_way, **MISSES}
        found = (band for band, largest in bands.items() if self.loss_share(answer) <= largest)
        return DEPENDS if self.depends_on(answer) else next(found)

    def is_miss(self, answer: str) -> bool:
        return self.loss_share(answer) > self.either_way

    @property
    def misses(self) -> list[str]:
        """The cheapest first."""
        return sorted(filter(self.is_miss, self.answers), key=self.loss_share)

    def cost(self, answer: str) -> float:
        """In money. An answer that is right either way is within the model's error, and is free."""
        return self.loss_share(answer) * self.stack_value * self.is_miss(answer)

    def counts(self, answer: str) -> bool:
        """Whether it counts toward accuracy."""
        if self.is_estimate or self.depends_on(answer):
            return False
        others = [self.loss_share(each) for each in self.misses]
        return self.is_miss(answer) or min(others, default=0) <= OBVIOUS


def stack_value(spot: Spot) -> float:
    assert spot.hero is not None
    prizes, bounties = starting_values(spot)
    return float(prizes[spot.hero] + bounties[spot.hero])


def rivals_in(spot: Spot) -> int:
    """How many have come in before the hero and are still there, by choice or by posting."""
    before = spot.betting
    return len(before.acted.union(before.posted_all_in) - {spot.hero, *before.folded})


def either_way_in(price: Price) -> float:
    has_small_bets = price.spot.opening or price.choices.keys() != {betting.FOLD, betting.ALL_IN}
    return EITHER_WAY_IF_WIDE if has_small_bets or rivals_in(price.spot) > 1 else EITHER_WAY


def is_limped(spot: Spot) -> bool:
    return any(each.to is not None and each.to <= spot.big_blind for each in spot.actions)


def is_assumed(price: Price) -> bool:
    return any(step.source == Source.ASSUMED for step in price.steps)


def is_estimate(price: Price) -> bool:
    return rivals_in(price.spot) > 2 or is_limped(price.spot) or is_assumed(price)


def by_answer(price: Price, by_option: dict[str, float]) -> Gains:
    return {price.name_of(option): float(gain) for option, gain in by_option.items()}


def verdict_of(price: Price, doubts: dict[str, list[Gains]] | None = None) -> Verdict:
    gains, worth = by_answer(price, price.gains), stack_value(price.spot)
    return Verdict(gains, worth, either_way_in(price), doubts or {}, is_estimate(price))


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
