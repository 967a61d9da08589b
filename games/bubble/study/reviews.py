"""Missed questions come back, at growing intervals, until they have stuck."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.bubble.models import Attempt, Question
from games.bubble.study.attempts import attempt_at
from games.table.errors import StaleError
from games.table.models import Player

AFTER_A_MISS = timedelta(minutes=10)
# After the first right answer, the second, and so on. One more, and the question is retired.
INTERVALS = [timedelta(days=days) for days in (1, 3, 7, 21)]


def queue(player: Player) -> QuerySet[Question]:
    return player.questions.filter(due_at__isnull=False).order_by("due_at", "id")


def due(player: Player) -> QuerySet[Question]:
    return queue(player).filter(due_at__lte=timezone.now())


@transaction.atomic
def answer_again(question_id: int, answer: str) -> Attempt:
    # The player's lock, which a deletion takes too.
    Player.objects.select_for_update(of=["self"]).get(questions=question_id, is_leaving=False)
    question = Question.objects.get(pk=question_id)
    # Answering moves the question into the future, so a second click finds it no longer due.
    if not question.is_due:
        raise StaleError
    attempt = attempt_at(question, answer)
    question.streak = 0 if attempt.is_miss else question.streak + 1
    wait = [AFTER_A_MISS, *INTERVALS, None][question.streak]
    question.due_at = attempt.answered_at + wait if wait else None
    question.save(update_fields=["streak", "due_at"])
    return attempt


def put_first(player: Player, question_ids: Iterable[int]) -> None:
    first = queue(player).values_list("due_at", flat=True).first()
    front = min(first or timezone.now(), timezone.now()) - timedelta(seconds=1)
    player.questions.filter(pk__in=question_ids).update(due_at=front, streak=0)
