"""The half of the calculator's form that describes the tournament: seats, prizes and rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.calculator import links
from games.decisions import amount_fields
from games.decisions.amount_fields import amount_field, list_field, payouts_from, plain
from games.decisions.labels import BOUNTY_MODELS
from games.poker.pasted.amounts import Amount, read_amount
from games.poker.pasted.currencies import currencies_in
from games.poker.pasted.players import PastedPlayer, read_bounties, read_players
from games.poker.pasted.prizes import read_prizes
from games.poker.tournament.icm import MAX_PLAYERS
from games.poker.tournament.spot import MAX_SEATS, WHOLE_POOL, Spot, position_names
from games.poker.tournament.typical import typical_stacks
from games.table.errors import invalid
from games.table.forms import ParsedField, WholeNumberField
from games.text import InputError

SEAT_NUMBERS = range(1, MAX_SEATS + 1)
ROW_FIELDS = [f"{name}{number}" for number in SEAT_NUMBERS for name in ("stack", "bounty")]

Player = dict[str, float]


def read_share(text: str) -> float:
    percent = read_amount(text).value
    if percent > 100 or (0 < percent < 1 and "%" not in text):
        raise InputError("The cash share is a percentage up to 100: for half, type 50.")
    return amount_fields.within_limits(percent / 100)


def closed_up(data: Mapping[str, str]) -> tuple[links.Fields, int]:
    """The data with no empty row between its seats, and how many rows that leaves."""
    rest = dict(data)
    rows = [(rest.pop(f"stack{row}", ""), rest.pop(f"bounty{row}", "")) for row in SEAT_NUMBERS]
    filled = [row for row in rows if "".join(row).strip()]
    for number, (stack, bounty) in enumerate(filled, start=1):
        rest |= {f"stack{number}": stack, f"bounty{number}": bounty}
    return rest, len(filled)


def with_bounties(stacks: list[float], bounties: list[float]) -> list[Player]:
    if len(bounties) <= 1:
        bounties = (bounties or [0]) * len(stacks)
    if len(bounties) != len(stacks):
        raise InputError(
            "There are %(stacks)s stacks but %(bounties)s bounties.",
            stacks=len(stacks),
            bounties=len(bounties),
        )
    return [{"stack": stack, "bounty": head} for stack, head in zip(stacks, bounties, strict=True)]


class TableForm(forms.Form):
    stacks = list_field(
        _("Stacks"),
        read_players,
        required=False,
        help_text=_("One player to a line, the blinds last. Names and bounties may come too."),
    )
    bounties = list_field(
        _("Bounties"),
        read_bounties,
        required=False,
        help_text=_("The whole bounty of each seat, or one for all."),
    )
    small_blind = amount_field(_("Small blind"), required=True)
    big_blind = amount_field(_("Big blind"), required=True)
    ante = amount_field(_("Ante"))
    big_blind_ante = amount_field(_("Big blind ante"))
    prizes = list_field(_("Prizes"), read_prizes, 3, help_text=amount_fields.PRIZES_HELP)
    prize_pool = amount_field(_("Prize pool"), help_text=_("Only for percentages."))
    prizes_are = forms.ChoiceField(
        label=_("Those prizes are"),
        choices=[(amount_fields.PERCENTAGES, _("Percentages")), (amount_fields.MONEY, _("Money"))],
        widget=forms.RadioSelect,
        required=False,
    )
    other_count = WholeNumberField(
        label=_("Players"), required=False, min_value=0, max_value=MAX_PLAYERS
    )
    other_average = ParsedField(
        read_amount,
        label=_("Average stack"),
        help_text=_("Their stacks are spread around it, as in a real field."),
        required=False,
    )
    other_stacks = list_field(
        _("Or their stacks"),
        read_players,
        rows=3,
        required=False,
        help_text=_("12 x 8000 is twelve of them."),
    )
    other_bounties = list_field(
        _("Their bounties"),
        read_bounties,
        rows=3,
        required=False,
        help_text=_("One each, or one for all."),
    )
    cash_share = ParsedField(read_share, label=_("Paid in cash, %"), required=False)
    bounty_model = forms.ChoiceField(
        label=_("Bounty model"), choices=list(BOUNTY_MODELS.items()), required=False
    )
    dead_blinds = forms.BooleanField(label=_("Posted blinds are dead money"), required=False)
    all_in_or_fold = forms.BooleanField(label=_("All in or fold only"), required=False)

    def __init__(self, query: Mapping[str, str]) -> None:
        data, count = closed_up(query)
        super().__init__(data)
        self.row_positions = position_names(count) if count > 1 else ["1"] * count
        self.asks_about_prizes = False
        for number, position in zip(SEAT_NUMBERS, self.row_names, strict=True):
            for name, label in (
                ("stack", _("%(position)s’s stack")),
                ("bounty", _("%(position)s’s bounty")),
            ):
                self.fields[f"{name}{number}"] = ParsedField(
                    read_amount, label=label % {"position": position}, required=False
                )

    @property
    def row_names(self) -> list[str]:
        return [*self.row_positions, *map(str, SEAT_NUMBERS[len(self.row_positions) :])]

    @property
    def seat_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "position": position,
                "fields": [self[f"stack{number}"], self[f"bounty{number}"]],
                "is_spare": number > max(len(self.row_positions), 2),
            }
            for number, position in enumerate(self.row_names, start=1)
        ]

    @property
    def currency(self) -> str:
        """With no sign, values are plain numbers."""
        return min(self.currencies, default="")

    @property
    def currencies(self) -> set[str]:
        rows = (f"bounty{number}" for number in SEAT_NUMBERS)
        names = ("prizes", "prize_pool", "bounties", "other_bounties", *rows)
        players = (*self.players_in("stacks"), *self.players_in("other_stacks"))
        columns = (player.bounty.currency for player in players if player.bounty)
        # A structure's name, in its JSON, may mention any currency.
        typed = (
            text for name in names if not (text := self.data.get(name, "")).lstrip().startswith("{")
        )
        return currencies_in(" ".join([*typed, *columns]))

    def players_in(self, field: str) -> list[PastedPlayer]:
        return self.cleaned_data.get(field) or []

    def listed_bounties(self, stacks_field: str, field: str) -> list[float]:
        """Those pasted beside the stacks, or else those in their own box."""
        column = [player.bounty for player in self.players_in(stacks_field) if player.bounty]
        if column and self.cleaned_data[field]:
            raise InputError("The list of stacks has bounties too. Give them in one place.")
        return list(map(plain, column or self.cleaned_data[field] or []))

    def typed_table(self, spot: Spot) -> links.Fields:
        """The table as it was typed, except that pasted lists have become rows."""
        typed = {name: self.data.get(name, "") for name in (*ROW_FIELDS, *TableForm.base_fields)}
        if typed["stacks"] or typed["bounties"]:
            typed |= dict.fromkeys(["stacks", "bounties", *ROW_FIELDS], "")
            typed |= links.seat_fields(spot, self.currency)
        return {"v": links.VERSION, **typed}

    @property
    def is_field_estimated(self) -> bool:
        return bool(self.cleaned_data["other_count"])

    @contextmanager
    def blaming(self, field: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise ValidationError({field: invalid(error)}) from error

    def chips(self, amount: Amount | None, field: str, owner: object) -> float:
        with self.blaming(field):
            if amount is None or not amount.value:
                raise InputError("%(name)s has no chips.", name=owner)
            return plain(amount, self.cleaned_data["big_blind"])

    def table_stacks(self) -> list[float]:
        listed = [player.stack for player in self.players_in("stacks")]
        count = len(listed or self.row_positions)
        with self.blaming("stacks" if listed else "stack1"):
            if not 2 <= count <= MAX_SEATS:
                raise InputError(
                    "A table has 2 to 10 stacks, and this lists %(count)s.", count=count
                )
        fields = ["stacks"] * count if listed else [f"stack{row}" for row in SEAT_NUMBERS[:count]]
        amounts = listed or [self.cleaned_data[field] for field in fields]
        return list(map(self.chips, amounts, fields, position_names(count)))

    def row_bounties(self) -> list[float]:
        rows = {f"bounty{row}": name for row, name in enumerate(self.row_positions, start=1)}
        if not any(self.cleaned_data[field] for field in rows):
            return []
        bounties = []
        for field, position in rows.items():
            with self.blaming(field):
                if self.cleaned_data[field] is None:
                    raise InputError(
                        "Give %(position)s’s bounty too, or 0 if there is none.", position=position
                    )
                bounties.append(plain(self.cleaned_data[field]))
        return bounties

    def seats(self) -> list[Player]:
        stacks = self.table_stacks()
        with self.blaming("bounties"):
            listed = self.listed_bounties("stacks", "bounties")
            return with_bounties(stacks, listed or self.row_bounties())

    def other_players(self, *, has_bounties: bool) -> list[Player]:
        count, average = self.cleaned_data["other_count"], self.cleaned_data["other_average"]
        listed = [player.stack for player in self.players_in("other_stacks")]
        with self.blaming("other_count"):
            if listed and (count or average):
                raise InputError(
                    "Give the other tables as a count and an average, or as stacks, not both."
                )
            if bool(count) != bool(average):
                raise InputError("The other tables need both a count and an average stack.")
        field, owner = "other_stacks" if listed else "other_average", _("A player at another table")
        stacks = [self.chips(each, field, owner) for each in listed or [average] * (count or 0)]
        if self.is_field_estimated:
            stacks = typical_stacks(len(stacks), stacks[0])
        with self.blaming("other_bounties"):
            bounties = self.listed_bounties("other_stacks", "other_bounties")
            if stacks and has_bounties and not bounties:
                raise InputError(
                    "Give the bounties at the other tables too, or 0 if there are none."
                )
            return with_bounties(stacks, bounties)

    def payouts(self, *, has_bounties: bool) -> list[float]:
        prizes, pool, meaning = map(self.cleaned_data.get, ("prizes", "prize_pool", "prizes_are"))
        with self.blaming("prizes"):
            if len(self.currencies) > 1:
                raise InputError(
                    "The prizes and bounties mix %(signs)s. Use one currency.",
                    signs=", ".join(sorted(self.currencies)),
                )
            try:
                return payouts_from(
                    prizes or [], pool, has_bounties=has_bounties, meaning=meaning or ""
                )
            except amount_fields.UnclearPrizesError:
                self.asks_about_prizes = True
                raise

    def table_data(self) -> dict[str, Any]:
        given = self.cleaned_data
        with self.blaming("big_blind"):
            if not given["big_blind"] or given["small_blind"] > given["big_blind"]:
                raise InputError(
                    "The big blind must be above 0, and no smaller than the small blind."
                )
        seats = self.seats()
        others = self.other_players(has_bounties=any(seat["bounty"] for seat in seats))
        return {
            **{
                key: given[key]
                for key in ("ante", "big_blind_ante", "dead_blinds", "all_in_or_fold")
            },
            "blinds": [given["small_blind"], given["big_blind"]],
            "seats": seats,
            "other_tables": others,
            "payouts": self.payouts(has_bounties=any(each["bounty"] for each in seats + others)),
            "bounty_model": given["bounty_model"] or WHOLE_POOL,
            "bounty_cash_share": given["cash_share"],
        }
