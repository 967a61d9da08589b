"""Grades imported hands, about a second's worth at a time. Each result is saved as it comes."""

import time
from collections.abc import Iterator

from django.db import transaction
from django.db.models import F

from games.bubble import labels
from games.bubble.hands import stages
from games.bubble.hands.importing import hands_of
from games.bubble.hands.spots import setting_of
from games.bubble.models import ImportedHand, Question
from games.bubble.questions import doubts
from games.poker.histories.decisions import LeftOut
from games.poker.pricing.decisions import price_decision
from games.poker.solver.solutions import equilibrium
from games.table.models import Player
from games.text import InputError

SECONDS_PER_REQUEST = 1
MOST_PER_REQUEST = 100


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
        attempt.loss_share = question.verdict.loss_share(attempt.answer)
        attempt.save(update_fields=["loss_share"])
    row.question, row.missing, row.is_pending = question, missing, False
    row.loss = question.verdict.cost(hand.answer)
    row.save(update_fields=["question", "missing", "is_pending", "loss"])


@transaction.atomic
def leave_out(hand: ImportedHand, reason: str) -> None:
    if row := still_waiting(hand):
        row.is_pending, row.left_out = False, reason
        row.save(update_fields=["is_pending", "left_out"])
        Question.objects.filter(pk=row.question_id or 0).update(due_at=None)


def grade(hand: ImportedHand) -> None:
    try:
        spot, format_name, missing = setting_of(hand)
        solved = equilibrium(spot)
        price = price_decision(spot, solved.profile)
    except InputError:
        return leave_out(hand, LeftOut.IMPOSSIBLE)
    if doubts.is_capped(price):
        return leave_out(hand, labels.CAPPED)
    if not solved.converged:
        return leave_out(hand, labels.UNCONVERGED)
    is_in_chips = missing or format_name == labels.IMPORTED_EARLY
    doubted = {} if is_in_chips else doubts.doubts_about(price, is_field_estimated=True)
    question = Question.priced(
        spot,
        solved.profile,
        doubts.verdict_of(spot, price.gain, doubted),
        player_id=hand.tournament.player_id,
        format=format_name,
        cards=hand.cards,
        currency="" if missing else hand.tournament.currency,
    )
    return save_grade(hand, question, missing)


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
