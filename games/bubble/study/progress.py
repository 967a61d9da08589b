"""How a player's answers have gone, and where they lose most. Repeats are not counted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from math import ceil
from operator import attrgetter, itemgetter
from statistics import fmean
from typing import Any, NamedTuple, Self

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bubble import labels
from games.bubble.models import Attempt
from games.bubble.questions import filters, formats
from games.bubble.study.attempts import first_attempts
from games.decisions import grading
from games.decisions.explain.amounts import prize
from games.table.charts import Chart, Series
from games.table.models import Player

MOST_POINTS = 40
SMALLEST_BLOCK = 10
# Of each source, the latest so many are read.
MOST_DECISIONS = 5000
# One miss is no pattern.
FEWEST_MISSES, MOST_LEAKS = 2, 5
# A leak's share of misses is this much higher than in the rest of the player's play.
STANDS_OUT_BY = 0.2
FACTS = ("format", "currency", "situation", "depth", "covers")
# By the answer that was wrongly given.
HABITS = {
    grading.FOLD: gettext_lazy("Folding too much"),
    grading.CALL: gettext_lazy("Calling too much"),
    grading.RAISE: gettext_lazy("Raising too much"),
    grading.SHOVE: gettext_lazy("Shoving too much"),
}


class Answered(NamedTuple):
    """An answer's grade, worked out once for every tally, and what it is grouped by."""

    answer: str
    # Every answer that would have been a miss.
    wrong_answers: list[str]
    is_miss: bool
    is_counted: bool
    loss_share: float
    cost: float
    format: str
    currency: str
    situation: str
    depth: float
    covers: bool

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        facts = (getattr(attempt.question, name) for name in FACTS)
        return cls.graded(attempt.answer, attempt.verdict, facts)

    @classmethod
    def graded(cls, answer: str, verdict: grading.Verdict, facts: Iterable[Any]) -> Self:
        return cls(
            answer=answer,
            wrong_answers=verdict.misses,
            is_miss=verdict.is_miss(answer),
            is_counted=verdict.counts(answer),
            loss_share=verdict.loss_share(answer),
            cost=verdict.cost(answer),
            **dict(zip(FACTS, facts, strict=True)),
        )

    def as_a_test_of(self, habit: str) -> Self:
        """A miss of another kind is no sign of this habit."""
        return self if self.answer == habit else self._replace(is_miss=False, loss_share=0, cost=0)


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
    def miss_rate(self) -> float:
        return self.misses / self.count

    @property
    def loss(self) -> float:
        return fmean(decision.loss_share for decision in self.decisions)

    @property
    def cost_of_a_hundred(self) -> float:
        return 100 * fmean(decision.cost for decision in self.decisions)


# A decision, after the time at which it was made.
Dated = tuple[str, Answered]


def decisions_in(rows: QuerySet[Attempt]) -> list[Answered]:
    return [decision for _time, decision in dated(rows)]


def dated(rows: QuerySet[Any], time: str = "answered_at", figures: str = "figures") -> list[Dated]:
    """Each row has an `answer` and a `question`. Estimates are left out, and count in no total."""
    columns = rows.values_list(time, "answer", figures, *(f"question__{name}" for name in FACTS))
    return [
        (str(when), Answered.graded(answer, grading.Verdict(**given), facts))
        for when, answer, given, *facts in columns
        if not given["is_estimate"]
    ]


def dealt_decisions(player: Player) -> list[Dated]:
    """The quiz's and the endgame's."""
    return dated(first_attempts(player).reverse()[:MOST_DECISIONS])


# The hand review adds its own.
SOURCES: list[Callable[[Player], list[Dated]]] = [dealt_decisions]


def decisions_of(player: Player) -> list[Answered]:
    """Oldest first."""
    found = [each for source in SOURCES for each in source(player)]
    return [decision for _time, decision in sorted(found, key=itemgetter(0))]


def tests_of(habit: str, decisions: Iterable[Answered]) -> list[Answered]:
    """The decisions in which that answer was there to be wrongly given."""
    return [each.as_a_test_of(habit) for each in decisions if habit in each.wrong_answers]


def habits(decisions: Sequence[Answered]) -> list[Tally]:
    found = (Tally(str(name), tests_of(habit, decisions)) for habit, name in HABITS.items())
    return [tally for tally in found if tally.count]


def tallies(decisions: Iterable[Answered], name_of: Callable[[Answered], str]) -> list[Tally]:
    groups = groupby(sorted(decisions, key=name_of), key=name_of)
    return [Tally(name, list(group)) for name, group in groups]


class Leak(NamedTuple):
    habit: str
    # Of the kind of decision in which it shows.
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


def stands_out(tally: Tally, habit: str, others: Sequence[Answered]) -> bool:
    """From the same habit in other decisions, or where they never tested it, from any miss."""
    if tally.misses < FEWEST_MISSES or not others:
        return False
    rest = Tally("", tests_of(habit, others) or others)
    return tally.miss_rate >= rest.miss_rate + STANDS_OUT_BY


def leaks(decisions: Sequence[Answered]) -> list[Leak]:
    """Each is a habit in one kind of decision. Those that lose most on average come first."""
    found = []
    for way, (names, value_of) in WAYS.items():
        groups = {each.name: each.decisions for each in tallies(decisions, value_of)}
        for value in filter(names.__contains__, groups):
            others = [each for name, group in groups.items() if name != value for each in group]
            chosen = {"format": filters.ANY, way: value}
            for habit, title in HABITS.items():
                tally = Tally(value, tests_of(habit, groups[value]))
                if stands_out(tally, habit, others):
                    found.append(Leak(str(title), str(names[value]), tally, chosen))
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
