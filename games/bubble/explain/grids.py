"""The 13×13 grid of starting hands, shaded by a range or by what each hand gains."""

from bisect import bisect
from dataclasses import dataclass
from math import isnan

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.bubble.questions import grading
from games.poker.cards.deck import CLASS_INDEX, CLASS_SHARES, CLASSES, Floats
from games.poker.cards.range_writer import LINES, write_range
from games.table.formatting import percent

SIDE = 13
MOST_TOKENS_SPELLED_OUT = 3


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
        """Its edge, in few enough words to remember."""
        tokens = self.text.split(", ")
        if self.frequencies.all():
            return _("any two cards")
        if len(tokens) <= MOST_TOKENS_SPELLED_OUT:
            return str(get_text_list([*tokens], _("and"))) or _("no hand at all")
        held = (hand for line in LINES for hand in line if self.frequencies[CLASS_INDEX[hand]])
        # The lowest pair, suited hand and offsuit hand.
        lowest = {hand[2:]: hand for hand in held}
        return _("%(share)s of hands, down to %(hands)s") % {
            "share": percent(self.share, 0),
            "hands": get_text_list([*lowest.values()], _("and")),
        }

    @property
    def rows(self) -> list[list[Cell]]:
        return in_rows(list(map(self.cell, CLASSES, self.frequencies.round(2).tolist())))

    @staticmethod
    def cell(hand: str, frequency: float) -> Cell:
        return Cell(hand, "in" if frequency == 1 else "mixed" if frequency else "out", frequency)


@dataclass(frozen=True)
class GainGrid:
    gains: Floats
    stack_value: float
    either_way: float

    @property
    def all_in(self) -> RangeGrid:
        return RangeGrid((self.gains > 1e-9 * self.stack_value).astype(float))

    @property
    def rows(self) -> list[list[Cell]]:
        return in_rows(list(map(self.cell, CLASSES, self.gains.tolist())))

    def cell(self, hand: str, gain: float) -> Cell:
        if isnan(gain):
            return Cell(hand, "out", None)
        # The shades are the grading bands, so that a colour says what a wrong answer would be.
        bands = [max(largest, self.either_way) for largest in (0, *grading.MISSES.values())]
        level = bisect(bands, abs(gain) / self.stack_value)
        return Cell(hand, f"{'gain' if gain > 0 else 'loss'}-{level}" if level else "even", gain)
