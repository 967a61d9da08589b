"""Missed questions come back, at growing intervals, until they have stuck."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.bubble import labels
from games.bubble.models import Attempt, Question
from games.bubble.study.attempts import attempt_at
from games.decisions.grading import Verdict
from games.table.errors import StaleError
from games.table.models import Player
from games.table.players.accounts import holding

AFTER_A_MISS = timedelta(minutes=10)
# After the first right answer, the second, and so on. One more, and the question is retired.
INTERVALS = [timedelta(days=days) for days in (1, 3, 7, 21)]


def queue(player: Player) -> QuerySet[Question]:
    """A hand that is priced in chips only is left out, and keeps its date for when it is not."""
    scheduled = player.questions.filter(due_at__isnull=False)
    return scheduled.exclude(format=labels.IMPORTED, currency="").order_by("due_at", "id")


def due(player: Player) -> QuerySet[Question]:
    return queue(player).filter(due_at__lte=timezone.now())


def add(player: Player, question_id: int) -> None:
    """One that is already scheduled keeps its date and its streak."""
    with holding(player.pk):
        player.questions.filter(pk=question_id, due_at=None).update(due_at=timezone.now(), streak=0)


def answer_again(question: Question, answer: str, verdict: Verdict) -> Attempt:
    with holding(question.player_id):
        question.refresh_from_db()
        # Answering moves the question into the future, so a second click finds it no longer due.
        if not question.is_due or question.is_chips_only:
            raise StaleError
        attempt = attempt_at(question, answer, verdict)
        question.streak = 0 if attempt.is_miss else question.streak + 1
        wait = [AFTER_A_MISS, *INTERVALS, None][question.streak]
        question.due_at = attempt.answered_at + wait if wait else None
        question.save(update_fields=["streak", "due_at"])
    return attempt


def put_first(player: Player, question_ids: Iterable[int]) -> None:
    first = queue(player).values_list("due_at", flat=True).first()
    front = min(first or timezone.now(), timezone.now()) - timedelta(seconds=1)
    player.questions.filter(pk__in=question_ids).update(due_at=front, streak=0)
