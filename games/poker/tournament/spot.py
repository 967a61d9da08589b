"""A tournament table at the start of a hand, checked so that a typo never passes silently."""

import reprlib
from collections.abc import Mapping
from dataclasses import MISSING, asdict, dataclass, fields
from itertools import pairwise
from typing import Any, Self

from games.poker.cards.ranges import parse_hand, parse_range
from games.poker.tournament.icm import MAX_PAYOUTS, MAX_PLAYERS
from games.text import InputError, excerpt

WHOLE_POOL, ONE_HAND = BOUNTY_MODELS = ("whole-pool", "one-hand")
MAX_SEATS = 10
SMALLEST_AMOUNT = 1e-6
LARGEST_AMOUNT = 1e12
POSITIONS = ("UTG", "UTG+1", "UTG+2", "UTG+3", "LJ", "HJ", "CO", "BTN", "SB", "BB")


def position_names(seats: int) -> list[str]:
    """
    >>> position_names(6), position_names(3)
    (['UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB'], ['BTN', 'SB', 'BB'])
    """
    early = 0 if seats < 6 else max(1, seats - 6)
    return [*POSITIONS[:early], *POSITIONS[early - seats :]]


@dataclass(frozen=True)
class Seat:
    stack: float
    bounty: float = 0


@dataclass(frozen=True, kw_only=True)
class Spot:
    blinds: tuple[float, float]
    ante: float = 0
    big_blind_ante: float = 0
    seats: tuple[Seat, ...]
    other_tables: tuple[Seat, ...] = ()
    payouts: tuple[float, ...]
    shover: int | None = None
    hero: int | None = None
    hand: str | None = None
    range: str | None = None
    bounty_model: str = WHOLE_POOL
    bounty_cash_share: float = 0.5
    dead_blinds: bool = False

    @classmethod
    def from_dict(cls, data: object) -> Self:
        given = read_object(data, "spot", cls)
        spot = cls(**{key: READERS[key](value, key) for key, value in given.items()})
        check_table(spot)
        check_decision(spot)
        return spot

    def to_dict(self) -> dict[str, Any]:
        """What `from_dict` reads, less every key that has its default."""
        defaults = {field.name: field.default for field in fields(self)}
        data = {key: value for key, value in asdict(self).items() if value != defaults[key]}
        for key in data.keys() & {"seats", "other_tables"}:
            data[key] = [{name: amount for name, amount in s.items() if amount} for s in data[key]]
        return data | {"blinds": list(self.blinds), "payouts": list(self.payouts)}

    @property
    def big_blind(self) -> float:
        return self.blinds[1]

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.other_tables

    @property
    def chips(self) -> float:
        return sum(seat.stack for seat in self.everyone)

    @property
    def bounties(self) -> float:
        return sum(seat.bounty for seat in self.everyone)

    @property
    def prizes(self) -> tuple[float, ...]:
        """The payouts that are still to be won."""
        return self.payouts[: len(self.everyone)]

    @property
    def pool(self) -> float:
        return sum(self.prizes) + self.bounties

    @property
    def positions(self) -> list[str]:
        return position_names(len(self.seats))

    @property
    def antes(self) -> list[float]:
        return [self.ante] * (len(self.seats) - 1) + [self.ante + self.big_blind_ante]

    @property
    def posted_blinds(self) -> list[float]:
        return [0.0] * (len(self.seats) - 2) + list(self.blinds)


def read_object(value: object, name: str, shape: Any) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError("%(name)s must be an object with keys and values.", name=name)
    known = {field.name: field for field in fields(shape)}
    for key in value.keys() - known:
        raise InputError(
            "%(name)s has an unknown key, “%(key)s”. Its keys are %(known)s.",
            name=name,
            key=excerpt(key),
            known=", ".join(known),
        )
    given = {key: item for key, item in value.items() if item is not None}
    for key, field in known.items():
        if field.default is MISSING and key not in given:
            raise InputError("%(name)s needs the key “%(key)s”.", name=name, key=key)
    return given


def read_amount(value: object, name: str) -> float:
    amount = value if isinstance(value, int | float) and not isinstance(value, bool) else -1
    if amount == 0 or SMALLEST_AMOUNT <= amount <= LARGEST_AMOUNT:
        return int(amount) if amount == int(amount) else amount
    raise InputError(
        "%(name)s must be 0 or a number from 0.000001 to a trillion, not %(value)s.",
        name=name,
        value=excerpt(reprlib.repr(value)),
    )


