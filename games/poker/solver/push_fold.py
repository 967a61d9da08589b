"""Every seat's ranges, when each can only fold or go all in."""

from dataclasses import dataclass, replace

from games.poker.arguments import wrong_type
from games.poker.cards.deck import Floats, by_name
from games.poker.solver.lines import Line
from games.poker.solver.search import Equilibrium, solve
from games.poker.tournament.betting import ALL_IN, Decision
from games.poker.tournament.spot import Held, Spot

# For each decision, how often each class goes all in.
Profile = dict[Decision, Floats]
Frequencies = dict[str, float]


@dataclass(frozen=True)
class Solution:
    shove: dict[int, Frequencies]
    call: dict[tuple[int, ...], Frequencies]
    overcall: dict[tuple[int, ...], Frequencies]
    values: list[float]
    exploitability: float
    converged: bool


def profile_of(solved: Equilibrium) -> Profile:
    """Of the decisions that only all-ins and folds lead to. A seat with no choice stays in."""
    earlier = solved.tree.start.betting.all_in
    return {
        Decision(node.seat, (*earlier, *(move.seat for move in node.entries))): (
            solved.strategy[node.children[-1]].astype(float)
        )
        for node in solved.tree.nodes
        if node.children and all(move.option == ALL_IN for move in node.entries)
    }


def from_the_opening(spot: Spot) -> Spot:
    """The all-ins after it have not happened yet, and any range of theirs is held."""
    seats = [action.seat for action in spot.actions if action.all_in]
    later = spot.actions[len(spot.opening) :]
    given = (
        Held(each.seat, each.range, tuple(seats[: seats.index(each.seat)]))
        for each in later
        if each.range
    )
    return replace(
        spot.table, actions=spot.opening, ranges=(*spot.ranges, *given), all_in_or_fold=True
    )


def solve_push_fold(spot: Spot) -> Solution:
    """Every seat's ranges. Any that the spot gives are held fixed."""
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    solved = solve(Line.through(from_the_opening(spot)).start())
    ranges = {(*after, seat): by_name(each) for (seat, after), each in profile_of(solved).items()}
    return Solution(
        shove={seats[0]: each for seats, each in ranges.items() if len(seats) == 1},
        call={seats: each for seats, each in ranges.items() if len(seats) == 2},
        overcall={seats: each for seats, each in ranges.items() if len(seats) == 3},
        values=solved.values.tolist(),
        exploitability=float(solved.could_gain.max() / spot.pool),
        converged=solved.converged,
    )
