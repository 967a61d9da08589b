"""What the next hands add: as many as there are seats, all in or fold, at the same blinds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from games.poker.ahead.endings import Holdings
from games.poker.ahead.paths import Paths
from games.poker.arguments import wrong_type
from games.poker.cards.deck import Floats
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.price import Price, rounded
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.outcomes import Outcomes, chips_after, starting_stacks, starting_values
from games.poker.tournament.spot import WHOLE_POOL, Spot
from games.text import InputError

PATHS = 600


def refusal_of(spot: Spot) -> InputError | None:
    if spot.other_tables:
        return InputError("Looking ahead needs everyone left at this table, with no other_tables.")
    if spot.bounty_model != WHOLE_POOL:
        return InputError("Looking ahead needs the whole-pool bounty_model, not one-hand.")
    if spot.dead_blinds:
        return InputError("Looking ahead needs real blinds, not dead_blinds.")
    return None


def once_round(paths: Paths, spot: Spot) -> None:
    for _ in spot.seats:
        paths.play_hand(spot)


def seat_values(spot: Spot) -> Floats:
    bounties = np.array([float(seat.bounty) for seat in spot.seats])
    start = Holdings(*(np.tile(each[:, None], PATHS) for each in (starting_stacks(spot), bounties)))
    paths = Paths(start, big_blind=len(spot.seats) - 2)
    once_round(paths, spot)
    values: Floats = sum(starting_values(spot)) + paths.drift.mean(axis=1)
    return values


def holdings_after(spot: Spot, outcomes: Outcomes) -> Holdings:
    """`[seat, outcome]`"""
    stacks, knockouts = chips_after(spot, outcomes)
    bounties = np.array([float(seat.bounty) for seat in spot.seats])
    grown = bounties * (stacks > 0) + (bounties @ knockouts) * (1 - spot.bounty_cash_share)
    return Holdings(stacks.T, grown.T)


class GainsAhead(NamedTuple):
    """For each option, by class and last for the hero's hand: its gain, and the standard error."""

    gains: dict[str, Floats]
    errors: dict[str, Floats]


def gains_ahead(
    price: Price, play_on: Callable[[Paths, Spot], None] = once_round, count: int = PATHS
) -> GainsAhead:
    """If an option leads to an outcome 30% of the time, and the next hands add $2 after it, the
    option is worth $0.60 more. Each outcome gets paths in proportion to its chance."""
    choices = list(price.choices.values())
    after = holdings_after(price.spot, Outcomes.joined([each.outcomes for each in choices]))
    chances = np.vstack([each.chances for each in choices])
    options = np.repeat(list(price.choices), [len(each.chances) for each in choices])
    weights = chances[:, :-1].mean(axis=1, dtype=float) * (after.stacks[price.hero] > 0)
    ends = weights.cumsum()
    starts = ends.searchsorted((np.arange(count) + 0.5) / count * ends[-1])
    paths = Paths(Holdings(after.stacks[:, starts], after.bounties[:, starts]), big_blind=-1)
    play_on(paths, price.spot)
    added = (
        chances[starts] * (paths.drift[price.hero] * ends[-1] / weights[starts] / count)[:, None]
    )
    values, variances = {}, {}
    for option, choice in price.choices.items():
        own = added[options[starts] == option]
        values[option] = choice.by_class(choice.values) + own.sum(axis=0)
        # Neighbouring paths share a start, so they differ by the sampling's noise alone.
        variances[option] = (np.diff(own, axis=0) ** 2).sum(axis=0) / 2
    passive = price.passive.move.option
    return GainsAhead(
        {option: each - values[passive] for option, each in values.items()},
        {
            option: np.sqrt(each + variances[passive]) * (option != passive)
            for option, each in variances.items()
        },
    )


@dataclass(frozen=True)
class LookAhead:
    """Each figure is worked out when it is first read."""

    spot: Spot

    @cached_property
    def values(self) -> list[float]:
        values: list[float] = seat_values(self.spot).tolist()
        return values

    @cached_property
    def _decision(self) -> tuple[float, float] | tuple[None, None]:
        if self.spot.hero is None or self.spot.hand is None:
            return None, None
        gains, errors = gains_ahead(price_decision(self.spot))
        return float(gains[ALL_IN][-1]), float(errors[ALL_IN][-1])

    @property
    def gain(self) -> float | None:
        return self._decision[0]

    @property
    def error(self) -> float | None:
        return self._decision[1]

    def to_dict(self) -> dict[str, Any]:
        decision = rounded({"gain": self.gain, "error": self.error})
        return {"values": [*map(rounded, self.values)], **decision}


def look_ahead(spot: Spot) -> LookAhead:
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    if refusal := refusal_of(spot):
        raise refusal
    return LookAhead(spot)
