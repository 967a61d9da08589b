"""What a history says of one hand, by player's name, before any of it has been checked."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from games.poker.histories.hand import POSTS, Chips, SeatedPlayer, Street, Verb


class Heading(NamedTuple):
    room: str
    number: str
    tournament: str
    tournament_name: str
    played_at: str
    currency: str


class Move(NamedTuple):
    street: Street
    name: str
    verb: Verb | None  # None for an all-in that is not called a post, a call or a raise.
    added: Chips
    to: Chips  # A raise's total, which counts instead if the history gives it. Otherwise 0.


@dataclass
class Transcript:
    heading: Heading
    blinds: tuple[Chips, Chips] | None = None
    seats: dict[str, SeatedPlayer] = field(default_factory=dict)
    seat_numbers: dict[str, int] = field(default_factory=dict)
    button: int | None = None
    hero: str | None = None
    moves: list[Move] = field(default_factory=list)
    board: list[str] = field(default_factory=list)
    cards: dict[str, str] = field(default_factory=dict)
    returned: defaultdict[str, Chips] = field(default_factory=lambda: defaultdict(int))
    collected: defaultdict[str, Chips] = field(default_factory=lambda: defaultdict(int))
    pot: Chips | None = None
    # Whether the text stops at the pot's figure, which may then have lost its last digits.
    stops_at_pot: bool = False
    is_rounded: bool = False
    # Players' lines that no pattern matched. Most are harmless, such as "is sitting out".
    unread: list[str] = field(default_factory=list)

    def seat(self, number: int, player: SeatedPlayer) -> None:
        self.seats[player.name] = player
        self.seat_numbers[player.name] = number

    def add(self, street: Street, name: str, verb: Verb | None, added: Chips, to: Chips) -> None:
        """The verb settles whether it is a post: WPN can write the blinds after the deal."""
        if verb:
            street = Street.POSTING if verb in POSTS else max(street, Street.PREFLOP)
        self.moves.append(Move(street, name, verb, added, to))

    def deal_to_seat(self, name: str, cards: list[str]) -> None:
        """A room may give each card a line of its own."""
        earlier = self.cards.get(name, "") if len(cards) == 1 else ""
        self.cards[name] = earlier + "".join(cards)

    def deal_to_board(self, cards: list[str]) -> None:
        """Some rooms repeat the earlier cards on each street."""
        self.board = list(dict.fromkeys(self.board + cards))[:5]

    @property
    def slack(self) -> Chips:
        """How far its figures may be from adding up: not at all, unless the room rounds them."""
        if not self.is_rounded:
            return 0.001
        largest = max(player.stack for player in self.seats.values())
        # Each bet can lose a fraction of a chip, and only seven digits are kept.
        return sum(move.street > Street.POSTING for move in self.moves) + largest / 1e6
