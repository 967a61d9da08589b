"""Deals one question: a table, a decision worth asking, and a hand near the edge of the range."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from games.bubble.questions import example, formats, grading
from games.bubble.questions.choices import Chooser
from games.bubble.questions.grading import CALL, SHOVE
from games.fair.draws import Draws
from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats, holdings_of
from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import best_share
from games.poker.pricing.decisions import price_decision, profile_for
from games.poker.solver.solutions import equilibrium
from games.poker.solver.tree import Profile
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import WHOLE_POOL, Spot

ANY = "any"
EQUILIBRIUM, GIVEN = "equilibrium", "given"
NORMAL, EASY, HARD = "normal", "easy", "hard"
# How wide a tight or a loose shover is, beside the equilibrium.
WIDTHS = {"tight": 0.55, "loose": 1.6}
NEAREST_HANDS = {NORMAL: 8, HARD: 8, EASY: 45}


@dataclass(frozen=True)
class Filters:
    format: str = "pko"
    kind: str = ANY
    bounty_model: str = WHOLE_POOL
    difficulty: str = NORMAL


@dataclass(frozen=True)
class Problem:
    spot: Spot
    profile: Profile
    format: str
    range_style: str
    cards: str
    draws: list[dict[str, Any]]


def has_an_edge(frequencies: Floats) -> bool:
    """A range of nearly nothing or nearly everything leaves no question to ask."""
    return bool(0.012 < frequencies @ CLASS_SHARES < 0.93)


def seat_first_in(chooser: Chooser, table: Spot) -> Spot:
    shoves = {seat: each for (seat, after), each in equilibrium(table).profile.items() if not after}
    short = [
        seat
        for seat in shoves
        if grading.effective_depth(table, seat, range(seat + 1, len(table.seats)))
        <= formats.MAX_EFFECTIVE_DEPTH
    ]
    seats = [seat for seat in short if has_an_edge(shoves[seat])] or short
    return replace(table, hero=chooser.choose("hero", seats))


def seat_facing_a_shove(chooser: Chooser, table: Spot) -> Spot:
    profile, last = equilibrium(table).profile, len(table.seats) - 1
    short = {
        (after[0], hero): has_an_edge(calls) and profile[Decision(after[0])] @ CLASS_SHARES > 0.03
        for (hero, after), calls in profile.items()
        if len(after) == 1
        and grading.effective_depth(table, hero, [after[0]]) <= formats.MAX_EFFECTIVE_DEPTH
    }
    pairs = [pair for pair, is_good in short.items() if is_good] or list(short)
    # The big blind is listed twice, because it faces the most shoves at a real table.
    heroes = sorted({hero for _, hero in pairs})
    hero = chooser.choose("hero", heroes + [seat for seat in heroes if seat == last])
    shover = chooser.choose("shover", [first for first, second in pairs if second == hero])
    return replace(table, shover=shover, hero=hero)


def give_range(chooser: Chooser, spot: Spot) -> tuple[Spot, str]:
    """Sometimes swap the equilibrium range for a tighter or a looser one, best hands first."""
    assert spot.shover is not None
    solved = equilibrium(spot)
    width = float(solved.profile[Decision(spot.shover)] @ CLASS_SHARES)
    styles = [EQUILIBRIUM, EQUILIBRIUM, "tight"] + ["loose"] * (width < 0.8)
    style = chooser.choose("range", styles if width > 0.03 else ["loose"])
    if style == EQUILIBRIUM:
        return spot, style
    order = np.argsort(-solved.gains[Decision(spot.shover)], kind="stable")
    share = max(width * WIDTHS[style], 0.02 if style == "tight" else 0.1)
    return replace(spot, range=write_range(best_share(share, order))), style


def deal_decision(chooser: Chooser, name: str, filters: Filters) -> tuple[Spot, str]:
    if name == formats.LESSON and filters.kind != SHOVE:
        return example.SPOT, GIVEN
    if name == formats.LESSON:
        table = replace(example.SPOT, shover=None, hero=None, range=None)
    else:
        table = formats.deal_table(chooser, name, filters.bounty_model)
    kind = chooser.choose("question", (CALL, SHOVE)) if filters.kind == ANY else filters.kind
    if kind == SHOVE:
        return seat_first_in(chooser, table), EQUILIBRIUM
    spot = seat_facing_a_shove(chooser, table)
    return (spot, EQUILIBRIUM) if filters.difficulty == HARD else give_range(chooser, spot)


def hands_near_the_edge(gain_shares: Floats, most: int) -> dict[str, list[str]]:
    """On each side, the closest hands for which the answer matters."""
    order = np.argsort(np.abs(gain_shares), kind="stable")
    either_way = grading.EITHER_WAY_IF_SIMPLIFIED
    sides = {
        "all in": [CLASSES[index] for index in order if gain_shares[index] > either_way],
        "fold": [CLASSES[index] for index in order if gain_shares[index] < -either_way],
    }
    # Half of a short side at most, so that a tight range does not keep dealing aces.
    near = {side: hands[: min(most, len(hands) // 2 + 1)] for side, hands in sides.items() if hands}
    return near or {"either": [CLASSES[index] for index in order[:most]]}


def deal_question(draws: Draws, filters: Filters) -> Problem:
    chooser = Chooser(draws)
    name = filters.format
    name = chooser.choose("format", list(formats.TOURNAMENTS)) if name == ANY else name
    spot, style = deal_decision(chooser, name, filters)
    profile = profile_for(spot)
    # The gains of all 169 classes come with the price of any one.
    gains = price_decision(replace(spot, hand="72o"), profile).gains
    sides = hands_near_the_edge(
        gains / grading.stack_value(spot), NEAREST_HANDS[filters.difficulty]
    )
    hand = chooser.choose("hand", sides[chooser.choose("side of the edge", list(sides))])
    holdings = holdings_of(hand)
    cards = holdings[chooser.index("suits", len(holdings))]
    return Problem(replace(spot, hand=hand), profile, name, style, cards, chooser.record)
