"""The smallest change to one stack or bounty that would turn a decision round.

Everyone's ranges are held as they are: solving again for each trial would take minutes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from games.poker.pricing.shoving import price_decision
from games.poker.solver.game import Profile
from games.poker.tournament.spot import LARGEST_AMOUNT, Spot

# Trial distances, in steps. Between two of them a flip is found by halving.
DISTANCES = (1, 2, 4, 7, 12, 20, 32, 50, 80, 160, 400)
STACK_STEPS = 80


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
    """The shover, or when the hero is first in, the big blind."""
    return len(spot.seats) - 1 if spot.shover is None else spot.shover


def find_flips(spot: Spot, profile: Profile | None) -> Iterator[Flip]:
    assert spot.hero is not None
    decision = price_decision(spot, profile).goes_all_in

    def flips_at(seat: int, field: str, step: float, steps: int) -> bool:
        amount = getattr(spot.seats[seat], field) + steps * step
        trial = with_seat(spot, seat, field, min(max(amount, 0), LARGEST_AMOUNT))
        return price_decision(trial, profile).goes_all_in != decision

    for seat, field, step, down, up in levers(spot, spot.hero, rival_of(spot)):
        if steps := nearest_flip(partial(flips_at, seat, field, step), down, up):
            before = getattr(spot.seats[seat], field)
            yield Flip(seat, field, before, max(before + steps * step, 0))


def levers(spot: Spot, hero: int, rival: int) -> Iterator[tuple[int, str, float, int, int]]:
    """Each amount worth moving: its seat and field, a step, and the room below and above."""
    if spot.bounties:
        step = bounty_step(spot.bounties / len(spot.everyone))
        yield rival, "bounty", step, int(-(-spot.seats[rival].bounty // step)), DISTANCES[-1]
    for seat in (rival, hero):
        spare = spot.seats[seat].stack - spot.antes[seat] - 1.5 * spot.big_blind
        step = spot.big_blind / 2
        yield seat, "stack", step, min(int(spare // step), STACK_STEPS), STACK_STEPS


def bounty_step(average: float) -> float:
    return next((step for step in (0.01, 0.05, 0.25, 1, 5) if average <= 100 * step), 25)