def read_list(value: object, name: str, fewest: int, most: int) -> list[tuple[object, str]]:
    """Each item, with the name that a message about it would use."""
    if not isinstance(value, list | tuple):
        raise InputError("%(name)s must be a list.", name=name)
    if not fewest <= len(value) <= most:
        raise InputError(
            "%(name)s must have from %(fewest)s to %(most)s entries, not %(count)s.",
            name=name,
            fewest=fewest,
            most=most,
            count=len(value),
        )
    return [(item, f"{name}[{index}]") for index, item in enumerate(value)]


def read_amounts(value: object, name: str, fewest: int, most: int) -> tuple[float, ...]:
    return tuple(read_amount(*entry) for entry in read_list(value, name, fewest, most))


def read_seat(value: object, name: str) -> Seat:
    given = read_object(value, name, Seat)
    seat = Seat(**{key: read_amount(item, f"{name}.{key}") for key, item in given.items()})
    if not seat.stack:
        raise InputError("%(name)s has no chips.", name=name)
    return seat


def read_seats(value: object, name: str, fewest: int, most: int) -> tuple[Seat, ...]:
    return tuple(read_seat(*entry) for entry in read_list(value, name, fewest, most))


def read_index(value: object, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1 != 0:
        raise InputError("%(name)s must be a seat's index, counted from 0.", name=name)
    return int(value)


def read_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError("%(name)s must be text, in quotes.", name=name)
    return value


def read_range(value: object, name: str) -> str:
    text = read_text(value, name)
    parse_range(text)
    return text


def read_model(value: object, name: str) -> str:
    model = read_text(value, name).strip().lower()
    if model not in BOUNTY_MODELS:
        raise InputError(
            "bounty_model is whole-pool or one-hand, not “%(value)s”.", value=excerpt(value)
        )
    return model


def read_switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise InputError("%(name)s must be true or false.", name=name)
    return value


READERS: dict[str, Any] = {
    "blinds": lambda value, name: read_amounts(value, name, 2, 2),
    "ante": read_amount,
    "big_blind_ante": read_amount,
    "seats": lambda value, name: read_seats(value, name, 2, MAX_SEATS),
    "other_tables": lambda value, name: read_seats(value, name, 0, MAX_PLAYERS),
    "payouts": lambda value, name: read_amounts(value, name, 1, MAX_PAYOUTS),
    "shover": read_index,
    "hero": read_index,
    "hand": lambda value, name: parse_hand(read_text(value, name)),
    "range": read_range,
    "bounty_model": read_model,
    "bounty_cash_share": read_amount,
    "dead_blinds": read_switch,
}


def check_payouts(payouts: tuple[float, ...]) -> None:
    for place, (higher, lower) in enumerate(pairwise(payouts), start=2):
        if lower > higher:
            raise InputError(
                "Place %(place)s pays more than the place above it. List payouts from first down.",
                place=place,
            )
    if not any(payouts):
        raise InputError("The payouts hold no prize.")


def check_table(spot: Spot) -> None:
    check_payouts(spot.payouts)
    if not spot.big_blind or spot.blinds[0] > spot.big_blind:
        raise InputError("The big blind must be above 0, and no smaller than the small blind.")
    if len(spot.everyone) > MAX_PLAYERS:
        raise InputError(
            "A spot holds up to 1,000 players, and this has %(count)s.", count=len(spot.everyone)
        )
    if spot.bounty_cash_share > 1:
        raise InputError("bounty_cash_share is from 0 to 1.")
    for index, (seat, ante) in enumerate(zip(spot.seats, spot.antes, strict=True)):
        if seat.stack - ante <= spot.big_blind:
            raise InputError(
                "%(position)s (seat %(index)s) has no more than one big blind after antes. "
                "That makes side pots, which are outside this model.",
                position=spot.positions[index],
                index=index,
            )


def check_decision(spot: Spot) -> None:
    last = len(spot.seats) - 1
    for name, index in (("shover", spot.shover), ("hero", spot.hero)):
        if index is not None and not 0 <= index <= last:
            raise InputError("%(name)s must be a seat from 0 to %(last)s.", name=name, last=last)
    if spot.shover == last:
        raise InputError("The big blind cannot be the shover: nobody acts after it.")
    if spot.shover is not None and spot.hero is not None and spot.hero <= spot.shover:
        raise InputError("The hero must act after the shover.")
    if spot.range is not None and spot.shover is None:
        raise InputError("A range needs a shover to hold it.")
