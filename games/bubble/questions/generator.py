"""Deals one question: a table, a decision worth asking, and a hand near the edge of a range."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import inf, prod
from typing import Any, NamedTuple

from games.bubble.questions import edges, formats, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import ANY, EASY, HARD, NORMAL, Filters
from games.decisions import grading
from games.decisions.labels import EQUILIBRIUM
from games.fair.draws import Draws
from games.poker.cards.deck import holdings_of
from games.poker.tournament import example
from games.poker.tournament.spot import Spot
from games.text import InputError

NEAREST_HANDS = {NORMAL: 8, HARD: 8, EASY: 45}
# The most that a question's cheapest miss may lose, as a share of the stack's value.
DEAREST_MISS = {NORMAL: grading.OBVIOUS, HARD: grading.OBVIOUS, EASY: 2 * grading.OBVIOUS}
QUESTIONS_A_TABLE = 5
# So many hands give a side its full weight.
AMPLE_SIDE = 15
# A table that no filter fits costs only its draws, of which a receipt holds 2,000.
MOST_TABLES, MOST_SOLVED, MOST_PRICED = 50, 8, 24
# So many new tables are passed over if a small raise is right with every hand that could be asked.
MOST_PASSED_OVER = 2


@dataclass(frozen=True)
class Problem:
    spot: Spot
    format: str
    range_style: str
    cards: str
    verdict: grading.Verdict
    draws: list[dict[str, Any]]


class Sitting(NamedTuple):
    """A table, and the latest decisions that were asked at it."""

    format: str
    table: Spot
    asked: Sequence[Spot] = ()

    @property
    def is_drawn(self) -> bool:
        return self.format in formats.TOURNAMENTS

    def has_room_under(self, filters: Filters) -> bool:
        return (
            len(self.asked) < QUESTIONS_A_TABLE
            and self.is_drawn
            and filters.format in (ANY, self.format)
            and filters.bounty_model == self.table.bounty_model
        )


def standing_table(filters: Filters, own: Spot | None) -> Sitting | None:
    """One that is not drawn, and serves for as long as the player likes."""
    if own:
        return Sitting(formats.OWN, own)
    if filters.format == formats.LESSON:
        table = replace(seating.at_a_real_table(example.SPOT), bounty_model=filters.bounty_model)
        return Sitting(formats.LESSON, table)
    return None


def sittings(chooser: Chooser, filters: Filters, last: Sitting | None) -> Iterator[Sitting]:
    """The last table if it has questions left, and then new ones, each drawn only when needed."""
    if last and last.has_room_under(filters):
        yield last
    for _ in range(MOST_TABLES):
        name = filters.format
        name = chooser.choose("format", list(formats.TOURNAMENTS)) if name == ANY else name
        yield Sitting(name, formats.deal_table(chooser, name, filters.bounty_model))


def decisions_at(sitting: Sitting, filters: Filters) -> list[Spot]:
    """Those that the filters allow. It needs no solve."""
    spots = list(filter(filters.allow, seating.real_choices(sitting.table)))
    short = list(filter(seating.is_short, spots))
    # A table that the player chose is asked about even if every stack is deep.
    return short if short or sitting.format != formats.OWN else spots


def draw_cards(chooser: Chooser, hands: list[str]) -> tuple[str, str]:
    """One of those classes, and two cards of it."""
    hand = chooser.choose("hand", hands)
    holdings = holdings_of(hand)
    return hand, holdings[chooser.index("suits", len(holdings))]


def draw_side(chooser: Chooser, found: edges.Survey) -> list[str]:
    """The toss comes after every other test of a decision, so that nothing can tilt it."""
    # An edge with only aces on one side is drawn less often than one with many hands on both.
    weighted = [
        edge
        for edge in found.edges
        for _ in range(prod(min(len(found.sides[side]), AMPLE_SIDE) for side in edge))
    ]
    edge = weighted[chooser.index("edge", len(weighted))]
    by_name = {" or ".join(side): found.sides[side] for side in edge}
    return by_name[chooser.choose("side of the edge", list(by_name))]


def pose(
    chooser: Chooser, sitting: Sitting, spot: Spot, found: edges.Survey, difficulty: str
) -> Problem:
    side, seen = draw_side(chooser, found), {each.hand for each in sitting.asked}
    # Half of a short side at most, so that a tight range does not keep dealing aces.
    nearest = side[: min(NEAREST_HANDS[difficulty], len(side) // 2 + 1)]
    hand, cards = draw_cards(chooser, [each for each in nearest if each not in seen] or nearest)
    dealt, verdict = replace(spot, hand=hand), found.verdict_for(hand)
    return Problem(dealt, sitting.format, EQUILIBRIUM, cards, verdict, chooser.record)


def question_at(
    chooser: Chooser, sitting: Sitting, spots: list[Spot], difficulty: str, *, may_share_raise: bool
) -> Problem | None:
    dearest = inf if sitting.format == formats.OWN else DEAREST_MISS[difficulty]
    for spot in islice(seating.in_drawn_order(chooser, spots, sitting.asked), MOST_PRICED):
        if found := edges.survey(spot, dearest, may_share_raise=may_share_raise):
            return pose(chooser, sitting, spot, found, difficulty)
    return None


def first_question(chooser: Chooser, tables: Iterator[Sitting], filters: Filters) -> Problem | None:
    """A table is solved only if it fits the filters, and left only when its decisions fail."""
    offers = ((each, spots) for each in tables if (spots := decisions_at(each, filters)))
    for passed_over, (sitting, spots) in enumerate(islice(offers, MOST_SOLVED)):
        plausible = list(filter(seating.is_plausible, spots))
        ask = partial(question_at, chooser, sitting, plausible, filters.difficulty)
        problem = ask(may_share_raise=not sitting.is_drawn)
        if not problem and (sitting.asked or passed_over >= MOST_PASSED_OVER):
            problem = ask(may_share_raise=True)
        if problem:
            return problem
    return None


def deal_question(
    draws: Draws,
    filters: Filters,
    own: Spot | None = None,
    last: Sitting | None = None,
    *,
    all_in_or_fold: bool = False,
) -> Problem:
    """From the player's `own` table if there is one, and otherwise from the filters' format."""
    chooser = Chooser(draws)
    tables = sittings(chooser, filters, last)
    if standing := standing_table(filters, own):
        tables = iter([last if last and last[:2] == standing[:2] else standing])
    if all_in_or_fold:
        tables = (each._replace(table=replace(each.table, all_in_or_fold=True)) for each in tables)
    if problem := first_question(chooser, tables, filters):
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
