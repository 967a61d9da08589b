"""The calculator's form: a table, what has happened at it, and the ranges that are held."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.utils import ErrorDict
from django.utils.translation import gettext_lazy as _

from games.calculator import links
from games.calculator.table_form import TableForm
from games.decisions.amount_fields import list_field, plain
from games.poker.cards.ranges import parse_hand, parse_range
from games.poker.pasted.amounts import Amount, read_amount, write_amount
from games.poker.tournament.betting import Action, Betting
from games.poker.tournament.spot import MAX_ACTIONS, MAX_HELD, POSITIONS, Held, Spot, check_decision
from games.table.forms import ParsedField
from games.text import InputError, excerpt

ACTION_FIELDS = ("actor", "to", "range")


def checked_range(text: str) -> str:
    parse_range(text)
    return text


def range_field(label: Any) -> ParsedField:
    return list_field(label, checked_range, rows=2, required=False)


def positions_in(hold_name: str) -> list[str]:
    return hold_name.split("-")[1:]


def hold_label(hold_name: str) -> str:
    *after, position = map(excerpt, positions_in(hold_name))
    label = _("%(position)s calls %(after)s") if after else _("%(position)s shoves")
    return label % {"position": position, "after": " + ".join(after)}


def checked_total(amount: Amount, seat: int, betting: Betting) -> float:
    total = plain(amount, betting.big_blind)
    least, whole = betting.bets[seat] + betting.owes(seat), betting.whole_stack(seat)
    if not least <= total < whole:
        raise InputError(
            "%(position)s’s bet is at least %(least)s and under %(whole)s. "
            "Leave it empty for all in.",
            position=betting.positions[seat],
            least=write_amount(least),
            whole=write_amount(whole),
        )
    return betting.move_to(seat, total).to


def with_shover_as_action(data: Mapping[str, str]) -> links.Fields:
    """`shover` and `range` are a link's short form of one all-in. The page has a row for it."""
    if data.get("actor1") or not (data.get("shover") or data.get("range")):
        return dict(data)
    return {**data, "actor1": data.get("shover", ""), "range1": data.get("range", "")}


