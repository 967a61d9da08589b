"""The smallest change to one stack or bounty that would turn a decision round.

Everyone's ranges are held as they are: solving again for each trial would take minutes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from games.poker.pricing.choice import Choice
from games.poker.pricing.price import Price, best_of
from games.poker.tournament.fields import LARGEST_AMOUNT
from games.poker.tournament.outcomes import value_outcomes
from games.poker.tournament.spot import Spot

# Trial distances, in steps. Between two of them a flip is found by halving.
DISTANCES = (1, 2, 4, 7, 12, 20, 32, 50, 80, 160, 400)
STACK_STEPS = 80
# An option can have thousands of outcomes, and nearly all of them are very rare.
LIKELIEST_OUTCOMES = 80


@dataclass(frozen=True)
class Flip:
    seat: int
    field: str
    before: float
    after: float


def with_seat(spot: Spot, seat: int, field: str, amount: float) -> Spot:
    seats = list(spot.seats)
    seats[seat] = replace(seats[seat], **{field: amount})
    return replace(spot, seats=tuple(seats))


def first_flip(flips_at: Callable[[int], bool], farthest: int) -> int | None:
    safe = 0
    for distance in sorted({min(each, farthest) for each in DISTANCES if farthest > 0}):
        if flips_at(distance):
            while distance - safe > 1:
                middle = (safe + distance) // 2
                safe, distance = (safe, middle) if flips_at(middle) else (middle, distance)
            return distance
        safe = distance
    return None


def nearest_flip(flips_at: Callable[[int], bool], down: int, up: int) -> int | None:
    """The signed number of steps to the nearest flip, looking at most `down` and `up` steps."""
    below = first_flip(lambda steps: flips_at(-steps), down)
    above = first_flip(flips_at, up if below is None else min(up, below - 1))
    return above or (-below if below else None)


def rival_of(spot: Spot) -> int:
    """The last seat to come in, or when the hero is first in, the big blind."""
    others = [action.seat for action in spot.actions if action.seat != spot.hero]
    return others[-1] if others else len(spot.seats) - 1


def value_at(choice: Choice) -> Callable[[Spot], float]:
    """As `choice.at(trial).value`, but quick: the rare outcomes move as the average one does."""
    rows = np.argsort(-choice.own)[:LIKELIEST_OUTCOMES]
    outcomes = choice.outcomes[rows]

    def value(trial: Spot) -> float:
        moved = value_outcomes(trial, outcomes).total[:, choice.move.seat] - choice.values[rows]
        return choice.value + float(np.average(moved, weights=choice.own[rows]))

    return value


def gains_at(price: Price) -> Callable[[Spot], dict[str, float]]:
    """Each option's gain at other tables, where the hand ends in the same ways just as often."""
    valuers = {option: value_at(choice) for option, choice in price.choices.items()}

    def gains(trial: Spot) -> dict[str, float]:
        values = {option: value(trial) for option, value in valuers.items()}
        return {name: each - values[price.passive.move.option] for name, each in values.items()}

    return gains


def find_flips(price: Price) -> Iterator[Flip]:
    spot, gains = price.spot, gains_at(price)

    def flips_at(seat: int, field: str, step: float, steps: int) -> bool:
        amount = getattr(spot.seats[seat], field) + steps * step
        trial = with_seat(spot, seat, field, min(max(amount, 0), LARGEST_AMOUNT))
        return best_of(gains(trial), spot) != price.best

    for seat, field, step, down, up in levers(spot):
        if steps := nearest_flip(partial(flips_at, seat, field, step), down, up):
            before = getattr(spot.seats[seat], field)
            yield Flip(seat, field, before, max(before + steps * step, 0))


def levers(spot: Spot) -> Iterator[tuple[int, str, float, int, int]]:
    """Each amount worth moving: its seat and field, a step, and the room below and above."""
    hero, rival = spot.decision.seat, rival_of(spot)
    if spot.bounties:
        step = bounty_step(spot.bounties / len(spot.everyone))
        yield rival, "bounty", step, int(-(-spot.seats[rival].bounty // step)), DISTANCES[-1]
    betting, step = spot.betting_after(spot.opening), spot.big_blind / 2
    for seat in (rival, hero):
        # A stack that cannot raise would make another hand, with other ranges.
        spare = betting.whole_stack(seat) - betting.full_call - step
        if spare >= 0:
            yield seat, "stack", step, min(int(spare // step), STACK_STEPS), STACK_STEPS


def bounty_step(average: float) -> float:
    return next((step for step in (0.01, 0.05, 0.25, 1, 5) if average <= 100 * step), 25)
