"""What a player can say about a tournament."""

from collections.abc import Callable
from dataclasses import asdict, fields, replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.translation import gettext_lazy as _

from games.decisions.amount_fields import (
    PRIZES_HELP,
    amount_field,
    in_plain_digits,
    list_field,
    payouts_from,
)
from games.hands.details import (
    REBUYS,
    TYPICAL,
    Details,
    check_currency,
    needs_starting_bounty,
    usual_knockouts,
)
from games.hands.models import Tournament
from games.hands.stages import ROUNDING, TournamentRun
from games.hands.structures import prizes_in
from games.poker.histories.summaries import MOST_ENTRANTS
from games.poker.pasted.amounts import write_amount
from games.poker.pasted.prizes import read_prizes
from games.table.errors import invalid
from games.table.formatting import number
from games.table.forms import WholeNumberField
from games.text import InputError

MAX_STRUCTURES = 100
PRESETS = {
    TYPICAL: _("Typical prizes: an estimate from the entries and the pool"),
    "100%": _("Winner takes all"),
    "65% 35%": _("Two paid: 65, 35"),
    "50% 30% 20%": _("Three paid: 50, 30, 20"),
    "40% 30% 20% 10%": _("Four paid: 40, 30, 20, 10"),
    "5 x 20%": _("Double or nothing: five equal prizes"),
}
KNOCKOUTS = {
    "progressive": _("Progressive: half is paid"),
    "flat": _("Flat: all is paid"),
    "mystery": _("Mystery: drawn, from some stage on"),
    "none": _("No bounties"),
}
FIGURES = {"whole": _("The whole bounty"), "half": _("The cash half, as GGPoker shows it")}
CHOOSE = [("", _("Choose…"))]


def count_field(label: Any, least: int = 2, **options: Any) -> WholeNumberField:
    return WholeNumberField(
        label=label, min_value=least, max_value=MOST_ENTRANTS, required=False, **options
    )


def as_typed(details: Details) -> dict[str, Any]:
    return {
        "prizes": "\n".join(map(write_amount, details.payouts)),
        "prize_pool": write_amount(details.prize_pool) if details.prize_pool else "",
        "entrants": details.entrants or "",
        "place": details.place or "",
        "rebuys": details.rebuys or "",
    }


def initial_details(tournament: Tournament) -> dict[str, Any]:
    typed = {name: text for name, text in tournament.typed.items() if text}
    summary = Details(**tournament.summary)
    from_file = as_typed(summary)
    if summary.starting_bounty:
        bounty = write_amount(summary.starting_bounty)
        from_file |= {"starting_bounty": bounty, "figure": "whole"}
    if "preset" in typed:
        from_file["prizes"] = ""
    return {"knockouts": usual_knockouts(tournament), **from_file, **typed}


def refusals_of(check: Callable[[], None]) -> list[ValidationError]:
    try:
        check()
    except ValidationError as error:
        return [error]
    return []


