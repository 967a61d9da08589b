"""Grades imported hands, about a second's worth at a time. Each result is saved as it comes."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db import DataError
from django.db.models import F, QuerySet

from games.bubble import labels
from games.bubble.models import Question
from games.decisions import doubts, grading
from games.hands import stages
from games.hands.importing import hands_of
from games.hands.models import ImportedHand, PlayedDecision, Tournament
from games.hands.records import hand_from
from games.hands.spots import setting_of
from games.poker.histories.decisions import LeftOut, decisions_in, why_left_out
from games.poker.pricing.decisions import price_decision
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


def save_decision(decision: PlayedDecision) -> None:
    """It takes the place of an earlier grade of that turn, whose reviews and date are kept."""
    question = decision.question
    assert question is not None
    earlier = decision.hand.decisions.filter(turn=decision.turn).first()
    if asked := earlier and earlier.question:
        question.pk, question.public_id = asked.pk, asked.public_id
        question.due_at = None if decision.is_estimate else asked.due_at
        question.streak = asked.streak
    question.save()
    decision.pk = earlier.pk if earlier else None
    decision.save()


def save_grades(hand: ImportedHand, decisions: list[PlayedDecision]) -> None:
    with holding(hand.tournament.player_id):
        if still_waiting(hand).update(is_pending=False, missing=hand.missing):
            for decision in decisions:
                save_decision(decision)


def leave_out(tournament: Tournament, hands: QuerySet[ImportedHand], reason: str) -> None:
    with holding(tournament.player_id):
        Question.objects.filter(pk__in=hands.values("decisions__question")).update(due_at=None)
        hands.update(is_pending=False, left_out=reason, missing="")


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


def decisions_of(hand: ImportedHand) -> list[PlayedDecision]:
    """Those in its record, and any other that is stored: a hand may have no record."""
    by_turn = {each.turn: each for each in hand.decisions.all()}
    for found in decisions_in(hand_from(hand.record)) if hand.record else []:
        played = {"turn": found.turn, "spot": found.spot, "option": found.answer}
        by_turn[found.turn] = PlayedDecision(hand=hand, **played)
    return list(by_turn.values())


def give_grade(decision: PlayedDecision) -> None:
    """It fills in the decision, and what its hand is missing. Nothing is saved."""
    hand = decision.hand
    spot, format_name, hand.missing = setting_of(decision)
    price = price_decision(spot)
    verdict = grading.verdict_of(price)
    if not price.converged:
        verdict = replace(verdict, is_estimate=True)
    if not (verdict.is_estimate or hand.missing or format_name == labels.IMPORTED_EARLY):
        verdict = replace(verdict, doubts=doubts.doubts_about(price, is_field_estimated=True))
    decision.question = Question.priced(
        spot,
        verdict,
        player_id=hand.tournament.player_id,
        format=format_name,
        cards=hand.cards,
        currency="" if hand.missing else hand.tournament.currency,
    )
    answer = price.name_of(decision.option)
    decision.answer, decision.position = answer, spot.positions[price.hero]
    decision.loss, decision.is_counted = verdict.cost(answer), verdict.counts(answer)
    decision.is_estimate = verdict.is_estimate


def solve_and_save(hand: ImportedHand) -> None:
    if not (decisions := decisions_of(hand)):
        reason = hand.record and why_left_out(hand_from(hand.record))
        return leave_out(hand.tournament, still_waiting(hand), reason or LeftOut.NO_DECISION)
    for decision in decisions:
        give_grade(decision)
    return save_grades(hand, decisions)


def work_for(player: Player) -> Iterator[None]:
    """Does it a piece at a time. Staging comes first, since it says which hands matter most."""
    waiting = hands_of(player).filter(is_pending=True)
    for tournament in player.tournaments.filter(is_staged=False)[:MOST_PER_REQUEST]:
        stage(tournament)
        if waiting.filter(tournament__is_staged=False).exists():
            yield
    nearest_first = waiting.order_by(F("distance").asc(nulls_last=True), "-played_at")
    ready = nearest_first.filter(tournament__is_staged=True).select_related("tournament")
    for hand in ready[:MOST_PER_REQUEST]:
        grade(hand)
        yield


def grade_some(player: Player) -> None:
    deadline = time.monotonic() + SECONDS_PER_REQUEST
    for _ in work_for(player):
        if time.monotonic() > deadline:
            return
