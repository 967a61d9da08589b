"""A whole hand, in the same terms whichever room dealt it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum, StrEnum
from typing import NamedTuple

from games.text import Phrase

# An `int`, unless the history itself splits a chip.
Chips = float


class Street(IntEnum):
    POSTING = 0
    PREFLOP = 1
    FLOP = 2
    TURN = 3
    RIVER = 4


class Verb(StrEnum):
    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    FOLDS = "folds"
    CHECKS = "checks"
    CALLS = "calls"
    BETS = "bets"  # Only from the flop on.
    RAISES = "raises"


POSTS = frozenset({Verb.ANTE, Verb.SMALL_BLIND, Verb.BIG_BLIND})


class SeatedPlayer(NamedTuple):
    name: str
    stack: Chips
    bounty: Decimal | None


class HandAction(NamedTuple):
    street: Street
    seat: int
    verb: Verb
    added: Chips
    total: Chips  # The seat's bet on this street so far. A blind counts, and an ante does not.
    is_all_in: bool


@dataclass(frozen=True, slots=True)
class Hand:
    room: str
    number: str
    tournament: str
    tournament_name: str
    played_at: str  # By the room's clock, as 2026-02-01 09:05:00. Empty if it gives no time.
    currency: str
    small_blind: Chips
    big_blind: Chips
    ante: Chips
    big_blind_ante: Chips
    seats: tuple[SeatedPlayer, ...]  # In order of action before the flop.
    hero: int | None
    actions: tuple[HandAction, ...]  # From the first ante to the river.
    board: tuple[str, ...]
    # These three have an entry for each seat.
    cards: tuple[str | None, ...]  # The hero's, and any others that the history shows.
    returned: tuple[Chips, ...]  # Bets that nobody called.
    collected: tuple[Chips, ...] | None  # None if the history does not share out the whole pot.

    @property
    def hero_cards(self) -> str | None:
        return None if self.hero is None else self.cards[self.hero]

    @property
    def preflop(self) -> tuple[HandAction, ...]:
        return tuple(action for action in self.actions if action.street == Street.PREFLOP)

    @property
    def final_stacks(self) -> tuple[Chips, ...] | None:
        if self.collected is None:
            return None
        stacks = [
            seat.stack + returned + collected
            for seat, returned, collected in zip(
                self.seats, self.returned, self.collected, strict=True
            )
        ]
        for action in self.actions:
            stacks[action.seat] -= action.added
        return tuple(round(stack, 2) for stack in stacks)


@dataclass(frozen=True, slots=True)
class Skipped:
    phrase: Phrase
    source: str = ""

    @property
    def reason(self) -> str:
        return str(self.phrase)
