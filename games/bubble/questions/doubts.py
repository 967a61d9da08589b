"""Prices a decision again without each thing that was assumed, and finds where the model breaks."""

from dataclasses import replace
from operator import attrgetter

import numpy as np

from games.bubble.questions import grading
from games.poker.ahead.once_round import gains_ahead, refusal_of
from games.poker.cards.deck import Floats
from games.poker.pricing.price import Price
from games.poker.tournament.outcomes import value_outcomes
from games.poker.tournament.spot import Spot

NEXT_HANDS, UNSEEN_FIELD = "next_hands", "unseen_field"
# At more seats, looking ahead takes seconds.
MOST_SEATS_AHEAD = 6
MOST_SHUT_OUT = 0.1


def looks_ahead(spot: Spot) -> bool:
    return len(spot.seats) <= MOST_SEATS_AHEAD and refusal_of(spot) is None


def with_short_stacks_scaled(spot: Spot, factor: float) -> Spot:
    """The shortest tenth at other tables are so many times as deep, at the expense of the rest."""
    others = sorted(spot.other_tables, key=attrgetter("stack"))
    stacks, count = np.array([seat.stack for seat in others], float), max(len(others) // 10, 1)
    stacks[count:] *= 1 - (factor - 1) * stacks[:count].sum() / stacks[count:].sum()
    stacks[:count] *= factor
    scaled = (replace(seat, stack=stack) for seat, stack in zip(others, stacks, strict=True))
    return replace(spot, other_tables=tuple(scaled))


def gains_in_other_fields(price: Price) -> list[float]:
    spots = (with_short_stacks_scaled(price.spot, factor) for factor in (0.5, 2))
    outcomes = price.chances.outcomes
    return [Price(spot, price.chances, value_outcomes(spot, outcomes)).gain for spot in spots]


def doubts_about(price: Price, *, is_field_estimated: bool = False) -> dict[str, list[float]]:
    if looks_ahead(price.spot):
        gains, _ = gains_ahead(price)
        return {NEXT_HANDS: [float(gains[-1])]}
    # One player elsewhere has all the chips that are elsewhere, which leaves nothing to doubt.
    if is_field_estimated and len(price.spot.other_tables) > 1:
        return {UNSEEN_FIELD: gains_in_other_fields(price)}
    return {}


def verdict_of(spot: Spot, gain: float, doubts: dict[str, list[float]]) -> grading.Verdict:
    return grading.Verdict(gain, grading.stack_value(spot), grading.either_way_in(spot), doubts)


def shut_out(price: Price) -> Floats:
    """How often the cap on players all in folds a seat that has already called or raised.

    It is the worst of any such seat, after either answer: by class, and last for the hero's hand.
    """
    spot, chances = price.spot, price.chances
    waiting = spot.betting.still_to_act
    worst = np.zeros(chances.all_in.shape[1])
    for seat in spot.betting.acted.intersection(waiting[1:]):
        later = waiting[waiting.index(seat) :]
        is_too_late = np.array([
            len(outcome.players) == spot.most_all_in and outcome.players[-1] not in later
            for outcome in chances.outcomes
        ])  # fmt: skip
        worst = np.max([worst, is_too_late @ chances.all_in, is_too_late @ chances.fold], axis=0)
    return worst


def is_capped(price: Price) -> bool:
    return bool(shut_out(price)[-1] > MOST_SHUT_OUT)
