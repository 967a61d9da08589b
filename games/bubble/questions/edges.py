"""Finds the hands that are worth asking about at one decision.

Hands with the same right answers make a side, and two sides with no right answer in common make an
edge. First in with 20 big blinds, one side may be the hands that can only fold, and the other those
that may raise or shove. A fair toss picks the side, so no button is right more than half the time.

At many decisions a small raise loses too little to be wrong with any hand. There the two sides
share that one answer, so they are asked only when the player's filters or table leave nothing else.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import isinf
from statistics import median

import numpy as np
from cachetools.func import lru_cache

from games.decisions import doubts, grading
from games.poker.ahead.once_round import GainsAhead, gains_ahead
from games.poker.cards.deck import CLASS_INDEX, CLASS_SHARES, CLASSES, Floats, Integers
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.price import Price
from games.poker.tournament.betting import RAISE
from games.poker.tournament.spot import Spot

# A miss is this far outside the either-way band, so that the model's own error does not excuse it.
CLEAR_BY = 0.003
# The hands after one round of the table still move a gain by about 1% of the stack's value.
CLEAR_AHEAD = 0.015
# A hero who has raised holds only what the solution raises at least this often.
USUALLY = 0.5
# A learner may play this share of all hands beyond the right range, but no more.
LOOSEST = 0.4
# For each class, the share of all hands that are stronger.
SHARE_STRONGER = (
    CLASS_SHARES[CLASSES_BY_STRENGTH].cumsum()[np.argsort(CLASSES_BY_STRENGTH)] - CLASS_SHARES
)

# The answers that are right.
Side = tuple[str, ...]
# The hands of each side, from the closest call to the plainest.
Sides = dict[Side, list[str]]
Edge = tuple[Side, Side]


def can_hold(price: Price) -> Floats:
    own = [step.hands for step in price.steps if step.move.seat == price.hero]
    return own[-1] if own else np.ones(len(CLASSES))


def sure_losses_ahead(ahead: GainsAhead, best: Integers) -> Floats:
    """`[option, class]`: against the option that is best in this hand, less two standard errors."""
    gains, errors = (np.array([*each.values()])[:, :-1] for each in ahead)
    classes = np.arange(len(CLASSES))
    losses: Floats = gains[best, classes] - gains - 2 * np.hypot(errors[best, classes], errors)
    return losses


def tempting(folds: list[str], price: Price, dearest: float) -> list[str]:
    """A shove may lose as little with 72o as with K7o, but nobody is tempted."""
    place = {hand: SHARE_STRONGER[CLASS_INDEX[hand]] for hand in folds}
    if RAISE in price.choices or isinf(dearest):
        # Only weak hands make a small raise wrong, and a player's own table cannot be passed over.
        # There the stronger half of the folds must do.
        return [hand for hand in folds if place[hand] <= median(place.values())]
    played = (np.max([*price.by_class.values()], axis=0) > 0) @ CLASS_SHARES
    return [hand for hand in folds if place[hand] <= played + LOOSEST]


def sides_of(price: Price, dearest: float, ahead: GainsAhead | None = None) -> Sides:
    """A hand needs a miss that a learner might make: one that loses no more than `dearest`."""
    value, band = grading.stack_value(price.spot), grading.either_way_in(price)
    gains = np.array([*price.by_class.values()])
    losses = (gains.max(axis=0) - gains) / value
    is_right, is_wrong = losses <= band, losses >= band + CLEAR_BY
    if ahead:
        is_wrong &= sure_losses_ahead(ahead, gains.argmax(axis=0)) > CLEAR_AHEAD * value
    cheapest = np.where(is_wrong, losses, np.inf).min(axis=0)
    is_clear = (is_right | is_wrong).all(axis=0) & is_wrong.any(axis=0)
    is_fair = is_clear & (cheapest <= dearest) & (can_hold(price) >= USUALLY)
    answers, sides = np.array([*map(price.name_of, price.choices)]), defaultdict(list)
    for index in np.argsort(cheapest, kind="stable"):
        if is_fair[index]:
            sides[tuple(answers[is_right[:, index]].tolist())].append(CLASSES[index])
    if folds := tempting(sides.pop((grading.FOLD,), []), price, dearest):
        sides[grading.FOLD,] = folds
    return dict(sides)


def edges_between(sides: Sides, *, may_share_raise: bool = False) -> list[Edge]:
    """
    >>> edges_between({("fold",): ["72o"], ("fold", "raise"): ["K5s"], ("raise", "shove"): ["AQo"]})
    [(('fold',), ('raise', 'shove'))]
    """
    shared = {(one, other): {*one} & {*other} for one, other in combinations(sorted(sides), 2)}
    edges = [edge for edge, answers in shared.items() if not answers]
    if edges or not may_share_raise:
        return edges
    return [
        (one, other)
        for (one, other), answers in shared.items()
        if answers == {grading.RAISE} and grading.FOLD in one + other
    ]


@dataclass(frozen=True)
class Survey:
    """What dealing needs of a decision's price, which is itself too large to keep."""

    sides: Sides
    edges: list[Edge]
    # Of any one hand.
    verdict: grading.Verdict
    # By answer, each class's gain: in this hand, and under each doubt.
    gains: dict[str, Floats]
    doubted: dict[str, dict[str, Floats]]

    def verdict_for(self, hand: str) -> grading.Verdict:
        def own(gains: dict[str, Floats]) -> grading.Gains:
            return {answer: float(each[CLASS_INDEX[hand]]) for answer, each in gains.items()}

        doubted = {name: [own(gains)] for name, gains in self.doubted.items()}
        return replace(self.verdict, gains=own(self.gains), doubts=doubted)


def by_answer(price: Price, by_option: dict[str, Floats]) -> dict[str, Floats]:
    return {price.name_of(option): gains for option, gains in by_option.items()}


@lru_cache(maxsize=1000)
def survey(spot: Spot, dearest: float, *, may_share_raise: bool = False) -> Survey | None:
    """None if the decision has no edge. It is kept, or each deal at a table would try it again."""
    # The gains of all 169 classes come with the price of any one.
    price = price_decision(replace(spot, hand="72o"))
    verdict, sides, doubted = grading.verdict_of(price), sides_of(price, dearest), {}
    edges_in = partial(edges_between, may_share_raise=may_share_raise)
    if verdict.is_estimate or not price.converged or not edges_in(sides):
        return None
    if doubts.looks_ahead(spot):
        ahead = gains_ahead(price)
        sides = sides_of(price, dearest, ahead)
        doubted = {doubts.NEXT_HANDS: by_answer(price, ahead.gains)}
    found = Survey(sides, edges_in(sides), verdict, by_answer(price, price.by_class), doubted)
    return found if found.edges else None
