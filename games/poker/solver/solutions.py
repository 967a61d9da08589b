"""A table's solution: every seat's ranges, and how near they are to an equilibrium."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from games.poker.arguments import wrong_type
from games.poker.cards.deck import CLASSES, Floats
from games.poker.cards.range_writer import write_range
from games.poker.solver.game import Game
from games.poker.solver.learning import search
from games.poker.solver.tree import Profile
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Held, Spot

# Of its own value, the most that a seat could gain in a solution that has converged.
CONVERGED_WITHIN = 0.001

Frequencies = dict[str, float]


@dataclass(frozen=True)
class Equilibrium:
    profile: Profile
    # Of each decision, only good for putting its classes in order.
    gains: dict[Decision, Floats]
    # [seat], in the spot's own order.
    values: Floats
    exploitability: float
    converged: bool


@dataclass(frozen=True)
class Solution:
    shove: dict[int, Frequencies]
    call: dict[tuple[int, ...], Frequencies]
    overcall: dict[tuple[int, ...], Frequencies]
    values: list[float]
    exploitability: float
    converged: bool


@lru_cache(maxsize=32)
def solve_table(spot: Spot) -> Equilibrium:
    game = Game(spot)
    found = search(game)
    could_gain = found.could_gain
    return Equilibrium(
        profile=game.tree.profile_of(found.flow.strategy),
        gains=game.tree.profile_of(found.gains),
        values=found.values[np.argsort(game.seats)],
        exploitability=float(could_gain.max() / spot.pool),
        converged=bool((could_gain <= CONVERGED_WITHIN * found.values[: len(could_gain)]).all()),
    )


def with_opening_ranges(spot: Spot) -> Spot:
    """An all-in that was called or raised, and has no range, plays the one solved for it then."""
    for place, action in enumerate(spot.opening):
        before = replace(spot, actions=spot.actions[:place], hero=action.seat, ranges=())
        if action.all_in and before.decision not in spot.held:
            solved = write_range(equilibrium(before).profile[before.decision]) or "AA"
            spot = replace(
                spot, ranges=(*spot.ranges, Held(action.seat, solved, before.decision.after))
            )
    return spot


def equilibrium(spot: Spot) -> Equilibrium:
    """The table's solution, which is the same whoever the hero is and whatever they hold."""
    spot = with_opening_ranges(spot)
    held = tuple(Held(seat, text, after) for (seat, after), text in sorted(spot.held.items()))
    table = replace(spot, shover=None, range=None, hero=None, hand=None)
    return solve_table(replace(table, actions=spot.opening, ranges=held))


def solve_push_fold(spot: Spot) -> Solution:
    """Every seat's ranges. Any that the spot gives are held fixed."""
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    solved = equilibrium(spot)
    ranges = {
        (*after, seat): dict(zip(CLASSES, frequencies.tolist(), strict=True))
        for (seat, after), frequencies in solved.profile.items()
    }
    return Solution(
        shove={seats[0]: each for seats, each in ranges.items() if len(seats) == 1},
        call={seats: each for seats, each in ranges.items() if len(seats) == 2},
        overcall={seats: each for seats, each in ranges.items() if len(seats) == 3},
        values=solved.values.tolist(),
        exploitability=solved.exploitability,
        converged=solved.converged,
    )
