"""Finds the decisions at a table that make a fair question, and seats the hero at one."""

from dataclasses import replace
from itertools import combinations
from math import prod

from games.bubble.questions import formats, grading
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import OVERCALL, RESHOVE, kind_of
from games.bubble.questions.grading import CALL, SHOVE
from games.poker.cards.deck import CLASS_SHARES
from games.poker.solver.tree import Profile, Tree
from games.poker.tournament.assumptions import Entry, assumed_range
from games.poker.tournament.betting import Action, Decision
from games.poker.tournament.spot import Spot

# One time in twenty, with room for the card removal that `chance_of_the_folds` leaves out.
RAREST_FOLDS = 0.06
# An all-in with a range narrower than the first is not asked about, and the second is preferred.
NARROWEST, WIDE_ENOUGH = 0.004, 0.03
KIND_WEIGHTS = {SHOVE: 2, CALL: 2, OVERCALL: 1, RESHOVE: 1}
# In big blinds: a raise, the least stack that raises so little, and the least that can re-shove.
RAISE_SIZE, SHORTEST_RAISER, SHORTEST_RESHOVE = 2, 12, 6


def seated(table: Spot, decision: Decision) -> Spot:
    if len(decision.after) == 1:
        return replace(table, hero=decision.seat, shover=decision.after[0])
    actions = tuple(Action(seat, all_in=True) for seat in decision.after)
    return replace(table, hero=decision.seat, actions=actions)


def faced_by(seat: int, decision: Decision) -> Decision:
    """What an earlier seat decided on the way to `decision`."""
    return Decision(seat, tuple(other for other in decision.after if other < seat))


def is_short(spot: Spot) -> bool:
    """Whether all in or fold is a sensible way to play, against everyone who still holds cards."""
    hero = spot.decision.seat
    live = [*(action.seat for action in spot.history), *range(hero + 1, len(spot.seats))]
    return grading.effective_depth(spot, hero, live) <= formats.MAX_EFFECTIVE_DEPTH


def real_choices(table: Spot) -> list[Spot]:
    """Every decision where the hero, and each seat before, was free to fold. It needs no solve."""
    tree = Tree(table)
    free = [decision for decision, row in tree.rows.items() if tree.is_free[row]]
    forced = tree.rows.keys() - free
    return [
        seated(table, decision)
        for decision in free
        if forced.isdisjoint(faced_by(seat, decision) for seat in range(decision.seat))
    ]


def reshoves(table: Spot) -> list[Spot]:
    """Every decision that faces one small raise, by a seat that was first in."""
    depths = [seat.stack / table.big_blind for seat in table.seats]
    if table.betting.posted_all_in:
        return []
    return [
        replace(table, hero=hero, actions=(small_raise(table, raiser),))
        for raiser, hero in combinations(range(len(depths)), 2)
        if depths[raiser] >= SHORTEST_RAISER and depths[hero] >= SHORTEST_RESHOVE
    ]


def small_raise(table: Spot, seat: int) -> Action:
    opening = assumed_range(table, seat, Entry.RAISE)
    return Action(seat, to=RAISE_SIZE * table.big_blind, range=opening)


def behind_one_raiser(chooser: Chooser, spots: list[Spot]) -> list[Spot]:
    """Each raiser makes another hand to solve, so one is chosen first."""
    raisers = [spot.positions[spot.actions[0].seat] for spot in spots]
    chosen = chooser.choose("raiser", list(dict.fromkeys(raisers)))
    return [spot for spot, raiser in zip(spots, raisers, strict=True) if raiser == chosen]


def width(profile: Profile, decision: Decision) -> float:
    return float(profile[decision] @ CLASS_SHARES)


def narrowest_all_in(spot: Spot, profile: Profile) -> float:
    decision = spot.decision
    return min((width(profile, faced_by(seat, decision)) for seat in decision.after), default=1)


def chance_of_the_folds(spot: Spot, profile: Profile) -> float:
    """Those who folded before a small raise are no part of the solution."""
    first = spot.opening[-1].seat if spot.opening else 0
    folds = [faced_by(seat, spot.decision) for seat in spot.betting.folded if seat >= first]
    return prod(1 - width(profile, decision) for decision in folds)


def is_plausible(spot: Spot, profile: Profile) -> bool:
    return (
        narrowest_all_in(spot, profile) >= NARROWEST
        and chance_of_the_folds(spot, profile) >= RAREST_FOLDS
    )


def is_instructive(spot: Spot, profile: Profile) -> bool:
    """A range of nearly nothing or nearly everything leaves little to think about."""
    has_an_edge = 0.012 < width(profile, spot.decision) < 0.93
    return has_an_edge and narrowest_all_in(spot, profile) > WIDE_ENOUGH


def choose_seat(chooser: Chooser, spots: list[Spot], profile: Profile) -> Spot:
    spots = [spot for spot in spots if is_instructive(spot, profile)] or spots
    offered = set(map(kind_of, spots))
    kinds = [
        kind for kind, weight in KIND_WEIGHTS.items() if kind in offered for _ in range(weight)
    ]
    kind = chooser.choose("question", kinds)
    spots = [spot for spot in spots if kind_of(spot) == kind]
    heroes = sorted({spot.decision.seat for spot in spots})
    # The big blind is listed twice, because it faces the most shoves at a real table.
    big_blind = [seat for seat in heroes if seat == len(spots[0].seats) - 1]
    hero = chooser.choose("hero", heroes + big_blind)
    by_name = {
        " ".join(spot.positions[seat] for seat in spot.decision.after): spot
        for spot in spots
        if spot.hero == hero
    }
    return by_name["" if kind in (SHOVE, RESHOVE) else chooser.choose("all in", list(by_name))]
