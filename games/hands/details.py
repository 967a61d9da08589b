"""What a history leaves out, as the player or a summary file has given it."""

import re
from dataclasses import dataclass, field
from typing import Any, Self

from games.hands.models import Tournament
from games.poker.histories.summaries import MOST_ENTRANTS, Summary
from games.poker.pasted.amounts import Amount
from games.poker.tournament.icm import MAX_PLAYERS
from games.poker.tournament.typical import typical_bounty, typical_prizes
from games.text import InputError

# With more than twice as many left as are paid, a chip is worth nearly the same to everyone.
FAR_FROM_THE_MONEY = 2
THREE_TABLES = 27
# Hardly any tournament pays more of its field than this.
MOST_PAID_SHARE = 0.2
# A lobby's pool and its prizes can differ a little, by rounding or by late entries.
POOL_MARGIN = 0.1
# The preset whose prizes are estimated from the entries and the pool.
TYPICAL = "typical"
LIST_BOUNTIES = ("PokerStars", "Winamax")
THREE_PARTS = re.compile(r"\d\D{0,2}\+\D{0,2}[\d.,]+\D{0,2}\+\D{0,2}\d")
MYSTERY = re.compile("(?i)myst|misteri")
REBUYS = re.compile(r"(?i)rebuy|add-?on|recompra|(?<![a-z])R ?[+&/] ?A\b|\+R\b")


class MissingError(Exception):
    """A price in money needs something that nobody has said."""


def usual_knockouts(tournament: Tournament) -> str:
    """Empty where the history cannot tell, so that the player is asked."""
    if MYSTERY.search(tournament.name):
        return "mystery"
    if tournament.lists_bounties:
        return "progressive"
    # PokerStars lists no flat bounty, but its buy-in then has three parts, as in $5+$5+$1.
    is_plain = tournament.room in LIST_BOUNTIES and not THREE_PARTS.search(tournament.name)
    return "none" if is_plain else ""


def check_currency(tournament: Tournament, prizes: list[Amount]) -> None:
    others = {prize.currency for prize in prizes} - {"", tournament.currency}
    if others and tournament.currency and not tournament.currency.isalpha():
        raise InputError(
            "These prizes are in %(other)s, and the tournament is in %(own)s. "
            "If they are right, leave their signs out.",
            other=min(others),
            own=tournament.currency,
        )


@dataclass(frozen=True)
class Details:
    payouts: list[float] = field(default_factory=list)
    are_prizes_typical: bool = False
    prize_pool: float | None = None
    one_table: bool = False
    entrants: int | None = None
    starting_stack: float | None = None
    # With the add-ons, in starting stacks. None where the name says that there were some.
    rebuys: int | None = 0
    place: int | None = None
    players_left: int | None = None
    average_stack: float | None = None
    knockouts: str = "none"
    starting_bounty: float | None = None
    typed_as_cash_half: bool = False
    # How many were left when mystery bounties began. By default, as many as are paid.
    bounties_from: int | None = None

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        """What the player typed comes before what a file said."""
        typed = {name: value for name, value in tournament.details.items() if value is not None}
        given: dict[str, Any] = {
            "knockouts": usual_knockouts(tournament),
            "rebuys": None if REBUYS.search(tournament.name) else 0,
        }
        return cls(**given | tournament.summary | typed)

    @property
    def stacks_bought(self) -> int | None:
        return self.entrants + self.rebuys if self.entrants and self.rebuys is not None else None

    @property
    def places_paid(self) -> int:
        """Where only the pool is known, this is the most that it is likely to be."""
        if self.payouts:
            return sum(prize > 0 for prize in self.payouts)
        return round((self.entrants or 0) * MOST_PAID_SHARE) if self.prize_pool else 0

    @property
    def typical_payouts(self) -> list[float]:
        """None without both the entries and the pool."""
        if not self.entrants or not self.prize_pool:
            return []
        is_progressive = self.knockouts == "progressive"
        return list(typical_prizes(self.entrants, self.prize_pool, is_progressive=is_progressive))

    def check_ladder(self, payouts: list[float]) -> None:
        """Only the top places may be given, so prizes that come to less than the pool are fine."""
        entries, pool = self.entrants, self.prize_pool
        if entries and (paid := sum(prize > 0 for prize in payouts)) > entries:
            raise InputError(
                "That pays %(paid)s places, and there were %(entries)s entries.",
                paid=paid,
                entries=entries,
            )
        if pool and sum(payouts) > pool * (1 + POOL_MARGIN):
            raise InputError("These prizes add up to more than the prize pool.")
        if pool and entries and payouts[0] * entries < pool * (1 - POOL_MARGIN):
            raise InputError("These prizes are too small for the prize pool and the entries.")

    def is_far(self, players_left: int) -> bool:
        near = max(FAR_FROM_THE_MONEY * self.places_paid, THREE_TABLES)
        return bool(self.places_paid) and players_left > min(near, MAX_PLAYERS)

    def distance(self, players_left: int | None) -> float | None:
        paid = self.places_paid
        return abs(players_left - paid - 1) / paid if paid and players_left else None

    def bounty_with(self, players_left: int) -> float:
        """A player's whole bounty, on average."""
        if self.knockouts == "none":
            return 0
        if self.starting_bounty is None or not self.knockouts:
            raise MissingError("bounties")
        if self.knockouts == "mystery":
            return self.mystery_bounty(self.starting_bounty, players_left)
        if self.knockouts == "flat":
            return self.starting_bounty
        grown = typical_bounty(self.starting_bounty, self.entrants or 0, players_left)
        return round(grown, 2) * (2 if self.typed_as_cash_half else 1)

    def mystery_bounty(self, from_each_entry: float, players_left: int) -> float:
        """If 200 entries put in $5 each, and bounties begin with 30 left, each is $33.33."""
        if not self.entrants:
            raise MissingError("bounties")
        stage = self.bounties_from or self.places_paid
        return round(from_each_entry * self.entrants / stage, 2) if players_left <= stage else 0


def are_bounties_listed(tournament: Tournament, details: Details) -> bool:
    """What a room shows on a head says nothing of a mystery bounty's worth."""
    return tournament.lists_bounties and details.knockouts != "mystery"


def needs_starting_bounty(tournament: Tournament, details: Details) -> bool:
    """Whether some hand has no bounties, since neither the room nor the player has given any."""
    if details.knockouts == "none" or are_bounties_listed(tournament, details):
        return False
    without = tournament.hands.filter(table__has_key="seats", bounties=[])
    return details.starting_bounty is None and without.exists()


def entries_in(summary: Summary) -> int:
    """Winamax counts a player once, but its pool shows how many stacks were bought."""
    if summary.room == "Winamax" and summary.prize_pool and any(summary.buy_in[:1]):
        entries = summary.prize_pool / summary.buy_in[0] - (summary.rebuys or 0)
        most = min(2 * summary.entrants, MOST_ENTRANTS)
        if entries == int(entries) and summary.entrants < entries < most:
            return int(entries)
    return summary.entrants


def details_in(summary: Summary) -> dict[str, Any]:
    is_listed = summary.room in LIST_BOUNTIES and not MYSTERY.search(summary.tournament_name)
    has_bounty = not is_listed and len(summary.buy_in) == 3
    found = {
        "payouts": sorted(map(float, summary.payouts), reverse=True),
        "prize_pool": float(summary.prize_pool or 0),
        "entrants": entries_in(summary),
        "place": summary.place,
        "rebuys": summary.rebuys,
        "starting_bounty": has_bounty and float(summary.buy_in[1]),
    }
    return {name: value for name, value in found.items() if value}
