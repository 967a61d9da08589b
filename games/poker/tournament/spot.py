"""A tournament table at the start of a hand, checked so that a typo never passes silently."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import pairwise
from typing import Any, Self

from games.poker.cards.ranges import parse_hand
from games.poker.tournament.betting import Action, Betting, Decision
from games.poker.tournament.fields import (
    read_amount,
    read_amounts,
    read_index,
    read_list,
    read_object,
    read_range,
    read_switch,
    read_text,
)
from games.poker.tournament.icm import MAX_PAYOUTS, MAX_PLAYERS
from games.text import InputError, excerpt

WHOLE_POOL, ONE_HAND = BOUNTY_MODELS = ("whole-pool", "one-hand")
MAX_SEATS = 10
MAX_ACTIONS = 40
# A table of ten has 174 decisions.
MAX_HELD = 200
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


@dataclass(frozen=True)
class Held:
    """A range that one decision plays, whatever the solver would have it do."""

    seat: int
    range: str
    after: tuple[int, ...] = ()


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
    most_all_in: int = 2
    folded_cards: bool = False
    ranges: tuple[Held, ...] = ()
    actions: tuple[Action, ...] = ()

    @classmethod
    def from_dict(cls, data: object) -> Self:
        spot = cls.unchecked(data)
        check_table(spot)
        check_seats_named(spot)
        check_decision(spot)
        return spot

    @classmethod
    def unchecked(cls, data: object) -> Self:
        """Each value is read, but nothing checks that together they leave a decision to price."""
        given = read_object(data, "spot", cls)
        return cls(**{key: READERS[key](value, key) for key, value in given.items()})

    def to_dict(self) -> dict[str, Any]:
        """What `from_dict` reads, less every key that has its default."""
        data: dict[str, Any] = as_data(self)
        return data

    def at_a_real_table(self) -> Self:
        return replace(self, most_all_in=3, folded_cards=True)

    @property
    def is_simplified(self) -> bool:
        """Whether it has at most one caller, and forgets that folded hands held cards."""
        return self.most_all_in == 2 and not self.folded_cards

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
    def history(self) -> tuple[Action, ...]:
        """What came before the hero's decision, with `shover` and `range` written out."""
        if self.shover is None:
            return self.actions
        return (Action(self.shover, all_in=True, range=self.range),)

    @property
    def opening(self) -> tuple[Action, ...]:
        """The history up to its last limp, call or raise. From there on it is all in or fold."""
        small = [place for place, action in enumerate(self.actions, start=1) if not action.all_in]
        return self.actions[: max(small, default=0)]

    @property
    def decision(self) -> Decision:
        assert self.hero is not None
        return Decision(self.hero, tuple(action.seat for action in self.history if action.all_in))

    @property
    def held(self) -> dict[Decision, str]:
        posted = self.betting_after(()).posted_all_in
        held = {
            Decision(
                each.seat, tuple(seat for seat in each.after if seat not in posted)
            ): each.range
            for each in self.ranges
        }
        all_ins = [action for action in self.history if action.all_in]
        for place, action in enumerate(all_ins):
            if action.range is not None:
                held[Decision(action.seat, tuple(each.seat for each in all_ins[:place]))] = (
                    action.range
                )
        return held

    def betting_after(self, actions: Iterable[Action]) -> Betting:
        betting = Betting((seat.stack for seat in self.seats), self.positions)
        big_blind = len(self.seats) - 1
        for seat in range(len(self.seats)):
            betting.post(betting.antes, seat, self.ante)
        for seat, blind in zip((big_blind - 1, big_blind), self.blinds, strict=True):
            betting.post(betting.dead if self.dead_blinds else betting.bets, seat, blind)
        betting.post(betting.dead, big_blind, self.big_blind_ante)
        for action in actions:
            betting.play(action)
        return betting

    @property
    def betting(self) -> Betting:
        """As it stands at the hero's decision."""
        betting = self.betting_after(self.history)
        if self.hero is not None:
            betting.fold_round_to(self.hero)
        return betting


