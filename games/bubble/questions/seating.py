"""Finds the decisions at a table that make a fair question, and seats the hero at one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.bubble.questions import formats
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import OVERCALL, RESHOVE, kind_of
from games.decisions import grading
from games.decisions.grading import CALL, SHOVE
from games.poker.cards.deck import CLASS_SHARES
from games.poker.solver.lines import Place, is_deep_shove
from games.poker.solver.options import options_at
from games.poker.solver.search import solve
from games.poker.solver.start import Source, Start, Step
from games.poker.tournament.betting import ALL_IN, FOLD, RAISE, Action, Betting
from games.poker.tournament.spot import Spot

# One time in twenty, with room for the card removal that `is_plausible` leaves out.
RAREST_FOLDS = 0.06
# Nobody is made to raise or shove where the solution does so with a smaller share of its hands.
NARROWEST = 0.02
KIND_WEIGHTS = {SHOVE: 3, RESHOVE: 2, CALL: 2, OVERCALL: 1}
# What may have happened before a decision that is asked about, besides folds.
LINES = {(), (RAISE,), (ALL_IN,), (ALL_IN, ALL_IN), (RAISE, ALL_IN)}


def at_a_real_table(spot: Spot) -> Spot:
    """Before anyone has acted, and with blinds that count toward a call."""
    return replace(spot.table, dead_blinds=False)


def decisions_from(table: Spot, betting: Betting) -> Iterator[Spot]:
    entries = [move for move in betting.moves if move.option != FOLD]
    line, seat = tuple(move.option for move in entries), betting.next_seat
    if seat is None or line not in LINES or not betting.may_fold(seat):
        return
    # A raise and a re-shove are asked of the raiser alone.
    if line != (RAISE, ALL_IN) or seat in betting.acted:
        actions = (
            Action(each.seat, all_in=True)
            if each.option == ALL_IN
            else Action(each.seat, to=each.to)
            for each in entries
        )
        yield replace(table, hero=seat, actions=tuple(actions))
    for move in options_at(table, betting, seat):
        if not is_deep_shove(table, betting, move):
            yield from decisions_from(table, betting.after(move))


def real_choices(table: Spot) -> list[Spot]:
    """Every decision where the hero, and each seat before, was free to fold. It needs no solve."""
    return list(decisions_from(table, table.betting_after(())))


def is_short(spot: Spot) -> bool:
    """Against everyone who still holds cards. Deeper stacks play mostly after the flop."""
    hero = spot.decision.seat
    live = [seat for seat in spot.betting.players if seat != hero]
    return grading.effective_depth(spot, hero, live) <= formats.MAX_EFFECTIVE_DEPTH


def is_plausible(spot: Spot) -> bool:
    """Whether the table's solution really plays this way, and reaches the hero often enough."""
    solved = solve(Start(spot.table))
    node, folds = 0, 1.0
    for move in spot.betting.moves:
        if (child := solved.tree.child(node, move)) is None:
            return False
        node, share = child, float(solved.strategy[child] @ CLASS_SHARES)
        if move.option == FOLD:
            folds *= share
        elif share < NARROWEST:
            return False
    return solved.converged and folds >= RAREST_FOLDS


def needs_another_solve(spot: Spot) -> bool:
    """The table's own solution leaves out too much of some rare lines to price them."""
    place: Place | None = Place(solve(Start(spot.table)), 0, ())
    for move in spot.betting.moves:
        if place:
            frequencies = place.strategy[move]
            place = place.after(Step(move, Source.SOLVED, "", frequencies, frequencies))
    return place is None


def name_of(spot: Spot) -> str:
    """For the receipt: `BB after CO all in`."""
    moves = (
        f"{spot.positions[each.seat]} {ALL_IN if each.all_in else RAISE}" for each in spot.actions
    )
    return " after ".join(filter(None, [spot.positions[spot.decision.seat], ", ".join(moves)]))


def draw_decision(chooser: Chooser, spots: list[Spot]) -> Spot:
    offered = set(map(kind_of, spots))
    kinds = [
        kind for kind, weight in KIND_WEIGHTS.items() if kind in offered for _ in range(weight)
    ]
    kind = chooser.choose("question", kinds)
    by_name = {name_of(spot): spot for spot in spots if kind_of(spot) == kind}
    return by_name[chooser.choose("decision", list(by_name))]


def in_drawn_order(chooser: Chooser, spots: list[Spot], asked: Sequence[Spot]) -> Iterator[Spot]:
    """First the seats least asked about, then new decisions, and then those that are cheap."""
    seats, names = Counter(each.hero for each in asked), Counter(map(name_of, asked))
    staleness = {
        spot: (seats[spot.hero], names[name_of(spot)], needs_another_solve(spot)) for spot in spots
    }
    while staleness:
        least = min(staleness.values())
        spot = draw_decision(chooser, [each for each in staleness if staleness[each] == least])
        del staleness[spot]
        yield spot
