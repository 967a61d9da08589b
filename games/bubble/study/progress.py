"""How a player's answers have gone, and where they lose most. Repeats are not counted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import groupby
from math import ceil
from statistics import fmean
from typing import Any, NamedTuple, Self

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.bubble import labels
from games.bubble.models import Attempt, ImportedHand
from games.bubble.questions import filters, grading
from games.table.charts import Chart, Series
from games.table.formatting import percent

MOST_POINTS = 40
SMALLEST_BLOCK = 5


class Answered(NamedTuple):
    """An answer with what is needed of its question, which is far lighter than the whole."""

    answer: str
    format: str
    kind: str
    depth: float
    covers: bool
    verdict: grading.Verdict

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        return cls(attempt.answer, *(getattr(attempt.question, name) for name in cls._fields[1:]))

    @property
    def is_miss(self) -> bool:
        return self.verdict.is_miss(self.answer)


@dataclass(frozen=True)
class Tally:
    name: str
    decisions: Sequence[Answered]

    @property
    def count(self) -> int:
        return len(self.decisions)

    @cached_property
    def misses(self) -> int:
        return sum(decision.is_miss for decision in self.decisions)

    @property
    def right(self) -> int:
        return self.count - self.misses

    @cached_property
    def counted(self) -> int:
        """Those that accuracy goes by."""
        return sum(decision.verdict.counts(decision.answer) for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        return 1 - self.misses / self.counted if self.counted else None

    @property
    def loss(self) -> float:
        return fmean(decision.verdict.loss_share(decision.answer) for decision in self.decisions)


def decisions_in(rows: QuerySet[Attempt] | QuerySet[ImportedHand]) -> list[Answered]:
    names = (*Answered._fields[1:-1], *(each.name for each in fields(grading.Verdict)))
    return [
        Answered(answer, source, kind, depth, covers, grading.Verdict(*verdict))
        for answer, source, kind, depth, covers, *verdict in rows.values_list(
            "answer", *(f"question__{name}" for name in names)
        )
    ]


def depth_name(decision: Answered) -> str:
    return str(labels.DEPTHS[filters.depth_band(decision.depth)])


def cover_name(decision: Answered) -> str:
    return _("You cover") if decision.covers else _("You are covered")


def side_name(decision: Answered) -> str:
    """The error that was there to be made."""
    is_all_in_right = decision.verdict.gain > 0
    return _("Too tight: all in was right") if is_all_in_right else _("Too loose: fold was right")


def tallies(decisions: Iterable[Answered], name_of: Callable[[Answered], str]) -> list[Tally]:
    settled = (decision for decision in decisions if not decision.verdict.depends_on)
    groups = groupby(sorted(settled, key=name_of), key=name_of)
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

    # A block of nothing but obvious answers has no miss in it.
    accuracies = [1 if block.accuracy is None else block.accuracy for block in blocks]
    return [
        chart(_("Accuracy"), _("Right answers"), accuracies, 0),
        chart(_("Average loss"), _("Share of stack value"), [block.loss for block in blocks], 2),
    ]