class DetailsForm(forms.Form):
    prizes = list_field(_("Prizes"), read_prizes, required=False, help_text=PRIZES_HELP)
    preset = forms.ChoiceField(
        label=_("Or a preset"), choices=[*CHOOSE, *PRESETS.items()], required=False
    )
    prize_pool = amount_field(
        _("Prize pool"), help_text=_("Without the bounties. For percentages or a preset.")
    )
    one_table = forms.BooleanField(label=_("Everyone left was at my table"), required=False)
    entrants = count_field(_("Entries"))
    starting_stack = amount_field(_("Starting stack"))
    rebuys = count_field(
        _("Rebuys and add-ons"), least=0, help_text=_("Everyone’s, counted in starting stacks.")
    )
    players_left = count_field(_("Players left"))
    average_stack = amount_field(_("Average stack"))
    place = count_field(_("Your finishing place"), least=1)
    knockouts = forms.ChoiceField(
        label=_("Bounties"), choices=[*CHOOSE, *KNOCKOUTS.items()], required=False
    )
    starting_bounty = amount_field(
        _("Starting bounty"),
        help_text=_(
            "A progressive one is grown as the field shrinks. For a "
            "mystery one, give the part of a buy-in that goes to them."
        ),
    )
    bounties_from = count_field(
        _("Mystery bounties began with so many left"), help_text=_("If empty, as many as are paid.")
    )
    figure = forms.ChoiceField(
        label=_("That figure is"), choices=[*CHOOSE, *FIGURES.items()], required=False
    )
    save_as = forms.CharField(
        label=_("Save these prizes as"),
        help_text=_("Name them, and you can apply them to other tournaments."),
        max_length=60,
        required=False,
    )

    details: Details

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data and in_plain_digits(data), initial=initial_details(tournament))
        self.tournament, self.run = tournament, TournamentRun.through(tournament)
        if stack := self.run.starting_stack:
            self.initial.setdefault("starting_stack", write_amount(stack))
        if tournament.room != "GGPoker":
            del self.fields["figure"]

    @property
    def typed(self) -> dict[str, str]:
        texts = {name: str(self.data.get(name, "")).strip() for name in self.fields}
        return texts | {"one_table": "on" * self.cleaned_data["one_table"], "save_as": ""}

    def clean_save_as(self) -> str:
        name: str = self.cleaned_data["save_as"]
        saved = self.tournament.player.structures
        if name and saved.exclude(name=name).count() >= MAX_STRUCTURES:
            raise ValidationError(_("You can save up to 100 prize structures. Delete one first."))
        if any(each.typed != prizes_in(self.data) for each in saved.filter(name=name)):
            raise ValidationError(
                _("Other prizes have that name. Choose another, or delete those.")
            )
        return name

    def clean(self) -> None:
        for name, text in self.typed.items():
            if "\0" in text and name not in self.errors:
                self.add_error(name, ProhibitNullCharactersValidator.message)
        if self.errors:
            return
        given = self.cleaned_data
        named = {each.name: given[each.name] for each in fields(Details) if each.name in given}
        if given["rebuys"] is None and not REBUYS.search(self.tournament.name):
            named["rebuys"] = 0
        self.details = Details(
            **named,
            typed_as_cash_half=given.get("figure") == "half",
            are_prizes_typical=given["preset"] == TYPICAL,
        )
        # All at once, so that nobody is refused for one thing after another.
        errors = []
        for check in (self.check_field, self.check_hands, self.check_chips, self.check_bounties):
            errors += refusals_of(check)
        for error in errors + refusals_of(self.add_payouts):
            self.add_error(None, error)

    def add_payouts(self) -> None:
        self.details = replace(self.details, payouts=self.payouts())

    def check_field(self) -> None:
        details = self.details
        if bool(details.players_left) != bool(details.average_stack):
            message = _("Give both the players left and their average stack, or neither.")
            raise ValidationError({"players_left": message})
        if details.one_table and details.players_left:
            message = _("With everyone at your table, leave this empty, or else clear the box.")
            raise ValidationError({"players_left": message})
        if (
            details.entrants
            and max(details.place or 0, details.players_left or 0) > details.entrants
        ):
            message = _("That is fewer than your place, or than the players left.")
            raise ValidationError({"entrants": message})

    def check_hands(self) -> None:
        """Against the players left that were typed on the hands' own pages."""
        details = self.details
        for hand in (each for each in self.run.hands if each.players_left):
            left = hand.players_left or 0
            clashes = {
                "entrants": details.entrants and details.entrants < left,
                "place": details.place and details.place > left,
                "one_table": details.one_table and len(hand.table["seats"]) < left,
            }
            message = _("That does not fit the %(count)s left that you gave for hand %(number)s.")
            for name in filter(clashes.get, clashes):
                figures = {"count": number(left), "number": hand.number}
                raise ValidationError({name: message % figures})

    def check_one_table(self) -> None:
        """The starting stack may be only a guess, but a last table's chips never change."""
        details, tables = self.details, self.run.tables
        least, most = min(table.chips for table in tables), self.run.most_chips_seen
        in_play = (details.stacks_bought or 0) * (details.starting_stack or 0)
        is_one_of_many = least < most < in_play * (1 - ROUNDING)
        if is_one_of_many or (details.place or 0) > max(table.seats for table in tables):
            message = _(
                "By your place, or by the entries and the starting stack, there were other tables."
            )
            raise ValidationError({"one_table": message})

    def check_chips(self) -> None:
        if not self.run.hands:
            return
        if self.details.one_table:
            self.check_one_table()
            return
        stated, seen = self.run.stated_chips(self.details), self.run.most_chips_seen
        if not stated and self.details.entrants and not self.details.stacks_bought:
            message = _("Its name says that it had rebuys or add-ons. Give how many, or 0.")
            raise ValidationError({"rebuys": message})
        if not stated:
            message = _(
                "Give the entries and the starting stack, or a reading of the lobby, or else tick "
                "the box."
            )
            raise ValidationError({"entrants": message})
        if stated * (1 + ROUNDING) < seen:
            message = _("That makes fewer chips in play than the %(seen)s at your own table.")
            blamed = "average_stack" if self.details.average_stack else "entrants"
            raise ValidationError({blamed: message % {"seen": number(seen)}})

    def check_bounties(self) -> None:
        given, is_listed = self.cleaned_data, self.tournament.lists_bounties
        if not given["knockouts"]:
            raise ValidationError({"knockouts": _("Choose which kind there were, if any.")})
        if given["knockouts"] == "none" and is_listed:
            raise ValidationError({"knockouts": _("These hands do list bounties.")})
        start = self.details.starting_bounty
        if start and given["knockouts"] in ("progressive", "mystery") and not given["entrants"]:
            raise ValidationError({"entrants": _("The entries are needed to work the bounty out.")})
        if needs_starting_bounty(self.tournament, self.details):
            message = _("The history leaves the bounties out. Give the one that each began with.")
            raise ValidationError({"starting_bounty": message})
        if given["knockouts"] == "progressive" and given.get("figure") == "":
            raise ValidationError({"figure": _("Say which figure you typed.")})

    def payouts(self) -> list[float]:
        given = self.cleaned_data
        if bool(given["prizes"]) == bool(given["preset"]):
            raise ValidationError(
                {"prizes": _("Paste the prizes or choose a preset, one or the other.")}
            )
        if self.details.are_prizes_typical:
            return self.typical_payouts()
        prizes = given["prizes"] or read_prizes(given["preset"])
        if prizes[0].unit == "%" and not given["prize_pool"]:
            raise ValidationError({"prize_pool": _("Percentages and presets need the prize pool.")})
        try:
            check_currency(self.tournament, prizes)
            payouts = payouts_from(prizes, given["prize_pool"], has_bounties=False)
            self.details.check_ladder(payouts)
        except InputError as error:
            raise ValidationError({"prizes": invalid(error)}) from error
        return payouts

    def typical_payouts(self) -> list[float]:
        if payouts := self.details.typical_payouts:
            return payouts
        message = _("Typical prizes need the entries and the prize pool.")
        raise ValidationError({"prize_pool" if self.details.entrants else "entrants": message})

    def changes(self) -> dict[str, Any]:
        # Rebuys that were left empty can still come from a summary.
        details = asdict(self.details) | {"rebuys": self.cleaned_data["rebuys"]}
        return {"details": details, "typed": self.typed}
