"""How a player's answers have gone, and where they lose most. Repeats are not counted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.bubble import labels
from games.bubble.models import Attempt
from games.bubble.questions import filters, grading
from games.table.charts import Chart, Series
from games.table.formatting import percent

MOST_POINTS = 40
SMALLEST_BLOCK = 5


class Answered(NamedTuple):
    answer: str
    loss_share: float
    format: str
    kind: str
    depth: float
    covers: bool
    gain: float
    either_way: float

    @property
    def is_right(self) -> bool:
        return grading.band_of(self.loss_share, self.either_way) == grading.BEST


QUESTION_COLUMNS = [f"question__{name}" for name in Answered._fields[2:]]


@dataclass(frozen=True)
class Tally:
    name: str
    decisions: Sequence[Answered]

    @property
    def count(self) -> int:
        return len(self.decisions)

    @property
    def misses(self) -> int:
        return sum(not decision.is_right for decision in self.decisions)

    @property
    def right(self) -> int:
        return self.count - self.misses

    @property
    def accuracy(self) -> float:
        return self.right / self.count

    @property
    def loss(self) -> float:
        return fmean(decision.loss_share for decision in self.decisions)


def decisions_in(attempts: QuerySet[Attempt]) -> list[Answered]:
    rows = attempts.values_list("answer", "loss_share", *QUESTION_COLUMNS)
    return [Answered(*row) for row in rows]


def depth_name(decision: Answered) -> str:
    return str(labels.DEPTHS[filters.depth_band(decision.depth)])


def cover_name(decision: Answered) -> str:
    return _("You cover") if decision.covers else _("You are covered")


def side_name(decision: Answered) -> str:
    """The error that was there to be made."""
    return _("Too tight: all in was right") if decision.gain > 0 else _("Too loose: fold was right")


def tallies(decisions: Iterable[Answered], name_of: Callable[[Answered], str]) -> list[Tally]:
    groups = groupby(sorted(decisions, key=name_of), key=name_of)
    return sorted((Tally(name, list(group)) for name, group in groups), key=lambda each: -each.loss)


def leaks(decisions: Sequence[Answered]) -> dict[str, list[Tally]]:
    """Each way of splitting the decisions, costliest group first."""
    ways: dict[str, Callable[[Answered], str]] = {
        _("Format"): lambda decision: str(labels.SOURCES[decision.format]),
        _("Question"): lambda decision: str(labels.KINDS[decision.kind]),
        _("Effective stack"): depth_name,
        _("Who covers"): cover_name,
        _("Tight or loose"): side_name,
    }
    return {title: tallies(decisions, name_of) for title, name_of in ways.items()}


def charts(decisions: Sequence[Answered]) -> list[Chart]:
    size = max(ceil(len(decisions) / MOST_POINTS), SMALLEST_BLOCK)
    ends = sorted({*range(size, len(decisions), size), len(decisions)})
    blocks = [Tally("", decisions[max(end - size, 0) : end]) for end in ends]
    across = _("Questions answered, in blocks of %(size)s") % {"size": size}

    def chart(title: str, unit: str, values: list[float], places: int) -> Chart:
        write: Any = partial(percent, places=places)
        return Chart(title, across, unit, ends, [Series(title, values)], write)

    return [
        chart(_("Accuracy"), _("Right answers"), [block.accuracy for block in blocks], 0),
        chart(_("Average loss"), _("Share of stack value"), [block.loss for block in blocks], 2),
    ]
