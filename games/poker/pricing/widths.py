"""How much wider or tighter the assumed ranges must be to turn a decision round.

Each trial is solved afresh, since who calls a shove depends on the range that they came in with.
"""

from bisect import bisect_left
from dataclasses import replace

from games.poker.cards.range_writer import write_range
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.price import Price
from games.poker.solver.tree import frequencies_in
from games.poker.tournament.assumptions import resized
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Spot
from games.text import InputError

TIGHTER, WIDER = (0.8, 0.6, 0.4, 0.25), (1.25, 1.5, 2, 3)


def assumed_in(spot: Spot) -> list[Action]:
    """The others' limps, calls and raises, or if there are none, the hero's own."""
    small = [action for action in spot.actions if not action.all_in]
    return [action for action in small if action.seat != spot.hero] or small


def with_width(spot: Spot, factor: float) -> Spot:
    def changed(action: Action) -> Action:
        frequencies = resized(frequencies_in(action.range or ""), factor)
        return replace(action, range=write_range(frequencies))

    assumed = assumed_in(spot)
    actions = (changed(action) if action in assumed else action for action in spot.actions)
    return replace(spot, actions=tuple(actions))


def flipping_width(price: Price) -> float | None:
    """The first of `TIGHTER` or of `WIDER` that gives the other answer, if one does."""

    def flips(factor: float) -> bool:
        try:
            return price_decision(with_width(price.spot, factor)).goes_all_in != price.goes_all_in
        except InputError:  # The hero's cards leave nothing of so tight a range.
            return False

    # A weaker range is nearly always better to go all in against, so that side is tried first.
    for *nearer, farthest in (TIGHTER, WIDER) if price.goes_all_in else (WIDER, TIGHTER):
        if flips(farthest):
            return [*nearer, farthest][bisect_left(nearer, True, key=flips)]
    return None