def as_data(value: Any) -> Any:
    if isinstance(value, tuple):
        return [as_data(item) for item in value]
    if not is_dataclass(value):
        return value
    given = {field.name: getattr(value, field.name) for field in fields(value)}
    defaults = {field.name: field.default for field in fields(value)}
    return {key: as_data(item) for key, item in given.items() if item != defaults[key]}


def read_seat(value: object, name: str) -> Seat:
    given = read_object(value, name, Seat)
    seat = Seat(**{key: read_amount(item, f"{name}.{key}") for key, item in given.items()})
    if not seat.stack:
        raise InputError("%(name)s has no chips.", name=name)
    return seat


def read_seats(value: object, name: str, fewest: int, most: int) -> tuple[Seat, ...]:
    return tuple(read_seat(*entry) for entry in read_list(value, name, fewest, most))


def read_model(value: object, name: str) -> str:
    model = read_text(value, name).strip().lower()
    if model not in BOUNTY_MODELS:
        raise InputError(
            "bounty_model is whole-pool or one-hand, not “%(value)s”.", value=excerpt(value)
        )
    return model


def read_most_all_in(value: object, name: str) -> int:
    if value not in (2, 3):
        raise InputError("most_all_in is 2 or 3.")
    return read_index(value, name)


def read_indexes(value: object, name: str) -> tuple[int, ...]:
    return tuple(read_index(*entry) for entry in read_list(value, name, 0, MAX_SEATS))


def read_entries(value: object, name: str, shape: Any, most: int) -> tuple[Any, ...]:
    def read_entry(entry: object, name: str) -> Any:
        given = read_object(entry, name, shape)
        return shape(**{key: READERS[key](item, f"{name}.{key}") for key, item in given.items()})

    return tuple(read_entry(*entry) for entry in read_list(value, name, 0, most))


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
    "most_all_in": read_most_all_in,
    "folded_cards": read_switch,
    "ranges": lambda value, name: read_entries(value, name, Held, MAX_HELD),
    "actions": lambda value, name: read_entries(value, name, Action, MAX_ACTIONS),
    "seat": read_index,
    "after": read_indexes,
    "all_in": read_switch,
    "to": read_amount,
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


def check_seats_named(spot: Spot) -> None:
    last = len(spot.seats) - 1
    named = [("shover", spot.shover), ("hero", spot.hero)]
    named += [("actions", action.seat) for action in spot.actions]
    named += [("ranges", seat) for held in spot.ranges for seat in (held.seat, *held.after)]
    for name, index in named:
        if index is not None and not 0 <= index <= last:
            raise InputError("%(name)s must be a seat from 0 to %(last)s.", name=name, last=last)
    if spot.shover == last:
        raise InputError("The big blind cannot be the shover: nobody acts after it.")
    if spot.shover is not None and spot.hero is not None and spot.hero <= spot.shover:
        raise InputError("The hero must act after the shover.")


def check_decision(spot: Spot) -> None:
    if spot.range is not None and spot.shover is None:
        raise InputError("A range needs a shover to hold it.")
    if spot.shover is not None and spot.actions:
        raise InputError("Give either a shover or actions. A shover is short for one all-in.")
    for action in spot.actions:
        if action.all_in == (action.to is not None) or not (action.all_in or action.range):
            raise InputError("An action has either all_in, or else both to and range.")
    check_room(spot, spot.betting_after(spot.opening), is_full_allowed=False)
    check_room(spot, spot.betting, is_full_allowed=spot.hero is None)


def check_room(spot: Spot, betting: Betting, *, is_full_allowed: bool) -> None:
    all_in = [*betting.posted_all_in, *betting.all_in]
    is_full = len(all_in) >= spot.most_all_in + is_full_allowed
    is_over = not is_full_allowed and len(betting.still_to_act) < 2 and all_in
    positions = ", ".join(spot.positions[seat] for seat in all_in)
    if is_over and not any(map(betting.owes, betting.still_to_act)):
        raise InputError(
            "With %(positions)s all in, nobody is left to act: no other seat has anything to call.",
            positions=positions,
        )
    if is_full:
        raise InputError(
            "With %(positions)s all in, nobody is left to act: this spot lets %(most)s be all in.",
            positions=positions,
            most=spot.most_all_in,
        )
