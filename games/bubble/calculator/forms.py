"""The calculator's form. Its fields are also a spot link's query, which must keep working."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.bubble.amount_fields import PRIZES_HELP, amount_field, list_field, payouts_from, plain
from games.poker.cards.ranges import parse_hand, parse_range
from games.poker.tournament import pasted
from games.poker.tournament.icm import MAX_PLAYERS
from games.poker.tournament.spot import MAX_SEATS, POSITIONS, WHOLE_POOL, Spot, position_names
from games.table.errors import invalid
from games.table.forms import ParsedField
from games.text import InputError

LINK_VERSION = "1"
SEAT_CHOICES = [(name, name) for name in POSITIONS]


def checked_range(text: str) -> str:
    parse_range(text)
    return text


def read_share(text: str) -> float:
    percent = pasted.read_amount(text).value
    if percent > 100 or (0 < percent < 1 and "%" not in text):
        raise InputError("The cash share is a percentage up to 100: for half, type 50.")
    return float(percent / 100)


class SpotForm(forms.Form):
    v = forms.Field(required=False, widget=forms.HiddenInput)
    stacks = list_field(
        _("Stacks"),
        rows=10,
        help_text=_("In order of action, the blinds last: 12,500 or 12.5k or 12bb."),
    )
    bounties = list_field(
        _("Bounties"),
        rows=10,
        required=False,
        help_text=_("The whole bounty of each seat, or one for all."),
    )
    small_blind = amount_field(_("Small blind"), required=True)
    big_blind = amount_field(_("Big blind"), required=True)
    ante = amount_field(_("Ante"))
    big_blind_ante = amount_field(_("Big blind ante"))
    prizes = list_field(_("Prizes"), pasted.read_prizes, help_text=PRIZES_HELP)
    prize_pool = amount_field(_("Prize pool"), help_text=_("Only for percentages."))
    other_count = forms.IntegerField(
        label=_("Players"), required=False, min_value=0, max_value=MAX_PLAYERS
    )
    other_average = ParsedField(pasted.read_amount, label=_("Average stack"), required=False)
    other_stacks = list_field(
        _("Or their stacks"), rows=3, required=False, help_text=_("12 x 8000 is twelve of them.")
    )
    other_bounties = list_field(
        _("Their bounties"), rows=3, required=False, help_text=_("One each, or one for all.")
    )
    shover = forms.ChoiceField(
        label=_("Shover"), required=False, choices=[("", _("Nobody yet")), *SEAT_CHOICES[:-1]]
    )
    hero = forms.ChoiceField(label=_("You"), choices=SEAT_CHOICES)
    hand = ParsedField(parse_hand, label=_("Your hand"))
    range = list_field(
        _("Shover’s range"),
        checked_range,
        rows=2,
        required=False,
        help_text=_("Leave it empty for the equilibrium range."),
    )
    bounty_model = forms.ChoiceField(
        label=_("Bounty model"), choices=list(labels.BOUNTY_MODELS.items()), required=False
    )
    cash_share = ParsedField(read_share, label=_("Paid in cash, %"), required=False)
    dead_blinds = forms.BooleanField(label=_("Posted blinds are dead money"), required=False)

    spot: Spot

    @property
    def currency(self) -> str:
        prizes = self.data.get("prizes", "")
        symbol = pasted.currency_in(
            prizes + self.data.get("prize_pool", "") + self.data.get("bounties", "")
        )
        return symbol or ("" if "%" in prizes else "$")

    @contextmanager
    def blaming(self, field: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise ValidationError({field: invalid(error)}) from error

    def clean(self) -> None:
        if self.data.get("v", LINK_VERSION) != LINK_VERSION:
            raise ValidationError(_("This link is in a format that this version cannot read."))
        if not self.errors:
            data = self.spot_data()
            with self.blaming("__all__"):
                self.spot = Spot.from_dict(data)

    def players(
        self, stacks: list[pasted.Amount], field: str, bounty_field: str
    ) -> list[dict[str, float]]:
        with self.blaming(field):
            chips = [plain(stack, self.cleaned_data["big_blind"]) for stack in stacks]
        with self.blaming(bounty_field):
            heads = list(map(plain, self.cleaned_data[bounty_field] or [])) or [0]
            if len(heads) not in (1, len(chips)):
                raise InputError(
                    "There are %(stacks)s stacks but %(bounties)s bounties.",
                    stacks=len(chips),
                    bounties=len(heads),
                )
        heads *= len(chips) if len(heads) == 1 else 1
        return [{"stack": stack, "bounty": head} for stack, head in zip(chips, heads, strict=True)]

    def other_players(self) -> list[dict[str, float]]:
        count, average, listed = (
            self.cleaned_data[f"other_{name}"] for name in ("count", "average", "stacks")
        )
        with self.blaming("other_count"):
            if listed and (count or average):
                raise InputError(
                    "Give the other tables as a count and an average, or as stacks, not both."
                )
            if bool(count) != bool(average):
                raise InputError("The other tables need both a count and an average stack.")
        stacks = listed or [average] * (count or 0)
        has_bounties = any(bounty.value for bounty in self.cleaned_data["bounties"] or [])
        with self.blaming("other_bounties"):
            if stacks and has_bounties and not self.cleaned_data["other_bounties"]:
                raise InputError(
                    "Give the bounties at the other tables too, or 0 if there are none."
                )
        return self.players(stacks, "other_stacks" if listed else "other_average", "other_bounties")

    def seat_index(self, field: str) -> int | None:
        names, name = position_names(len(self.cleaned_data["stacks"])), self.cleaned_data[field]
        with self.blaming(field):
            if name and name not in names:
                raise InputError("This table’s seats are %(seats)s.", seats=", ".join(names))
        return names.index(name) if name else None

    def spot_data(self) -> dict[str, Any]:
        given = self.cleaned_data
        with self.blaming("stacks"):
            if not 2 <= len(given["stacks"]) <= MAX_SEATS:
                raise InputError(
                    "A table has 2 to 10 stacks, and this lists %(count)s.",
                    count=len(given["stacks"]),
                )
        with self.blaming("hero"):
            if given["hero"] == "BB" and not given["shover"]:
                raise InputError(
                    "The big blind is never first in. Choose a shover, or another seat."
                )
        seats, others = self.players(given["stacks"], "stacks", "bounties"), self.other_players()
        has_bounties = any(player["bounty"] for player in seats + others)
        with self.blaming("prizes"):
            payouts = payouts_from(given["prizes"], given["prize_pool"], has_bounties=has_bounties)
        return {
            **{
                key: given[key]
                for key in ("ante", "big_blind_ante", "hand", "range", "dead_blinds")
            },
            "blinds": [given["small_blind"], given["big_blind"]],
            "seats": seats,
            "other_tables": others,
            "payouts": payouts,
            "shover": self.seat_index("shover"),
            "hero": self.seat_index("hero"),
            "bounty_model": given["bounty_model"] or WHOLE_POOL,
            "bounty_cash_share": given["cash_share"],
        }


def runs_of(amounts: list[float]) -> list[tuple[int, str]]:
    return [(len(list(run)), pasted.write_amount(amount)) for amount, run in groupby(amounts)]


def prize_lines(spot: Spot, currency: str) -> Iterator[str]:
    place = 1
    for count, amount in runs_of(list(spot.prizes)):
        places = f"{place}-{place + count - 1}" if count > 1 else place
        yield f"{places}: {currency}{amount}"
        place += count


def fields_for(spot: Spot, currency: str = "$") -> dict[str, str]:
    """What the form would hold for this spot."""

    def lines(amounts: list[float]) -> str:
        return "\n".join(map(pasted.write_amount, amounts)) if any(amounts) else ""

    def runs(amounts: list[float]) -> str:
        return (
            "\n".join(f"{count} x {amount}" for count, amount in runs_of(amounts))
            if any(amounts)
            else ""
        )

    fields = {
        "v": LINK_VERSION,
        "stacks": lines([seat.stack for seat in spot.seats]),
        "bounties": lines([seat.bounty for seat in spot.seats]),
        "small_blind": pasted.write_amount(spot.blinds[0]),
        "big_blind": pasted.write_amount(spot.big_blind),
        "ante": lines([spot.ante]),
        "big_blind_ante": lines([spot.big_blind_ante]),
        "prizes": "\n".join(prize_lines(spot, currency)),
        "other_stacks": runs([seat.stack for seat in spot.other_tables]),
        "other_bounties": runs([seat.bounty for seat in spot.other_tables])
        or "0" * bool(spot.bounties and spot.other_tables),
        "shover": "" if spot.shover is None else spot.positions[spot.shover],
        "hero": "" if spot.hero is None else spot.positions[spot.hero],
        "hand": spot.hand or "",
        "range": spot.range or "",
        "bounty_model": spot.bounty_model,
        "cash_share": f"{pasted.write_amount(round(spot.bounty_cash_share * 100, 10))}%",
        "dead_blinds": "on" * spot.dead_blinds,
    }
    return {name: text for name, text in fields.items() if text}


def link_to(spot: Spot, currency: str = "$") -> str:
    return f"{reverse('bubble:calculator')}?{urlencode(fields_for(spot, currency))}"
