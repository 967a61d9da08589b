from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from games.text import Phrase


class Entrant(NamedTuple):
    name: str
    stack: int
    bounty: Decimal | None


class Action(NamedTuple):
    seat: int
    verb: str  # folds, checks, calls or raises
    total: int  # All that the seat now has in the pot, besides antes.


@dataclass(frozen=True, slots=True)
class Hand:
    room: str
    number: str
    tournament: str
    tournament_name: str
    played_at: str  # As the room wrote it, in a form that sorts.
    currency: str
    small_blind: int
    big_blind: int
    ante: int
    big_blind_ante: int
    seats: tuple[Entrant, ...]  # In order of action before the flop.
    hero: int | None
    hero_cards: str | None
    preflop: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Skipped:
    phrase: Phrase
    source: str = ""

    @property
    def reason(self) -> str:
        return str(self.phrase)
