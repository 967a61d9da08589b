"""A ticket as the board shows it."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.keno import pricing, rules
from games.table.formatting import number, percent

LEVEL_NAMES = {
    "classic": pgettext_lazy("keno level", "Classic"),
    "low": pgettext_lazy("keno level", "Low"),
    "medium": pgettext_lazy("keno level", "Medium"),
    "high": pgettext_lazy("keno level", "High"),
}


class Tile(NamedTuple):
    number: int
    is_picked: bool
    # Its place among the balls, from 1, if it was drawn.
    order: int | None


@dataclass(frozen=True)
class Draft:
    """The numbers and level that the form holds."""

    level: str = rules.LEVELS[0]
    picks: Collection[int] = ()

    @property
    def paytable(self) -> pricing.Paytable | None:
        count = len(self.picks)
        return pricing.paytable(self.level, count) if 1 <= count <= rules.MAX_PICKS else None

    def tiles(self, drawn_for: rules.Ticket | None) -> list[Tile]:
        balls = drawn_for.balls if drawn_for else ()
        order = {ball: place for place, ball in enumerate(balls, start=1)}
        return [Tile(each, each in self.picks, order.get(each)) for each in rules.NUMBERS]


def one_in(chance: Fraction) -> str:
    return _("1 in %(count)s") % {"count": number(1 / chance)}


def short_chance(chance: Fraction) -> str:
    """A chance in the few characters that a cell of the board's paytable has room for."""
    if chance >= Fraction(1, 10_000):
        return percent(chance, 1 if chance >= Fraction(1, 100) else 2)
    if chance >= Fraction(1, 1_000_000):
        return _("1 in %(count)sk") % {"count": number(1 / chance / 1000)}
    return _("1 in %(count)sM") % {"count": number(1 / chance / 1_000_000)}
