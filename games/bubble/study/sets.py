"""The run of questions that a player is in the middle of: a drill, or else a set of twenty."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Min, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.models import Attempt, Drill, Preferences, Question
from games.bubble.study import progress, reviews
from games.bubble.study.attempts import answered_so_far, needs_review
from games.table.models import Player
from games.table.players.accounts import holding

SET_SIZE, DRILL_SIZE = 20, 10
CHAPTER_SIZE, PASS_MARK = 5, 4


@dataclass(frozen=True)
class QuestionSet:
    attempts: QuerySet[Attempt]
    to_come: int
    drill: Drill | None = None

    @cached_property
    def tally(self) -> progress.Tally:
        return progress.Tally("", progress.decisions_in(self.attempts))

    @property
    def size(self) -> int:
        return self.tally.count + self.to_come

    @property
    def pips(self) -> list[str]:
        marks = ["is-wrong" if each.is_miss else "is-right" for each in self.tally.decisions]
        return marks + [""] * self.to_come

    @property
    def habits(self) -> list[progress.Tally]:
        return [each for each in progress.habits(self.tally.decisions) if each.misses]

    @property
    def has_passed(self) -> bool:
        return self.tally.right >= PASS_MARK

    @property
    def title(self) -> str:
        return str(labels.DRILLS.get(self.drill.name, "")) if self.drill else ""

    @cached_property
    def still_missed(self) -> list[int]:
        return still_missed(Question.objects.filter(attempts__in=self.attempts))


def twenty(player: Player, *, is_open: bool = False) -> QuestionSet:
    """The set that the question on the board belongs to."""
    answered = answered_so_far(player)
    before = max(answered + is_open - 1, 0) // SET_SIZE * SET_SIZE
    attempts = player.attempts.filter(serial__gt=before).order_by("serial")
    return QuestionSet(attempts, before + SET_SIZE - answered)


def answers_in(drill: Drill) -> QuerySet[Attempt]:
    since = Attempt.objects.filter(question__drill=drill, answered_at__gte=drill.started_at)
    firsts = since.values("question").annotate(first=Min("pk")).values("first")
    return Attempt.objects.filter(pk__in=firsts).order_by("pk")


def reviews_left(player: Player) -> QuerySet[Question]:
    """Those of the player's drill."""
    drill = drill_of(player)
    if drill is None:
        return Question.objects.none()
    return reviews.due(player).filter(drill=drill).exclude(attempts__in=answers_in(drill))


def set_of(drill: Drill) -> QuestionSet:
    waiting = drill.questions.filter(round__status="open").count() + drill.to_deal
    return QuestionSet(answers_in(drill), reviews_left(drill.player).count() + waiting, drill)


def set_with_review(question: Question) -> QuestionSet | None:
    """None for a question that has come back again since its drill asked it."""
    drill = drill_with(question)
    if drill is None:
        return None
    answers = question.attempts.filter(answered_at__gte=drill.started_at).count()
    return set_of(drill) if answers <= (0 if question.is_due else 1) else None


def drill_of(player: Player) -> Drill | None:
    return Drill.objects.filter(player=player).first()


def drill_with(question: Question) -> Drill | None:
    """Outside the player's lock, `question.drill` raises if another tab has just left the drill."""
    return Drill.objects.filter(questions=question).first() if question.drill_id else None


def dealing_drill(player: Player) -> Drill | None:
    """The player's drill, if it has a new question to come."""
    return Drill.objects.filter(player=player, to_deal__gt=0).first()


def start(
    player: Player, name: str, to_deal: int, filters: Any = (), to_review: Iterable[int] = ()
) -> None:
    fields = {"name": name, "to_deal": to_deal, "filters": dict(filters)}
    with holding(player.pk):
        drill, _ = Drill.objects.update_or_create(
            {**fields, "started_at": timezone.now()}, player=player
        )
        drill.questions.set(player.questions.filter(pk__in=to_review))


def leave_drill(player: Player) -> None:
    with holding(player.pk):
        Drill.objects.filter(player=player).delete()


def take_place(drill: Drill) -> Drill | None:
    """Count a new question, unless another tab has since finished the drill or begun another."""
    same = Drill.objects.filter(pk=drill.pk, started_at=drill.started_at)
    return same.get() if same.filter(to_deal__gt=0).update(to_deal=F("to_deal") - 1) else None


def withdraw(question: Question) -> None:
    """Take a question out of the queue unasked. Among today's ten, a new one takes its place."""
    with holding(question.player_id):
        if reviews_left(question.player).filter(pk=question.pk).exists():
            todays = Drill.objects.filter(player=question.player, name=labels.TODAY)
            todays.update(to_deal=F("to_deal") + 1)
        Question.objects.filter(pk=question.pk).update(due_at=None, streak=0)
    question.due_at = None


def start_today(player: Player) -> None:
    """The reviews that are due, and then new questions on the worst leak."""
    due = list(reviews.due(player).values_list("pk", flat=True)[:DRILL_SIZE])
    to_deal = DRILL_SIZE - len(due)
    leaks = progress.leaks(progress.decisions_of(player)) if to_deal else []
    start(player, labels.TODAY, to_deal, leaks[0].filters if leaks else {}, due)


def still_missed(questions: QuerySet[Question]) -> list[int]:
    """Those whose latest answer was a miss."""
    attempts = Attempt.objects.filter(question__in=questions)
    latest = {attempt.question_id: attempt for attempt in attempts.order_by("pk")}
    return [key for key, attempt in latest.items() if needs_review(attempt)]


def retry(player: Player, questions: QuerySet[Question]) -> None:
    with holding(player.pk):
        if misses := still_missed(questions):
            reviews.put_first(player, misses)
            start(player, labels.RETRY, 0, to_review=misses)


def note_a_pass(drill: Drill) -> None:
    if drill.name not in labels.DRILLS and set_of(drill).has_passed:
        saved, _ = Preferences.objects.get_or_create(player=drill.player)
        saved.passed = sorted({*saved.passed, drill.name})
        saved.save(update_fields=["passed"])
