"""Grades imported hands, about a second's worth at a time. Each result is saved as it comes."""

import time
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from games.bubble import labels
from games.bubble.hands.importing import hands_of
from games.bubble.models import ImportedHand, Question, Tournament
from games.bubble.questions import grading
from games.bubble.questions.generator import EQUILIBRIUM
from games.poker.pricing.decisions import profile_for
from games.poker.tournament.spot import Spot
from games.table.models import Player
from games.text import InputError

SECONDS_PER_REQUEST = 1
CASH_SHARES = {"none": 0.5, "progressive": 0.5, "flat": 1}


class MissingError(Exception):
    """A prize-money price needs something that the player has not said. It is never guessed."""


@dataclass(frozen=True)
class Details:
    """What a history leaves out."""

    payouts: list[float] = field(default_factory=list)
    players_left: int | None = None
    average_stack: float | None = None
    knockouts: str = "none"
    average_bounty: float | None = None
    typed_as_cash_half: bool = False

    def whole(self, typed: float | None) -> float:
        if self.knockouts == "none":
            return 0
        if typed is None:
            raise MissingError("bounties")
        return typed * (2 if self.typed_as_cash_half and self.knockouts == "progressive" else 1)


def seats_for(hand: ImportedHand, details: Details) -> list[dict[str, float]]:
    seats: list[dict[str, float]] = hand.table["seats"]
    if hand.tournament.lists_bounties:
        return seats
    typed = hand.bounties or [details.average_bounty] * len(seats)
    return [seat | {"bounty": details.whole(each)} for seat, each in zip(seats, typed, strict=True)]


def others_for(hand: ImportedHand, details: Details) -> list[dict[str, float]]:
    """The chips in play never change, so one lobby reading serves for every hand."""
    seats = hand.table["seats"]
    count = (hand.players_left or details.players_left or len(seats)) - len(seats)
    if not count:
        return []
    in_play = (details.players_left or 0) * (details.average_stack or 0)
    elsewhere = in_play - sum(seat["stack"] for seat in seats)
    # This table holds every chip, to within the rounding of the average, so it is the only one.
    if hand.players_left is None and abs(elsewhere) <= (details.players_left or 0):
        return []
    if count < 0 or elsewhere < count * hand.table["blinds"][1] / 2:
        raise MissingError("field")
    return [
        {"stack": round(elsewhere / count), "bounty": details.whole(details.average_bounty)}
    ] * count


def full_spot(hand: ImportedHand) -> dict[str, Any]:
    details = Details(**hand.tournament.details)
    if not details.payouts:
        raise MissingError("details")
    return {
        **hand.table,
        "seats": seats_for(hand, details),
        "other_tables": others_for(hand, details),
        "payouts": details.payouts,
        "bounty_cash_share": CASH_SHARES[details.knockouts],
    }


def chip_spot(hand: ImportedHand) -> dict[str, Any]:
    """If the winner takes every big blind in play, a seat's value is its stack in big blinds."""
    seats = [{"stack": seat["stack"]} for seat in hand.table["seats"]]
    big_blinds = sum(seat["stack"] for seat in seats) / (hand.table["blinds"][1] or 1)
    return {**hand.table, "seats": seats, "payouts": [big_blinds]}


def question_for(hand: ImportedHand) -> tuple[Question, str]:
    try:
        data, missing = full_spot(hand), ""
    except MissingError as error:
        data, missing = chip_spot(hand), str(error)
    spot = Spot.from_dict(data)
    question = Question.priced(
        spot,
        profile_for(spot),
        player_id=hand.tournament.player_id,
        format=labels.IMPORTED,
        range_style=EQUILIBRIUM,
        cards=hand.cards,
        currency="" if missing else hand.tournament.currency,
    )
    return question, missing


@transaction.atomic
def save_grade(hand: ImportedHand, question: Question, missing: str) -> None:
    tournaments = Tournament.objects.select_for_update()
    # The player may have changed a detail, or another tab graded this, while it was being solved.
    is_current = tournaments.filter(
        pk=hand.tournament_id, revision=hand.tournament.revision
    ).first()
    row = ImportedHand.objects.filter(pk=hand.pk, is_pending=True).first() if is_current else None
    if row is None:
        return
    if earlier := row.question:
        question.pk, question.public_id = earlier.pk, earlier.public_id
        question.due_at = None if missing else earlier.due_at
    question.save()
    for attempt in question.attempts.all():
        attempt.loss_share = question.loss_share(attempt.answer)
        attempt.save(update_fields=["loss_share"])
    row.question, row.missing, row.is_pending = question, missing, False
    row.loss = grading.loss_of(hand.answer, question.gain)
    row.save()


def grade(hand: ImportedHand) -> None:
    try:
        save_grade(hand, *question_for(hand))
    except InputError:
        ImportedHand.objects.filter(pk=hand.pk).update(is_pending=False, left_out="impossible")
        Question.objects.filter(pk=hand.question_id or 0).update(due_at=None)


def pending(player: Player) -> QuerySet[ImportedHand]:
    return hands_of(player).filter(is_pending=True)


def grade_some(player: Player) -> None:
    deadline = time.monotonic() + SECONDS_PER_REQUEST
    # Tournaments whose details have been given come first, since theirs are the real grades.
    queue = (
        pending(player).select_related("tournament").order_by("-tournament__revision", "-played_at")
    )
    for hand in queue[:100]:
        grade(hand)
        if time.monotonic() > deadline:
            return


@transaction.atomic
def regrade(tournament: Tournament, hands: QuerySet[ImportedHand], **changes: Any) -> None:
    """Queue hands again, along with any changes to their tournament."""
    Tournament.objects.filter(pk=tournament.pk).update(revision=F("revision") + 1, **changes)
    hands.exclude(answer="").update(is_pending=True, left_out="")
