"""Stores the hands that were read, each once."""

from itertools import groupby
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.bubble.models import ImportedHand, Question, Tournament
from games.poker.histories.decisions import Decision, find_decision
from games.poker.histories.hand import Hand
from games.table.models import Player
from games.text import InputError

MAX_STORED = 100_000
# Each batch is its own short transaction, so that nobody's bet waits for a long import.
BATCH = 200


def hands_of(player: Player) -> QuerySet[ImportedHand]:
    return ImportedHand.objects.filter(tournament__player=player)


def table_of(hand: Hand, decision: Decision) -> dict[str, Any]:
    return {
        "blinds": [hand.small_blind, hand.big_blind],
        "ante": hand.ante,
        "big_blind_ante": hand.big_blind_ante,
        "seats": [{"stack": seat.stack, "bounty": float(seat.bounty or 0)} for seat in hand.seats],
        "shover": decision.shover,
        "hero": hand.hero,
        "hand": hand.hero_cards,
    }


def row_for(tournament: Tournament, hand: Hand) -> ImportedHand:
    row = ImportedHand(
        tournament=tournament,
        number=hand.number,
        played_at=hand.played_at,
        cards=hand.hero_cards or "",
    )
    found = find_decision(hand)
    if isinstance(found, Decision):
        row.table, row.answer, row.is_pending = table_of(hand, found), found.answer, True
        row.names = [seat.name for seat in hand.seats]
    else:
        row.left_out = found
    return row


def store_tournament(player: Player, hands: list[Hand]) -> int:
    first = hands[0]
    defaults = {
        "currency": first.currency,
        "lists_bounties": any(seat.bounty for seat in first.seats),
    }
    same_number = {"room": first.room, "number": first.tournament}
    # An earlier release kept the runs of spaces in a name.
    stored = player.tournaments.filter(**same_number).values_list("name", flat=True)
    spellings = {" ".join(name.split()): name for name in stored}
    name = spellings.get(first.tournament_name, first.tournament_name)
    tournament, _ = player.tournaments.get_or_create(defaults=defaults, name=name, **same_number)
    known = set(tournament.hands.values_list("number", "played_at"))
    rows = [
        row_for(tournament, hand) for hand in hands if (hand.number, hand.played_at) not in known
    ]
    for start in range(0, len(rows), BATCH):
        ImportedHand.objects.bulk_create(rows[start : start + BATCH], ignore_conflicts=True)
    return len(rows)


def store(player: Player, hands: list[Hand]) -> int:
    """Returns how many of them were new."""
    if hands_of(player).count() + len(hands) > MAX_STORED:
        raise InputError("You can keep up to 100,000 hands. Delete some to make room.")

    def tournament_of(hand: Hand) -> tuple[str, ...]:
        return hand.room, hand.tournament, hand.tournament_name

    groups = groupby(sorted(hands, key=tournament_of), key=tournament_of)
    return sum(store_tournament(player, list(group)) for _, group in groups)


def delete(hands: QuerySet[ImportedHand]) -> None:
    """Delete hands, and the questions that were made from them."""
    while batch := list(hands.values_list("pk", "question")[:BATCH]):
        with transaction.atomic():
            ImportedHand.objects.filter(pk__in=[pk for pk, _ in batch]).delete()
            Question.objects.filter(pk__in=[question for _, question in batch if question]).delete()
