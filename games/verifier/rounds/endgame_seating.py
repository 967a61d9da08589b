"""Reads the table that an endgame hand was dealt at, from its receipt or from its plan."""

from math import floor
from typing import NamedTuple

from games.poker.tournament.spot import MAX_SEATS, Seat, Spot
from games.text import InputError
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

MAX_AMOUNT = 10**9


class Seating(NamedTuple):
    """Bounties and payouts are in cents."""

    table: str
    hand_number: int
    players: list[int]
    hero: int
    stacks: list[int]
    bounties: list[int]
    blinds: list[int]
    ante: int
    payouts: list[int]

    @property
    def spot(self) -> Spot:
        small, big = self.blinds
        seats = tuple(map(Seat, self.stacks))
        return Spot(blinds=(small, big), ante=self.ante, seats=seats, payouts=())


def as_object(value: object, key: str) -> Receipt:
    if not isinstance(value, dict):
        raise UnreadableError("“%(key)s” must be an object with keys and values.", key=key)
    return value


def as_cents(value: object, key: str) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value <= MAX_AMOUNT
    ):
        raise UnreadableError("“%(key)s” must be a number from 0 to a billion.", key=key)
    return floor(100 * value + 0.5)


def whole_numbers(source: Receipt, key: str) -> list[int]:
    return fields.items(source, key, fields.as_integer, MAX_SEATS)


def is_playable(seating: Seating) -> bool:
    count, blinds = len(seating.stacks), seating.blinds
    return (
        len(set(seating.players)) == len(seating.players) == count >= 2
        and 0 <= seating.hero < count
        and len(blinds) == 2
        and blinds[0] < blinds[1]
        and all(1 <= each <= MAX_AMOUNT for each in (*seating.stacks, *blinds, seating.hand_number))
        and 0 <= seating.ante <= MAX_AMOUNT
    )


def read_seating(source: Receipt) -> Seating:
    spot = as_object(fields.present(source, "spot"), "spot")
    seats = fields.items(spot, "seats", as_object, MAX_SEATS)
    seating = Seating(
        fields.word(source, "table"),
        fields.integer(source, "hand_number"),
        whole_numbers(source, "players"),
        fields.integer(source, "hero"),
        [fields.integer(seat, "stack") for seat in seats],
        [as_cents(seat.get("bounty", 0), "bounty") for seat in seats],
        whole_numbers(spot, "blinds"),
        fields.as_integer(spot.get("ante", 0), "ante"),
        fields.items(spot, "payouts", as_cents, MAX_SEATS),
    )
    if not is_playable(seating):
        raise InputError("No hand can be dealt with these players, stacks and blinds.")
    return seating
