"""Finds the decisions at a table that make a fair question, and seats the hero at one."""

from dataclasses import replace
from math import prod

from games.bubble.questions import formats, grading
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import OVERCALL, kind_of
from games.bubble.questions.grading import CALL, SHOVE
from games.poker.cards.deck import CLASS_SHARES
from games.poker.solver.tree import Profile, Tree
from games.poker.tournament.betting import Action, Decision
from games.poker.tournament.spot import Spot

# One time in twenty, with room for the card removal that `chance_of_the_folds` leaves out.
RAREST_FOLDS = 0.06
# An all-in with a range narrower than the first is not asked about, and the second is preferred.
NARROWEST, WIDE_ENOUGH = 0.004, 0.03
KIND_WEIGHTS = {SHOVE: 2, CALL: 2, OVERCALL: 1}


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
    live = [*spot.decision.after, *range(hero + 1, len(spot.seats))]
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


def width(profile: Profile, decision: Decision) -> float:
    return float(profile[decision] @ CLASS_SHARES)


def narrowest_all_in(spot: Spot, profile: Profile) -> float:
    decision = spot.decision
    return min((width(profile, faced_by(seat, decision)) for seat in decision.after), default=1)


def chance_of_the_folds(spot: Spot, profile: Profile) -> float:
    return prod(1 - width(profile, faced_by(seat, spot.decision)) for seat in spot.betting.folded)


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
    return by_name["" if kind == SHOVE else chooser.choose("all in", list(by_name))]
