"""A tournament table at the start of a hand, checked so that a typo never passes silently."""

from collections.abc import Iterable, Mapping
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
MAX_HELD = 200
# Saved spots and receipts may hold these keys, which change nothing.
IGNORED_KEYS = ("most_all_in", "folded_cards")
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
    hero: int | None = None
    hand: str | None = None
    # A call or raise of this size is among the hero's options.
    hero_to: float | None = None
    bounty_model: str = WHOLE_POOL
    bounty_cash_share: float = 0.5
    dead_blinds: bool = False
    all_in_or_fold: bool = False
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
        given = read_object(written_out(data), "spot", cls)
        return cls(**{key: READERS[key](value, key) for key, value in given.items()})

    def to_dict(self) -> dict[str, Any]:
        """What `from_dict` reads, less every key that has its default."""
        data: dict[str, Any] = as_data(self)
        return data

    @property
    def table(self) -> Self:
        """Before anyone has acted, or been held to a range."""
        return replace(self, hero=None, hand=None, hero_to=None, ranges=(), actions=())

    @property
    def is_all_in_or_fold(self) -> bool:
        return self.all_in_or_fold or self.dead_blinds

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
    def opening(self) -> tuple[Action, ...]:
        """The actions up to the last limp, call or raise. `ranges` are held from there on."""
        small = [place for place, action in enumerate(self.actions, start=1) if not action.all_in]
        return self.actions[: max(small, default=0)]

    @property
    def decision(self) -> Decision:
        assert self.hero is not None
        return Decision(self.hero, tuple(action.seat for action in self.actions if action.all_in))

    @property
    def held(self) -> dict[Decision, str]:
        posted = self.betting_after(()).posted_all_in
        return {
            Decision(
                each.seat, tuple(seat for seat in each.after if seat not in posted)
            ): each.range
            for each in self.ranges
        }

    def betting_after(self, actions: Iterable[Action]) -> Betting:
        betting = Betting((seat.stack for seat in self.seats), self.positions, self.big_blind)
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
        betting = self.betting_after(self.actions)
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
    "hero": read_index,
    "hand": lambda value, name: parse_hand(read_text(value, name)),
    "hero_to": read_amount,
    "bounty_model": read_model,
    "bounty_cash_share": read_amount,
    "dead_blinds": read_switch,
    "all_in_or_fold": read_switch,
    "ranges": lambda value, name: read_entries(value, name, Held, MAX_HELD),
    "actions": lambda value, name: read_entries(value, name, Action, MAX_ACTIONS),
    "seat": read_index,
    "after": read_indexes,
    "all_in": read_switch,
    "to": read_amount,
    "range": read_range,
}


def written_out(data: object) -> object:
    """`shover` and `range` are short for one action.

    >>> written_out({"shover": 2, "range": "QQ+", "hero": 3})
    {'hero': 3, 'actions': [{'seat': 2, 'all_in': True, 'range': 'QQ+'}]}
    """
    if not isinstance(data, Mapping):
        return data
    keys = {key: value for key, value in data.items() if key not in IGNORED_KEYS}
    shover, text = keys.pop("shover", None), keys.pop("range", None)
    if shover is None:
        if text is not None:
            raise InputError("A range needs a shover to hold it.")
        return keys
    if keys.get("actions"):
        raise InputError("Give either a shover or actions. A shover is short for one all-in.")
    shove = {"seat": read_index(shover, "shover"), "all_in": True}
    given = {} if text is None else {"range": read_range(text, "range")}
    return keys | {"actions": [shove | given]}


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
    named = [("hero", spot.hero)]
    named += [("shover or actions", action.seat) for action in spot.actions]
    named += [("ranges", seat) for held in spot.ranges for seat in (held.seat, *held.after)]
    for name, index in named:
        if index is not None and not 0 <= index <= last:
            raise InputError("%(name)s must be a seat from 0 to %(last)s.", name=name, last=last)


def check_decision(spot: Spot) -> None:
    if any(action.all_in == (action.to is not None) for action in spot.actions):
        raise InputError("An action has either all_in or to.")
    posted, betting = spot.betting_after(()), spot.betting
    if len(posted.still_to_act) < 2 and not any(map(posted.owes, posted.still_to_act)):
        raise InputError(
            "With %(positions)s all in, nobody is left to act: no other seat has anything to call.",
            positions=", ".join(spot.positions[seat] for seat in posted.posted_all_in),
        )
    if spot.hero is not None and spot.hero_to is not None:
        betting.move_to(spot.hero, spot.hero_to)
    for seat, after in (each for each in spot.held if not can_come_up(spot, each)):
        raise InputError(
            "A range is held for %(position)s after [%(after)s], and this hand has no such "
            "decision.",
            position=spot.positions[seat],
            after=", ".join(spot.positions[other] for other in after),
        )


def can_come_up(spot: Spot, decision: Decision) -> bool:
    """By all-ins and folds after the spot's opening, or as one of the opening's own all-ins."""
    betting = spot.betting_after(spot.opening)
    seats, earlier = [*decision.after, decision.seat], list(betting.all_in)
    if seats[: len(earlier)] != earlier[: len(seats)]:
        return False
    try:
        for seat in seats[len(earlier) :]:
            betting.play(Action(seat, all_in=True))
    except InputError:
        return False
    return True
