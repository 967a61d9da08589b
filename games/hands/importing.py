"""Stores the hands and summaries that were read, each once."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from games.bubble.models import Question
from games.hands.details import details_in
from games.hands.models import ImportedHand, PlayedDecision, Tournament
from games.hands.records import record_of
from games.hands.stages import BATCH, changing, regrade
from games.hands.structures import apply_if_waiting
from games.poker.histories import decisions
from games.poker.histories.hand import Hand
from games.poker.histories.reading import Reading
from games.poker.histories.summaries import Summary
from games.table.models import Player
from games.table.players.accounts import holding
from games.text import InputError

MAX_STORED = 100_000


def hands_of(player: Player) -> QuerySet[ImportedHand]:
    return ImportedHand.objects.filter(tournament__player=player)


def row_for(tournament: Tournament, hand: Hand) -> ImportedHand:
    left_out = decisions.why_left_out(hand)
    return ImportedHand(
        tournament=tournament,
        number=hand.number,
        played_at=hand.played_at,
        cards=hand.hero_cards or "",
        record=record_of(hand),
        names=[seat.name for seat in hand.seats],
        table=decisions.without_payouts(decisions.table_of(hand)),
        left_out=left_out or "",
        is_pending=not left_out,
    )


def hero_of(tournament: Tournament) -> str:
    """By the hands that are stored already."""
    hand = tournament.hands.filter(table__has_key="hero").only("names", "table").first()
    return str(hand.names[hand.table["hero"]]) if hand and hand.names else ""


@dataclass
class Delivery:
    """What an import holds for one tournament, which may not have been saved yet."""

    tournament: Tournament
    summary: Summary | None = None
    new: list[Hand] = field(default_factory=list)

    def take_new(self, hands: list[Hand]) -> None:
        rows = self.tournament.hands.all() if self.tournament.pk else ImportedHand.objects.none()
        known = set(rows.values_list("number", "played_at"))
        self.new = [hand for hand in hands if (hand.number, hand.played_at) not in known]

    def saved_tournament(self) -> Tournament:
        if (own := self.tournament).pk:
            return own
        key = {"room": own.room, "number": own.number, "name": own.name}
        defaults = {"currency": own.currency}
        with holding(own.player_id):
            return own.player.tournaments.get_or_create(defaults=defaults, **key)[0]

    def save(self) -> None:
        if not (self.new or self.summary):
            return
        tournament = self.saved_tournament()
        if changes := self.changes_to(tournament):
            regrade(tournament, **changes)
            apply_if_waiting(tournament)
        for start in range(0, len(self.new), BATCH):
            rows = [row_for(tournament, hand) for hand in self.new[start : start + BATCH]]
            with changing(tournament):
                ImportedHand.objects.bulk_create(rows, ignore_conflicts=True)

    def changes_to(self, tournament: Tournament) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        if self.summary:
            changes["summary"] = tournament.summary | details_in(
                self.summary.for_hero(hero_of(tournament))
            )
        if self.new and not tournament.hands.exists():
            first = self.new[0]
            changes["name"] = first.tournament_name
            changes["lists_bounties"] = any(seat.bounty for seat in first.seats)
        return {name: new for name, new in changes.items() if new != getattr(tournament, name)}


def tournament_for(player: Player, source: Hand | Summary) -> Tournament:
    same_number = {"room": source.room, "number": source.tournament}
    stored = list(player.tournaments.filter(**same_number))
    for tournament in stored:
        if tournament.name == source.tournament_name:
            return tournament
    # A summary may not spell the name as the hands do.
    for tournament in stored:
        if isinstance(source, Summary) or not tournament.hands.exists():
            return tournament
    name = source.tournament_name
    return Tournament(player=player, name=name, currency=source.currency, **same_number)


class Import:
    """Sorted out before anything is saved, so that the limits count only what is new."""

    def __init__(self, player: Player, reading: Reading) -> None:
        self.player = player
        groups: defaultdict[tuple[str, ...], list[Hand]] = defaultdict(list)
        for hand in reading.hands:
            groups[hand.room, hand.tournament, hand.tournament_name].append(hand)
        summaries = {(each.room, each.tournament): each for each in reading.summaries}
        self.deliveries: list[Delivery] = []
        for (room, number, _), hands in groups.items():
            summary = summaries.pop((room, number), None)
            self.deliveries.append(Delivery(tournament_for(player, hands[0]), summary))
            self.deliveries[-1].take_new(hands)
        self.deliveries += [
            Delivery(tournament_for(player, each), each) for each in summaries.values()
        ]

    @property
    def new(self) -> int:
        return sum(len(each.new) for each in self.deliveries)

    @property
    def size(self) -> int:
        """A summary that comes without its hands takes the room of one."""
        return self.new + sum(not each.tournament.pk and not each.new for each in self.deliveries)

    def check_room(self) -> None:
        stored = hands_of(self.player).count() + self.player.tournaments.filter(hands=None).count()
        if self.size and stored + self.size > MAX_STORED:
            raise InputError("You can keep up to 100,000 hands. Delete some to make room.")

    def save(self) -> None:
        for delivery in self.deliveries:
            delivery.save()


def delete(player: Player, hands: QuerySet[ImportedHand], emptied: QuerySet[Tournament]) -> None:
    """Delete hands, the questions made from them, and any of those tournaments left with none."""
    is_done = False
    while not is_done:
        with holding(player.pk):
            batch = list(hands.values_list("pk", flat=True)[:BATCH])
            played = PlayedDecision.objects.filter(hand__in=batch)
            Question.objects.filter(pk__in=played.values("question")).delete()
            ImportedHand.objects.filter(pk__in=batch).delete()
            # With the last hands, so that an import which is adding to one stops there.
            if is_done := len(batch) < BATCH:
                emptied.filter(hands=None).delete()
