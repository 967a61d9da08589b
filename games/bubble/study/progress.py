"""How a player's answers have gone, and where they lose most. Repeats are not counted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from math import ceil
from operator import attrgetter, itemgetter
from statistics import fmean
from typing import Any, NamedTuple, Self

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.bubble import labels
from games.bubble.explain.amounts import prize
from games.bubble.models import Attempt, ImportedHand
from games.bubble.questions import filters, formats, grading
from games.bubble.study.attempts import first_attempts
from games.table.charts import Chart, Series
from games.table.models import Player

MOST_POINTS = 40
SMALLEST_BLOCK = 10
# Of each of the two sources, the latest so many are read.
MOST_DECISIONS = 5000
# One miss is no pattern.
FEWEST_MISSES, MOST_LEAKS = 2, 5
FACTS = ("format", "currency", "situation", "depth", "covers")
FIGURES = ("gain", "stack_value", "either_way", "doubts")


class Answered(NamedTuple):
    """An answer's grade, worked out once for every tally, and what it is grouped by."""

    is_miss: bool
    is_counted: bool
    is_in_doubt: bool
    is_all_in_right: bool
    loss_share: float
    cost: float
    format: str
    currency: str
    situation: str
    depth: float
    covers: bool

    @classmethod
    def of(cls, answer: str, question: Mapping[str, Any]) -> Self:
        verdict = grading.Verdict(**{name: question[name] for name in FIGURES})
        return cls(
            is_miss=verdict.is_miss(answer),
            is_counted=verdict.counts(answer),
            is_in_doubt=bool(verdict.depends_on),
            is_all_in_right=verdict.gain > 0,
            loss_share=verdict.loss_share(answer),
            cost=verdict.cost(answer),
            **{name: question[name] for name in FACTS},
        )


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
        return sum(decision.is_counted for decision in self.decisions)

    @property
    def accuracy(self) -> float | None:
        return 1 - self.misses / self.counted if self.counted else None

    @property
    def loss(self) -> float:
        return fmean(decision.loss_share for decision in self.decisions)

    @property
    def cost_of_a_hundred(self) -> float:
        return 100 * fmean(decision.cost for decision in self.decisions)


def decisions_in(rows: QuerySet[Attempt] | QuerySet[ImportedHand]) -> list[Answered]:
    return [decision for _time, decision in dated(rows)]


def dated(rows: QuerySet[Attempt] | QuerySet[ImportedHand]) -> list[tuple[str, Answered]]:
    time = "answered_at" if rows.model is Attempt else "played_at"
    names = (*FACTS, *FIGURES)
    columns = rows.values_list(time, "answer", *(f"question__{name}" for name in names))
    return [
        (str(when), Answered.of(answer, dict(zip(names, question, strict=True))))
        for when, answer, *question in columns
    ]


def decisions_of(player: Player) -> list[Answered]:
    """Oldest first: the quiz, the endgame, and imported hands graded in money by solved ranges."""
    imported = ImportedHand.objects.filter(
        tournament__player=player, question__isnull=False, missing="", left_out="", is_assumed=False
    )
    sources = (first_attempts(player).reverse(), imported.order_by("-played_at"))
    both = [each for rows in sources for each in dated(rows[:MOST_DECISIONS])]
    return [decision for _time, decision in sorted(both, key=itemgetter(0))]


def side_name(decision: Answered) -> str:
    """The error that was there to be made."""
    if decision.is_all_in_right:
        return _("Too tight: all in was right")
    return _("Too loose: fold was right")


def tallies(decisions: Iterable[Answered], name_of: Callable[[Answered], str]) -> list[Tally]:
    settled = (decision for decision in decisions if not decision.is_in_doubt)
    groups = groupby(sorted(settled, key=name_of), key=name_of)
    return [Tally(name, list(group)) for name, group in groups]


class Leak(NamedTuple):
    name: str
    tally: Tally
    # What to ask the quiz for, to get more such questions.
    filters: dict[str, str]


# By filter: the names of its values, and the value that a decision has.
WAYS: dict[str, tuple[dict[str, Any], Callable[[Answered], str]]] = {
    "kind": (labels.KINDS, attrgetter("situation")),
    "depth": (labels.DEPTHS, lambda each: filters.depth_band(each.depth)),
    "cover": (labels.COVERS, lambda each: filters.COVERING if each.covers else filters.COVERED),
    "format": ({key: labels.FORMATS[key] for key in formats.TOURNAMENTS}, attrgetter("format")),
}


def leaks(decisions: Sequence[Answered]) -> list[Leak]:
    """The kinds of decision that lose most on average, the worst first."""
    found = [
        Leak(str(names[tally.name]), tally, {"format": filters.ANY, way: tally.name})
        for way, (names, value_of) in WAYS.items()
        for tally in tallies(decisions, value_of)
        if tally.name in names and tally.misses >= FEWEST_MISSES
    ]
    return sorted(found, key=lambda leak: -leak.tally.loss)[:MOST_LEAKS]


def chart_of(decisions: Sequence[Answered], currency: str) -> Chart:
    size = max(ceil(len(decisions) / MOST_POINTS), SMALLEST_BLOCK)
    ends = sorted({*range(size, len(decisions), size), len(decisions)})
    losses = [Tally("", decisions[max(end - size, 0) : end]).cost_of_a_hundred for end in ends]
    title = _("Money lost in a hundred decisions")
    across = _("Decisions, in blocks of %(size)s") % {"size": size}
    write = partial(prize, currency=currency)
    return Chart(title, across, _("Money"), ends, [Series(title, losses)], write)


def by_currency(decisions: Sequence[Answered]) -> list[tuple[str, Tally, Chart]]:
    """Dollars and euros are never added together."""
    currencies = sorted({each.currency for each in decisions if each.currency})
    groups = {key: [each for each in decisions if each.currency == key] for key in currencies}
    return [(key, Tally(key, group), chart_of(group, key)) for key, group in groups.items()]
