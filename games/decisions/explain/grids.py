"""The 13×13 grid of starting hands, shaded by one range or split between several options."""

from dataclasses import dataclass, field

import numpy as np
from django.utils.functional import cached_property
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.decisions import grading
from games.decisions.explain.amounts import change
from games.decisions.labels import ANSWERS
from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats
from games.poker.cards.range_writer import write_range
from games.table.formatting import percent

SIDE = 13
MOST_TOKENS_SPELLED_OUT = 3
# A solution is not exact enough for a finer split than this to mean anything.
SLICES = 20
# From the left of a cell to its right. The letters are the quiz's keys, and a fold has none.
LETTERS = {grading.SHOVE: "S", grading.RAISE: "R", grading.CALL: "C", grading.FOLD: ""}


@dataclass(frozen=True)
class Cell:
    hand: str
    shade: str
    value: float | None


def in_rows(cells: list[Cell]) -> list[list[Cell]]:
    return [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)]


@dataclass(frozen=True)
class RangeGrid:
    frequencies: Floats

    @property
    def share(self) -> float:
        return float(self.frequencies @ CLASS_SHARES)

    @property
    def text(self) -> str:
        return write_range(self.frequencies, decimals=2)

    @property
    def in_brief(self) -> str:
        """A long range has no edge that a few hands could stand for, so it gets only its share."""
        tokens = self.text.split(", ")
        if (self.frequencies == 1).all():
            return _("any two cards")
        if len(tokens) <= MOST_TOKENS_SPELLED_OUT and ":" not in self.text:
            return str(get_text_list([*tokens], _("and"))) or _("no hand at all")
        return _("%(share)s of hands") % {"share": percent(self.share, 1)}

    @property
    def rows(self) -> list[list[Cell]]:
        return in_rows(list(map(self.cell, CLASSES, self.frequencies.round(2).tolist())))

    @staticmethod
    def cell(hand: str, frequency: float) -> Cell:
        return Cell(hand, "in" if frequency == 1 else "mixed" if frequency else "out", frequency)


@dataclass(frozen=True)
class Part:
    """One option's part of the grid."""

    answer: str
    name: str
    range: RangeGrid
    # Of the hands that the seat can hold.
    share: float
    # An SVG path, on a square of side 13.
    outline: str

    @property
    def letter(self) -> str:
        return LETTERS[self.answer]


@dataclass(frozen=True)
class SplitCell:
    hand: str
    letters: str
    figures: str
    is_possible: bool


@dataclass(frozen=True)
class OptionGrid:
    # By answer: how often each class takes it.
    frequencies: dict[str, Floats]
    names: dict[str, str] = field(default_factory=dict)
    # [class]: how often the seat would have played it as it has.
    hands: Floats = field(default_factory=lambda: np.ones(len(CLASSES)))
    # By answer: each class's gain in money.
    gains: dict[str, Floats] | None = None
    currency: str = "$"
    # The class to ring.
    held: str = ""

    @cached_property
    def answers(self) -> list[str]:
        return [answer for answer in LETTERS if answer in self.frequencies]

    def name_of(self, answer: str) -> str:
        return str(self.names.get(answer) or ANSWERS[answer])

    @cached_property
    def is_possible(self) -> list[bool]:
        return [
            bool(share >= self.hands.max() / SLICES / 2) or hand == self.held
            for hand, share in zip(CLASSES, self.hands, strict=True)
        ]

    @cached_property
    def edges(self) -> Floats:
        """`[answer + 1, class]`: how far across its cell each option begins, and the last ends."""
        ends = np.cumsum([self.frequencies[answer] for answer in self.answers], axis=0)
        rounded: Floats = np.vstack([np.zeros(len(CLASSES)), (ends * SLICES).round() / SLICES])
        return rounded * self.is_possible

    @cached_property
    def widths(self) -> dict[str, Floats]:
        return dict(zip(self.answers, np.diff(self.edges, axis=0).round(2), strict=True))

    @property
    def parts(self) -> list[Part]:
        return [self.part(answer) for answer in self.answers]

    def part(self, answer: str) -> Part:
        starts, widths = self.edges[self.answers.index(answer)], self.widths[answer]
        outline = "".join(
            f"M{index % SIDE + starts[index]:g} {index // SIDE}h{width:g}v1h-{width:g}z"
            for index, width in enumerate(widths)
            if width
        )
        share = float(np.average(widths, weights=self.hands * CLASS_SHARES * self.is_possible))
        return Part(answer, self.name_of(answer), RangeGrid(widths), share, outline)

    @property
    def cells(self) -> list[SplitCell]:
        names = {answer: self.name_of(answer) for answer in self.answers}
        shares = {step / SLICES: percent(step / SLICES, 0) for step in range(SLICES + 1)}

        def figure(answer: str, index: int) -> str:
            gain = f" ({change(self.gains[answer][index], self.currency)})" if self.gains else ""
            width = self.widths[answer][index]
            return f"{names[answer]} {shares[width]}{gain}" if width or gain else ""

        def cell(index: int, hand: str) -> SplitCell:
            if not self.is_possible[index]:
                return SplitCell(hand, "", _("not played this way"), is_possible=False)
            letters = "".join(LETTERS[each] for each in names if self.widths[each][index])
            figures = filter(None, (figure(answer, index) for answer in names))
            return SplitCell(hand, letters, " · ".join(figures), is_possible=True)

        return [cell(index, hand) for index, hand in enumerate(CLASSES)]
