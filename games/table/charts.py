"""Charts as SVG, each with the table of figures behind it.

Positions are percentages, so a chart fills any width while its labels keep their size.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.safestring import SafeString, mark_safe

from games.table.formatting import trimmed

MOST_TABLE_ROWS = 40
MOST_DOTS = 8


def round_ticks(low: float, high: float, *, whole: bool = False) -> list[float]:
    """A few round numbers that span `low` to `high`."""
    rough = (high - low or abs(high) or 1) / 4
    power = 10.0 ** floor(log10(rough))
    step = max(next(power * each for each in (1, 2, 5, 10) if power * each >= rough), whole)
    first = floor(low / step + 1e-9)
    return [count * step for count in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)]


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    style: str = "first"
    # With these, the series is the band that reaches from them up to `values`.
    lows: Sequence[float] = ()


@dataclass(frozen=True)
class Mark:
    """A point that links to a page. `kind` is what the legend calls its style."""

    x: float
    y: float
    style: str
    kind: str
    label: str
    address: str


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    y_label: str
    xs: Sequence[float]
    series: Sequence[Series]
    write: Callable[[float], str] = trimmed
    is_bars: bool = False
    marks: Sequence[Mark] = ()

    def __html__(self) -> SafeString:
        return mark_safe(render_to_string("table/_chart.html", {"chart": self}))

    __str__ = __html__

    @cached_property
    def levels(self) -> list[float]:
        values = [0, *(value for each in self.series for value in (*each.values, *each.lows))]
        return round_ticks(min(values), max(values))

    def across(self, x: float) -> float:
        margin = 0.5 if self.is_bars else 0
        span = self.xs[-1] - self.xs[0] + 2 * margin
        return 100 * (x - self.xs[0] + margin) / span if span else 50

    def down(self, y: float) -> float:
        return 100 * (self.levels[-1] - y) / (self.levels[-1] - self.levels[0])

    @property
    def y_ticks(self) -> list[tuple[str, str, bool]]:
        return [(f"{self.down(y):.2f}%", self.write(y), y == 0) for y in self.levels]

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        ticks = self.xs if self.is_bars else round_ticks(self.xs[0], self.xs[-1], whole=True)
        shown = (x for x in ticks if self.xs[0] <= x <= self.xs[-1])
        return [(f"{self.across(x):.2f}%", trimmed(x)) for x in shown]

    def points(self, values: Sequence[float]) -> list[str]:
        pairs = zip(self.xs, values, strict=False)
        return [f"{self.across(x):.2f},{self.down(y):.2f}" for x, y in pairs]

    def path(self, index: int, series: Series) -> str:
        if not self.is_bars:
            outline = self.points(series.values) + self.points(series.lows)[::-1]
            return "M" + " ".join(outline)
        width = 76 / len(self.xs) / len(self.series)
        offset, base = width * (index - len(self.series) / 2), self.down(0)
        return "".join(
            f"M{self.across(x) + offset:.2f},{base:.2f}"
            f"V{self.down(y):.2f}h{width * 0.92:.2f}V{base:.2f}z"
            for x, y in zip(self.xs, series.values, strict=True)
        )

    @property
    def shapes(self) -> list[tuple[Series, str]]:
        return [(each, self.path(index, each)) for index, each in enumerate(self.series)]

    @property
    def dots(self) -> list[tuple[Series, str, str]]:
        """The points of a short line, which alone would show little, or nothing."""
        if self.is_bars or len(self.xs) > MOST_DOTS:
            return []
        return [
            (each, f"{self.across(x):.2f}%", f"{self.down(y):.2f}%")
            for each in self.series
            if not each.lows
            for x, y in zip(self.xs, each.values, strict=True)
        ]

    @property
    def placed_marks(self) -> list[tuple[Mark, str, str]]:
        return [
            (mark, f"{self.across(mark.x):.2f}%", f"{self.down(mark.y):.2f}%")
            for mark in self.marks
        ]

    @property
    def legend(self) -> list[tuple[str, str]]:
        lines = [(each.style, each.name) for each in self.series] if len(self.series) > 1 else []
        return lines + sorted({(mark.style, mark.kind) for mark in self.marks})

    def cell(self, series: Series, index: int) -> str:
        top = self.write(series.values[index])
        return f"{self.write(series.lows[index])} … {top}" if series.lows else top

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        last = len(self.xs) - 1
        indexes = sorted({*range(0, last, ceil(len(self.xs) / MOST_TABLE_ROWS)), last})
        return [
            (trimmed(self.xs[i]), [self.cell(each, i) for each in self.series]) for i in indexes
        ]
