"""A question with no cards: which of all 169 classes go all in? It uses no link of the chain."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from cachetools.func import lru_cache

from games.bubble.explain.grids import Cell, RangeGrid
from games.bubble.explain.scene import Scene
from games.bubble.questions import doubts, grading
from games.bubble.questions.filters import ANY, Filters
from games.bubble.questions.generator import deal_question
from games.fair.draws import Draws
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.poker.pricing.decisions import price_decision


@dataclass(frozen=True)
class RangeQuestion:
    scene: Scene
    format: str
    # One for each class.
    verdicts: list[grading.Verdict]


@lru_cache(maxsize=64)
def question_numbered(number: int) -> RangeQuestion:
    """A number always gives the same table, so nothing has to be stored."""
    kind = grading.CALL if number % 2 else grading.SHOVE
    dealt = deal_question(Draws("whole range", str(number), 1), Filters(ANY, kind))
    price = price_decision(dealt.spot, dealt.profile)
    ahead = gains_ahead(price)[0] if doubts.looks_ahead(dealt.spot) else None
    verdicts = [
        grading.Verdict(
            gain,
            dealt.verdict.stack_value,
            dealt.verdict.either_way,
            {} if ahead is None else {doubts.NEXT_HANDS: [float(ahead[index])]},
        )
        for index, gain in enumerate(np.nan_to_num(price.gains).tolist())
    ]
    scene = Scene(dealt.spot, profile=dealt.profile, range_style=dealt.range_style)
    return RangeQuestion(scene, dealt.format, verdicts)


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
        if cost := verdict.cost(grading.SHOVE if is_chosen else grading.FOLD):
            return Cell(hand, "extra" if is_chosen else "missing", cost)
        if is_chosen != (verdict.gain > 0):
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
        return RangeGrid(np.array([verdict.gain > 0 for verdict in self.verdicts], float))
