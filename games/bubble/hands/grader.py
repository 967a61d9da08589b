"""Grades imported hands, about a second's worth at a time. Each result is saved as it comes."""

import time
from collections.abc import Iterator

from django.db import transaction
from django.db.models import F

from games.bubble.hands import stages
from games.bubble.hands.importing import hands_of
from games.bubble.hands.spots import setting_of
from games.bubble.models import ImportedHand, Question
from games.bubble.questions import grading
from games.poker.histories.decisions import LeftOut
from games.poker.pricing.decisions import profile_for
from games.table.models import Player
from games.text import InputError

SECONDS_PER_REQUEST = 1
MOST_PER_REQUEST = 100


def question_for(hand: ImportedHand) -> tuple[Question, str]:
    spot, format_name, missing = setting_of(hand)
    question = Question.priced(
        spot,
        profile_for(spot),
        player_id=hand.tournament.player_id,
        format=format_name,
        cards=hand.cards,
        currency="" if missing else hand.tournament.currency,
    )
    return question, missing


def still_waiting(hand: ImportedHand) -> ImportedHand | None:
    """The player may have changed a detail, or another tab graded it, while it was being solved."""
    if not stages.unchanged(hand.tournament).filter(is_staged=True).select_for_update().first():
        return None
    return ImportedHand.objects.filter(pk=hand.pk, estimate=hand.estimate, is_pending=True).first()


@transaction.atomic
def save_grade(hand: ImportedHand, question: Question, missing: str) -> None:
    if not (row := still_waiting(hand)):
        return
    if earlier := row.question:
        question.pk, question.public_id = earlier.pk, earlier.public_id
        question.due_at, question.streak = earlier.due_at, earlier.streak
    question.save()
    for attempt in question.attempts.all():
        attempt.loss_share = question.loss_share(attempt.answer)
        attempt.save(update_fields=["loss_share"])
    row.question, row.missing, row.is_pending = question, missing, False
    row.loss = grading.loss_of(hand.answer, question.gain)
    row.save(update_fields=["question", "missing", "is_pending", "loss"])


@transaction.atomic
def leave_out(hand: ImportedHand) -> None:
    if row := still_waiting(hand):
        row.is_pending, row.left_out = False, LeftOut.IMPOSSIBLE
        row.save(update_fields=["is_pending", "left_out"])


def grade(hand: ImportedHand) -> None:
    try:
        save_grade(hand, *question_for(hand))
    except InputError:
        leave_out(hand)


def work_for(player: Player) -> Iterator[None]:
    """Does it a piece at a time. Staging comes first, since it says which hands matter most."""
    waiting = hands_of(player).filter(is_pending=True)
    for tournament in player.tournaments.filter(is_staged=False)[:MOST_PER_REQUEST]:
        stages.stage(tournament)
        if waiting.filter(tournament__is_staged=False).exists():
            yield
    nearest_first = waiting.order_by(F("distance").asc(nulls_last=True), "-played_at")
    ready = nearest_first.filter(tournament__is_staged=True).select_related("tournament")
    for hand in ready.defer("record")[:MOST_PER_REQUEST]:
        grade(hand)
        yield


def grade_some(player: Player) -> None:
    deadline = time.monotonic() + SECONDS_PER_REQUEST
    for _ in work_for(player):
        if time.monotonic() > deadline:
            return
