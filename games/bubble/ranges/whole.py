"""A question with no cards: which of all 169 classes go all in? It uses no link of the chain."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
from cachetools.func import lru_cache
from django.http import Http404

from games.bubble.questions import formats, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import kind_of
from games.decisions import doubts, grading
from games.decisions.explain.grids import Cell, RangeGrid
from games.decisions.explain.scene import Scene
from games.fair.draws import Draws
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.price import Price
from games.poker.solver.options import options_at
from games.poker.tournament.betting import ALL_IN, FOLD
from games.poker.tournament.spot import WHOLE_POOL, Spot

# A right range of nearly nothing or nearly everything leaves little to think about.
NARROWEST, WIDEST = 0.02, 0.93
# More than half of all tables give a question.
MOST_TABLES = 50


@dataclass(frozen=True)
class RangeQuestion:
    scene: Scene
    format: str
    # One for each class.
    verdicts: list[grading.Verdict]

    @property
    def all_in(self) -> str:
        """A call or a shove."""
        return self.verdicts[0].answers[-1]


def has_no_small_bet(spot: Spot) -> bool:
    """Whether the hero, and anyone who shoved, could only fold or go all in by the usual rules."""
    turns = [spot, *(replace(spot, actions=(), hero=each.seat) for each in spot.actions)]
    offered = (options_at(spot.table, turn.betting, turn.decision.seat) for turn in turns)
    return all([move.option for move in moves] == [FOLD, ALL_IN] for moves in offered)


def has_an_edge(price: Price) -> bool:
    return bool(NARROWEST < (price.by_class[ALL_IN] > 0) @ CLASS_SHARES < WIDEST)


def price_at(table: Spot, chooser: Chooser, kind: str) -> Price | None:
    """One of the table's decisions of that kind, if it has one that is worth asking."""
    spots = [
        replace(spot, all_in_or_fold=True, hand="72o")
        for spot in seating.real_choices(table)
        if kind_of(spot) == kind and has_no_small_bet(spot)
    ]
    if not spots or table.betting.posted_all_in:
        return None
    first = chooser.index("first decision tried", len(spots))
    prices = map(price_decision, filter(seating.is_plausible, spots[first:] + spots[:first]))
    return next(filter(has_an_edge, prices), None)


def verdicts_by_class(price: Price) -> list[grading.Verdict]:
    def of_class(gains: dict[str, Floats], index: int) -> grading.Gains:
        return grading.by_answer(price, {option: each[index] for option, each in gains.items()})

    verdict = grading.verdict_of(price)
    ahead = gains_ahead(price).gains if doubts.looks_ahead(price.spot) else None
    return [
        replace(
            verdict,
            gains=of_class(price.by_class, index),
            doubts={doubts.NEXT_HANDS: [of_class(ahead, index)]} if ahead else {},
        )
        for index in range(len(CLASSES))
    ]


@lru_cache(maxsize=64)
def question_numbered(number: int) -> RangeQuestion:
    """A number always gives the same table, so nothing has to be stored."""
    kind = grading.CALL if number % 2 else grading.SHOVE
    for attempt in range(1, MOST_TABLES + 1):
        chooser = Chooser(Draws("whole range", str(number), attempt))
        name = chooser.choose("format", list(formats.TOURNAMENTS))
        if price := price_at(formats.deal_table(chooser, name, WHOLE_POOL), chooser, kind):
            return RangeQuestion(Scene(price.spot), name, verdicts_by_class(price))
    raise Http404


@dataclass(frozen=True)
class Overlay:
    """A player's range, laid over the right one."""

    verdicts: list[grading.Verdict]
    chosen: Collection[str]

    @property
    def cells(self) -> list[Cell]:
        """Each with the money that it loses."""
        return list(map(self.cell, CLASSES, self.verdicts))

    def cell(self, hand: str, verdict: grading.Verdict) -> Cell:
        is_chosen = hand in self.chosen
        if cost := verdict.cost(verdict.answers[-1] if is_chosen else grading.FOLD):
            return Cell(hand, "extra" if is_chosen else "missing", cost)
        if is_chosen != (verdict.best != grading.FOLD):
            return Cell(hand, "even", 0)
        return Cell(hand, "in" if is_chosen else "out", 0)

    @property
    def loss(self) -> float:
        """On average, each time that this spot comes up with any two cards."""
        return float(np.array([cell.value for cell in self.cells]) @ CLASS_SHARES)

    @property
    def loss_share(self) -> float:
        return self.loss / self.verdicts[0].stack_value

    def hands_that_are(self, shade: str) -> RangeGrid:
        return RangeGrid(np.array([cell.shade == shade for cell in self.cells], float))

    @property
    def yours(self) -> RangeGrid:
        return RangeGrid(np.isin(CLASSES, [*self.chosen]).astype(float))

    @property
    def extra(self) -> RangeGrid:
        return self.hands_that_are("extra")

    @property
    def missing(self) -> RangeGrid:
        return self.hands_that_are("missing")

    @property
    def right(self) -> RangeGrid:
        return RangeGrid(np.array([each.best != grading.FOLD for each in self.verdicts], float))
