"""Deals one question: a table, a decision worth asking, and a hand near the edge of the range."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from games.bubble.questions import doubts, formats, grading, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import ANY, EASY, HARD, NORMAL, RESHOVE, Filters
from games.fair.draws import Draws
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASS_INDEX, CLASSES, Floats, holdings_of
from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import best_share
from games.poker.pricing.decisions import price_decision, profile_for
from games.poker.solver.solutions import equilibrium
from games.poker.solver.tree import Profile
from games.poker.tournament import example
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Spot
from games.text import InputError

EQUILIBRIUM, GIVEN = "equilibrium", "given"
# How wide a tight or a loose shover is, beside the equilibrium.
WIDTHS = {"tight": 0.55, "loose": 1.6}
NEAREST_HANDS = {NORMAL: 8, HARD: 8, EASY: 45}
# Twice the either-way band, so that the model's own error does not turn an answer round.
CLEAR_MARGIN = 0.006
# The hands after one round of the table still move a gain by about 1% of the stack's value.
CLEAR_AHEAD = 0.015
# A table that no filter fits costs only its draws, of which a receipt holds 2,000.
MOST_TABLES, MOST_SOLVED = 50, 12
RESHOVE_ONE_IN = 6


@dataclass(frozen=True)
class Problem:
    spot: Spot
    profile: Profile
    format: str
    range_style: str
    cards: str
    verdict: grading.Verdict
    draws: list[dict[str, Any]]


def bare(spot: Spot) -> Spot:
    """The table alone, before anyone has acted or been held to a range."""
    return replace(spot, shover=None, hero=None, hand=None, range=None, ranges=(), actions=())


def decisions_at(table: Spot, filters: Filters) -> list[Spot]:
    spots = seating.reshoves(table) if filters.kind == RESHOVE else seating.real_choices(table)
    return list(filter(filters.allow, spots))


def short_decisions(chooser: Chooser, table: Spot, filters: Filters) -> list[Spot]:
    """Those that the filters allow. If they allow any kind, a table is sometimes raised."""
    choices = [filters]
    if filters.kind == ANY and not chooser.index("small raise", RESHOVE_ONE_IN):
        choices.insert(0, replace(filters, kind=RESHOVE))
    found = (list(filter(seating.is_short, decisions_at(table, each))) for each in choices)
    return next(filter(None, found), [])


def deal_decisions(chooser: Chooser, name: str, filters: Filters) -> list[Spot]:
    """Those at one table of a format that the filters allow."""
    if name != formats.LESSON:
        table = formats.deal_table(chooser, name, filters.bounty_model).at_a_real_table()
        return short_decisions(chooser, table, filters)
    if filters.allow(example.SPOT):
        return [example.SPOT]
    return decisions_at(bare(example.SPOT), filters)


def offers(
    chooser: Chooser, filters: Filters, own: Spot | None
) -> Iterator[tuple[str, list[Spot]]]:
    """Table after table that fits the filters: its format, and its decisions."""
    if own and (spots := decisions_at(own, filters)):
        # The player chose this table, so it is asked about even if every stack is deep.
        for _ in range(MOST_SOLVED):
            yield formats.OWN, short_decisions(chooser, own, filters) or spots
    for _ in range(0 if own else MOST_TABLES):
        name = filters.format
        name = chooser.choose("format", list(formats.TOURNAMENTS)) if name == ANY else name
        if spots := deal_decisions(chooser, name, filters):
            yield name, spots


def give_range(chooser: Chooser, spot: Spot) -> tuple[Spot, str]:
    """Sometimes swap the equilibrium range for a tighter or a looser one, best hands first."""
    assert spot.shover is not None
    solved, shove = equilibrium(spot), Decision(spot.shover)
    width = seating.width(solved.profile, shove)
    styles = [EQUILIBRIUM, EQUILIBRIUM, "tight"] + ["loose"] * (width < 0.8)
    style = chooser.choose("range", styles if width > seating.WIDE_ENOUGH else ["loose"])
    if style == EQUILIBRIUM:
        return spot, style
    order = np.argsort(-solved.gains[shove], kind="stable")
    share = max(width * WIDTHS[style], 0.02 if style == "tight" else 0.1)
    return replace(spot, range=write_range(best_share(share, order))), style


def is_sound(spot: Spot) -> bool:
    solved = equilibrium(spot)
    return solved.converged and seating.is_plausible(spot, solved.profile)


def choose_decision(
    chooser: Chooser, spots: list[Spot], difficulty: str
) -> tuple[Spot, str] | None:
    """A decision that the model can stand behind, with the style of its range."""
    if spots == [example.SPOT]:
        return example.SPOT, GIVEN
    if spots[0].opening:
        spots = seating.behind_one_raiser(chooser, spots)
    if not (sound := list(filter(is_sound, spots))):
        return None
    spot = seating.choose_seat(chooser, sound, equilibrium(sound[0]).profile)
    if spot.shover is None or difficulty == HARD:
        return spot, EQUILIBRIUM
    spot, style = give_range(chooser, spot)
    # The others answer a given range, so it is the one case that takes a second solve.
    return (spot, style) if is_sound(spot) else None


def hands_near_the_edge(gain_shares: Floats, most: int) -> dict[str, list[str]]:
    """On each side, the closest hands whose answer is clear."""
    order = np.argsort(np.abs(gain_shares), kind="stable")
    sides = {
        "all in": [CLASSES[index] for index in order if gain_shares[index] >= CLEAR_MARGIN],
        "fold": [CLASSES[index] for index in order if gain_shares[index] <= -CLEAR_MARGIN],
    }
    # Half of a short side at most, so that a tight range does not keep dealing aces.
    return {side: hands[: min(most, len(hands) // 2 + 1)] for side, hands in sides.items()}


def draw_cards(chooser: Chooser, hands: list[str]) -> tuple[str, str]:
    """One of those classes, and two cards of it."""
    hand = chooser.choose("hand", hands)
    holdings = holdings_of(hand)
    return hand, holdings[chooser.index("suits", len(holdings))]


def draw_side(chooser: Chooser) -> str:
    """It is drawn once, before any table, so that the answer is a fair toss however many fail."""
    return chooser.choose("side of the edge", ["all in", "fold"])


def pose(
    chooser: Chooser, name: str, spots: list[Spot], difficulty: str, side: str
) -> Problem | None:
    if not (chosen := choose_decision(chooser, spots, difficulty)):
        return None
    spot, style = chosen
    profile = profile_for(spot)
    # The gains of all 169 classes come with the price of any one.
    price, value = price_decision(replace(spot, hand="72o"), profile), grading.stack_value(spot)
    shares = np.where(
        doubts.shut_out(price)[:-1] > doubts.MOST_SHUT_OUT, np.nan, price.gains / value
    )
    if not all(hands_near_the_edge(shares, 1).values()):
        # With no edge, the answer would not depend on the cards.
        return None
    if difficulty != EASY and name in formats.TOURNAMENTS:
        shares[np.abs(shares) > grading.OBVIOUS] = np.nan
    ahead = None
    if doubts.looks_ahead(spot) and hands_near_the_edge(shares, 1)[side]:
        ahead, errors = gains_ahead(price)
        shares[np.sign(shares) * ahead[:-1] - 2 * errors[:-1] <= CLEAR_AHEAD * value] = np.nan
    if not (hands := hands_near_the_edge(shares, NEAREST_HANDS[difficulty])[side]):
        return None
    hand, cards = draw_cards(chooser, hands)
    index = CLASS_INDEX[hand]
    doubted = {} if ahead is None else {doubts.NEXT_HANDS: [float(ahead[index])]}
    verdict = doubts.verdict_of(spot, float(price.gains[index]), doubted)
    return Problem(replace(spot, hand=hand), profile, name, style, cards, verdict, chooser.record)


def deal_question(draws: Draws, filters: Filters, own: Spot | None = None) -> Problem:
    """From the player's `own` table if there is one, and otherwise from the filters' format."""
    chooser = Chooser(draws)
    side = draw_side(chooser)
    for name, spots in islice(offers(chooser, filters, own), MOST_SOLVED):
        if problem := pose(chooser, name, spots, filters.difficulty, side):
            return problem
    if own:
        raise InputError(
            "Your table has no clear question that fits the filters, at up to %(depth)s big blinds "
            "effective. Change a filter or the stacks, or leave the table.",
            depth=formats.MAX_EFFECTIVE_DEPTH,
        )
    raise InputError(
        "This format gave no question of that kind, position and depth. Change a filter."
    )
