"""Places each hand in its tournament: how many were left, and how near the money that is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from django.db.models import F, QuerySet

from games.hands.details import Details
from games.hands.models import ImportedHand, Tournament
from games.hands.records import hand_from
from games.poker.histories.decisions import LeftOut
from games.poker.histories.summaries import MOST_ENTRANTS
from games.poker.tournament.field_size import TableSeen, by_average_stack, players_left
from games.table.players.accounts import holding

# A lobby rounds its average stack, so a table this near to holding every chip does hold them all.
ROUNDING = 0.06
# A reading of the lobby is taken to be from one of the hands if an estimate is within this ratio.
NEAR = 1.5
ROUND_STACK, LEVEL = 500, 0.2
# Each batch is its own short transaction, so that nobody's bet waits for a long tournament.
BATCH = 200


def in_order(hands: QuerySet[ImportedHand]) -> QuerySet[ImportedHand]:
    return hands.order_by("played_at", "pk")


def seated_hands(tournament: Tournament) -> QuerySet[ImportedHand]:
    return in_order(tournament.hands.filter(table__has_key="seats").defer("record", "names"))


@dataclass(frozen=True)
class TournamentRun:
    """The hands of one tournament that have their seats, oldest first."""

    hands: list[ImportedHand]

    @classmethod
    def through(cls, tournament: Tournament) -> Self:
        return cls(list(seated_hands(tournament)))

    @classmethod
    def ends_of(cls, tournament: Tournament) -> Self:
        """Its first and last hands, which are enough to tell whether the field is known."""
        hands = seated_hands(tournament)
        return cls(list(filter(None, [hands.first(), hands.last()])))

    @property
    def tables(self) -> list[TableSeen]:
        seatings = (hand.table["seats"] for hand in self.hands)
        return [TableSeen(len(seats), sum(seat["stack"] for seat in seats)) for seats in seatings]

    @property
    def most_chips_seen(self) -> float:
        return max((table.chips for table in self.tables), default=0)

    @property
    def starting_stack(self) -> float | None:
        """The hero's first, if it is round and the whole table still has about as much."""
        table: dict[str, Any] = self.hands[0].table if self.hands else {}
        stack = table["seats"][table["hero"]]["stack"] if "hero" in table else 0
        if not stack or stack % ROUND_STACK:
            return None
        is_level = all(abs(seat["stack"] / stack - 1) <= LEVEL for seat in table["seats"])
        return float(stack) if is_level else None

    def left_at_the_end(self, details: Details) -> int | None:
        """The finishing place tells this only if the last hand is the one that ended the run."""
        if not details.place or not self.hands or not self.hands[-1].record:
            return None
        last = hand_from(self.hands[-1].record)
        if last.hero is None or not (stacks := last.final_stacks):
            return None
        has_ended = stacks[last.hero] == (sum(stacks) if details.place == 1 else 0)
        return max(details.place, len(last.seats)) if has_ended else None

    def stated_chips(self, details: Details) -> float | None:
        """The chips in play, from the surest of the details that give them."""
        at_the_end = self.left_at_the_end(details)
        if at_the_end and at_the_end == self.tables[-1].seats:
            return self.most_chips_seen
        if details.players_left and details.average_stack:
            return details.players_left * details.average_stack
        if details.stacks_bought and (stack := details.starting_stack or self.starting_stack):
            return details.stacks_bought * stack
        return at_the_end and at_the_end * self.tables[-1].chips / self.tables[-1].seats

    def chips_in_play(self, details: Details) -> float | None:
        if details.one_table or not self.hands or not (stated := self.stated_chips(details)):
            return None
        seen = self.most_chips_seen
        return seen if seen >= stated * (1 - ROUNDING) else stated

    def known(self, details: Details, chips: float) -> dict[int, int]:
        tables, known = self.tables, {}
        typed = {at: hand.players_left for at, hand in enumerate(self.hands) if hand.players_left}
        if details.players_left and not typed:
            misses = np.abs(np.log(by_average_stack(tables, chips) / details.players_left))
            nearest = int(misses.argmin())
            if misses[nearest] <= np.log(NEAR) and tables[nearest].chips < chips:
                known[nearest] = details.players_left
        if at_the_end := self.left_at_the_end(details):
            known[len(tables) - 1] = at_the_end
        return known | typed

    def estimates(self, details: Details) -> list[int] | list[int | None]:
        if chips := self.chips_in_play(details):
            most = details.entrants or MOST_ENTRANTS
            return players_left(self.tables, chips, self.known(details, chips), most)
        if details.one_table:
            return [table.seats for table in self.tables]
        # With no chips for anyone else, all that can be used is that a table was the last one.
        pairs = zip(self.hands, self.tables, strict=True)
        return [table.seats if hand.players_left == table.seats else None for hand, table in pairs]


def unchanged(tournament: Tournament) -> QuerySet[Tournament]:
    """Its row, unless a detail has changed since it was read."""
    return Tournament.objects.filter(pk=tournament.pk, revision=tournament.revision)


def save_estimates(tournament: Tournament, hands: list[ImportedHand]) -> None:
    with holding(tournament.player_id):
        if unchanged(tournament).exists():
            ImportedHand.objects.bulk_update(hands, ["estimate", "distance"])
            queue(ImportedHand.objects.filter(pk__in=[hand.pk for hand in hands]))


def stage(tournament: Tournament) -> None:
    """Bring the estimates up to date, and queue each hand whose own has moved."""
    if tournament.is_staged:
        return
    run, details, moved = TournamentRun.through(tournament), Details.of(tournament), []
    for hand, estimate in zip(run.hands, run.estimates(details), strict=True):
        if (hand.estimate, hand.distance) != (estimate, details.distance(estimate)):
            hand.estimate, hand.distance = estimate, details.distance(estimate)
            moved.append(hand)
    for start in range(0, len(moved), BATCH):
        save_estimates(tournament, moved[start : start + BATCH])
    unchanged(tournament).update(is_staged=True, chips_in_play=run.chips_in_play(details))


def queue(hands: QuerySet[ImportedHand]) -> None:
    """Other details may mend a hand that could not be priced, but give none a decision."""
    hands.filter(left_out__in=["", LeftOut.IMPOSSIBLE]).update(is_pending=True, left_out="")


@contextmanager
def changing(tournament: Tournament, **changes: Any) -> Iterator[None]:
    """A transaction that leaves the tournament to be staged again, and voids grades on their way.

    It raises `DoesNotExist` if the tournament or its player has been deleted.
    """
    with holding(tournament.player_id):
        row = Tournament.objects.filter(pk=tournament.pk)
        if not row.update(revision=F("revision") + 1, is_staged=False, **changes):
            raise Tournament.DoesNotExist
        yield


def regrade(tournament: Tournament, **changes: Any) -> None:
    with changing(tournament, **changes):
        queue(tournament.hands.all())
