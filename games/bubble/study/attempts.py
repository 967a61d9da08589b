"""Records a player's answers, in the quiz and in review."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db.models import Max, Min, QuerySet
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.bubble.models import Attempt, Question
from games.decisions import grading
from games.decisions.labels import ANSWERS
from games.table.models import Player


def check_answer(answer: str, offered: Sequence[str]) -> None:
    if answer not in offered:
        names = get_text_list([str(ANSWERS[each]) for each in offered], _("and"))
        message = _("The answers to this question are %(answers)s.") % {"answers": names}
        raise ValidationError({"answer": message})


def attempt_at(
    question: Question, answer: str, verdict: grading.Verdict, serial: int | None = None
) -> Attempt:
    check_answer(answer, verdict.answers)
    attempt = question.graded(answer, verdict)
    attempt.serial = serial
    attempt.save()
    return attempt


def needs_review(attempt: Attempt) -> bool:
    return attempt.is_miss and not attempt.verdict.is_estimate


def first_attempt_at(question: Question, answer: str, serial: int | None = None) -> None:
    """A miss puts the question in the review queue."""
    attempt = attempt_at(question, answer, question.verdict, serial)
    if needs_review(attempt):
        question.due_at = attempt.answered_at
        question.save(update_fields=["due_at"])


def first_attempts(player: Player) -> QuerySet[Attempt]:
    """The answers to dealt questions, oldest first, less any that were given in review."""
    dealt = player.attempts.filter(question__round__isnull=False)
    firsts = dealt.values("question").annotate(first=Min("pk")).values("first")
    return player.attempts.filter(pk__in=firsts).order_by("pk")


def answered_so_far(player: Player) -> int:
    return player.attempts.aggregate(last=Max("serial"))["last"] or 0