class SpotForm(TableForm):
    hero = forms.CharField(label=_("You"))
    hand = ParsedField(parse_hand, label=_("Your hand"))
    hero_to = ParsedField(
        read_amount,
        label=_("Your call or raise, up to"),
        required=False,
        widget=forms.TextInput({"placeholder": _("The usual size")}),
    )

    spot: Spot

    def __init__(self, query: Mapping[str, str]) -> None:
        super().__init__(with_shover_as_action(query))
        self.fields["hero"].widget = self.seat_list("hero", _("Choose a seat"))
        self.left_out: list[str] = []
        numbers = range(1, MAX_ACTIONS + 1)
        used = [row for row in numbers for name in ACTION_FIELDS if self.data.get(f"{name}{row}")]
        self.action_numbers = numbers[: max(used, default=0) + 1]
        for number in self.action_numbers:
            self.add_action(number)
        self.hold_names = [
            name for name, text in self.data.items() if name.startswith(f"{links.HOLD}-") and text
        ]
        for name in self.hold_names:
            self.hold_field(name)

    def seat_list(self, field: str, blank: Any) -> forms.Select:
        """This table's seats, or any while a pasted list has yet to become rows. One that has been
        chosen stays on the list, for the error to point at."""
        seats = POSITIONS if self.data.get("stacks") else self.row_positions
        names = (name for name in POSITIONS if name in seats or name == self.data.get(field))
        choices = [("", blank), *((name, name) for name in names)]
        return forms.Select({"data-seats": True}, choices)

    def add_action(self, number: int) -> None:
        self.fields[f"actor{number}"] = forms.CharField(
            label=_("Seat"), required=False, widget=self.seat_list(f"actor{number}", _("Nobody"))
        )
        self.fields[f"to{number}"] = ParsedField(
            read_amount,
            label=_("Bets up to"),
            required=False,
            widget=forms.TextInput({"placeholder": _("All in")}),
        )
        self.fields[f"range{number}"] = range_field(_("With this range"))

    def hold_field(self, name: str) -> forms.BoundField:
        """Any decision can have one, so they are made as they are needed."""
        self.fields.setdefault(name, range_field(hold_label(name)))
        return self[name]

    @property
    def action_rows(self) -> list[dict[str, forms.BoundField]]:
        return [
            {name: self[f"{name}{number}"] for name in ACTION_FIELDS}
            for number in self.action_numbers
        ]

    @property
    def hold_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.hold_names]

    def clean(self) -> None:
        if self.data.get("v") != links.VERSION:
            raise ValidationError(_("This link is in a format that this version cannot read."))
        if self.errors:
            return
        with self.blaming("__all__"):
            table = Spot.from_dict(self.table_data())
            self.leave_out_later_actions(table)
            spot = self.with_hero(self.with_actions(table))
            self.spot = Spot.from_dict(self.with_holds(spot).to_dict())

    def seat_index(self, spot: Spot, field: str, position: str) -> int:
        with self.blaming(field):
            if position not in spot.positions:
                raise InputError(
                    "This table’s seats are %(seats)s.", seats=", ".join(spot.positions)
                )
        return spot.positions.index(position)

    def leave_out_later_actions(self, table: Spot) -> None:
        """Someone who moves "You" from BB to CO means that the SB has yet to act.

        Every action stays if the hand has come round to the hero again, or a range would be lost.
        """
        given, hero = self.cleaned_data, self.cleaned_data["hero"]
        later = table.positions[self.seat_index(table, "hero", hero) :]
        rows = [row for row in self.action_numbers if given[f"actor{row}"]]
        comes_round = any(given[f"actor{row}"] == hero and given[f"to{row}"] for row in rows[:-1])
        rows = [row for row in rows if given[f"actor{row}"] in later]
        if comes_round or any(given[f"range{row}"] for row in rows):
            return
        for row in rows:
            self.left_out.append(given[f"actor{row}"])
            given |= {f"actor{row}": "", f"to{row}": None}

    def with_actions(self, spot: Spot) -> Spot:
        for number in self.action_numbers:
            position, to, text = (self.cleaned_data[f"{name}{number}"] for name in ACTION_FIELDS)
            with self.blaming(f"actor{number}"):
                if position:
                    spot = replace(spot, actions=(*spot.actions, self.action(spot, number)))
                elif to or text:
                    raise InputError("Choose the seat that does this, or empty its bet and range.")
        return spot

    def action(self, spot: Spot, number: int) -> Action:
        position, to, text = (self.cleaned_data[f"{name}{number}"] for name in ACTION_FIELDS)
        seat = self.seat_index(spot, f"actor{number}", position)
        betting = replace(spot, hero=seat).betting
        if to is None:
            return Action(seat, all_in=True, range=text)
        with self.blaming(f"to{number}"):
            return Action(seat, to=checked_total(to, seat, betting), range=text)

    def with_hero(self, spot: Spot) -> Spot:
        position, to = self.cleaned_data["hero"], self.cleaned_data["hero_to"]
        hero = self.seat_index(spot, "hero", position)
        spot = replace(spot, hero=hero, hand=self.cleaned_data["hand"])
        with self.blaming("hero"):
            if position == "BB" and not spot.actions and not spot.betting_after(()).posted_all_in:
                raise InputError(
                    "The big blind is never first in. Choose a shover, or another seat."
                )
            betting = spot.betting
        with self.blaming("hero_to"):
            return replace(spot, hero_to=to and checked_total(to, hero, betting))

    def with_holds(self, spot: Spot) -> Spot:
        if len(self.hold_names) > MAX_HELD:
            raise InputError("Up to %(most)s ranges can be held.", most=MAX_HELD)
        holds = {}
        for name in filter(self.cleaned_data.get, self.hold_names):
            *after, seat = (self.seat_index(spot, name, each) for each in positions_in(name))
            holds[name] = Held(seat, self.cleaned_data[name], tuple(after))
        for name, held in holds.items():
            with self.blaming(name):
                check_decision(replace(spot, ranges=(held,)))
        return replace(spot, ranges=tuple(holds.values()))


class UncheckedSpotForm(SpotForm):
    """Shows what was typed while its answer is awaited. Checking it would be heavy work too."""

    def full_clean(self) -> None:
        self._errors = ErrorDict()
