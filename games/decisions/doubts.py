"""Prices a decision again without each thing that was assumed."""

from dataclasses import replace
from operator import attrgetter

import numpy as np

from games.decisions.grading import Gains, by_answer
from games.poker.ahead.once_round import gains_ahead, refusal_of
from games.poker.pricing.price import Price
from games.poker.tournament.spot import Spot

NEXT_HANDS, UNSEEN_FIELD = "next_hands", "unseen_field"
# At more seats, looking ahead takes seconds.
MOST_SEATS_AHEAD = 6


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


def gains_in_other_fields(price: Price) -> list[Gains]:
    spots = (with_short_stacks_scaled(price.spot, factor) for factor in (0.5, 2))
    return [by_answer(price, price.at(spot).gains) for spot in spots]


def doubts_about(price: Price, *, is_field_estimated: bool = False) -> dict[str, list[Gains]]:
    if looks_ahead(price.spot):
        ahead = {option: gains[-1] for option, gains in gains_ahead(price).gains.items()}
        return {NEXT_HANDS: [by_answer(price, ahead)]}
    # One player elsewhere has all the chips that are elsewhere, which leaves nothing to doubt.
    if is_field_estimated and len(price.spot.other_tables) > 1:
        return {UNSEEN_FIELD: gains_in_other_fields(price)}
    return {}
