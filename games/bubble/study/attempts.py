"""Records a player's answers, in the quiz and in review."""

from django.core.exceptions import ValidationError
from django.db.models import Max, Min, QuerySet
from django.utils.translation import gettext as _

from games.bubble import labels
from games.bubble.models import Attempt, Question
from games.bubble.questions import grading
from games.table.models import Player


def attempt_at(question: Question, answer: str, serial: int | None = None) -> Attempt:
    if answer not in (question.kind, grading.FOLD):
        message = _("The answers to this question are %(all_in)s and %(fold)s.")
        names = {"all_in": labels.ANSWERS[question.kind], "fold": labels.ANSWERS[grading.FOLD]}
        raise ValidationError({"answer": message % names})
    attempt = question.graded(answer)
    attempt.serial = serial
    attempt.save()
    return attempt


def first_attempt_at(question: Question, answer: str, serial: int | None = None) -> None:
    """A miss puts the question in the review queue."""
    attempt = attempt_at(question, answer, serial)
    if attempt.is_miss:
        question.due_at = attempt.answered_at
        question.save(update_fields=["due_at"])


def first_attempts(player: Player) -> QuerySet[Attempt]:
    """The answers to dealt questions, oldest first, less any that were given in review."""
    dealt = player.attempts.filter(question__round__isnull=False)
    firsts = dealt.values("question").annotate(first=Min("pk")).values("first")
    return player.attempts.filter(pk__in=firsts).order_by("pk")


def answered_so_far(player: Player) -> int:
    return player.attempts.aggregate(last=Max("serial"))["last"] or 0
