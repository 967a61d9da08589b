"""Grades imported hands, about a second's worth at a time. Each result is saved as it comes."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DataError
from django.db.models import F, QuerySet

from games.bubble import labels
from games.bubble.hands import stages
from games.bubble.hands.importing import hands_of
from games.bubble.hands.spots import setting_of
from games.bubble.models import ImportedHand, Question, Tournament
from games.bubble.questions import doubts
from games.poker.histories.decisions import LeftOut
from games.poker.pricing.decisions import price_decision
from games.poker.solver.solutions import equilibrium
from games.table.models import Player
from games.table.players.accounts import holding
from games.text import InputError

logger = logging.getLogger(__name__)

SECONDS_PER_REQUEST = 1
MOST_PER_REQUEST = 100


def still_waiting(hand: ImportedHand) -> QuerySet[ImportedHand]:
    """Its row, unless a detail changed, or another tab graded or deleted it, during the solve."""
    tournament = stages.unchanged(hand.tournament).filter(is_staged=True)
    same = {"pk": hand.pk, "estimate": hand.estimate, "tournament__in": tournament}
    return ImportedHand.objects.filter(is_pending=True, **same)


def save_grade(hand: ImportedHand, question: Question, missing: str) -> None:
    verdict = question.verdict
    with holding(question.player_id):
        if not (row := still_waiting(hand).first()):
            return
        if earlier := row.question:
            question.pk, question.public_id = earlier.pk, earlier.public_id
            question.due_at, question.streak = earlier.due_at, earlier.streak
        question.save()
        for attempt in question.attempts.all():
            attempt.loss_share = verdict.loss_share(attempt.answer)
            attempt.save(update_fields=["loss_share"])
        row.question, row.missing, row.is_pending = question, missing, False
        row.loss, row.is_counted = verdict.cost(hand.answer), verdict.counts(hand.answer)
        row.save(update_fields=["question", "missing", "is_pending", "loss", "is_counted"])


def leave_out(tournament: Tournament, hands: QuerySet[ImportedHand], reason: str) -> None:
    with holding(tournament.player_id):
        Question.objects.filter(pk__in=hands.values("question")).update(due_at=None)
        hands.update(is_pending=False, left_out=reason, missing="", loss=None)


@contextmanager
def left_out_on_failure(tournament: Tournament, hands: QuerySet[ImportedHand]) -> Iterator[None]:
    """Or figures that the model cannot take would stay first in the queue, and stop the rest."""
    try:
        yield
    except (ArithmeticError, ValueError, DataError) as error:
        if not isinstance(error, InputError):
            logger.exception("Hands of tournament %s could not be graded.", tournament.pk)
        leave_out(tournament, hands, LeftOut.IMPOSSIBLE)


def stage(tournament: Tournament) -> None:
    with left_out_on_failure(tournament, tournament.hands.filter(is_pending=True)):
        stages.stage(tournament)


def grade(hand: ImportedHand) -> None:
    with left_out_on_failure(hand.tournament, still_waiting(hand)):
        solve_and_save(hand)


def solve_and_save(hand: ImportedHand) -> None:
    spot, format_name, missing = setting_of(hand)
    solved = equilibrium(spot)
    price = price_decision(spot, solved.profile)
    if doubts.is_capped(price):
        return leave_out(hand.tournament, still_waiting(hand), labels.CAPPED)
    if not solved.converged:
        return leave_out(hand.tournament, still_waiting(hand), labels.UNCONVERGED)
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
        stage(tournament)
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
