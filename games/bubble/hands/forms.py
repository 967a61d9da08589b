from dataclasses import asdict
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.bubble.amount_fields import PRIZES_HELP, amount_field, list_field, payouts_from, plain
from games.bubble.hands.grader import Details
from games.bubble.models import ImportedHand, Tournament
from games.poker.tournament import pasted
from games.poker.tournament.icm import MAX_PLAYERS
from games.table.errors import invalid
from games.table.formatting import number
from games.table.forms import ParsedField, WholeNumberField
from games.text import InputError

PRESETS = {
    "100%": _("Winner takes all"),
    "65% 35%": _("Two paid: 65, 35"),
    "50% 30% 20%": _("Three paid: 50, 30, 20"),
    "40% 30% 20% 10%": _("Four paid: 40, 30, 20, 10"),
    "5 x 20%": _("Double or nothing: five equal prizes"),
}
KNOCKOUTS = {
    "progressive": _("Progressive: half is paid"),
    "flat": _("Flat: all is paid"),
    "none": _("No bounties"),
}
FIGURES = {"whole": _("The whole bounty"), "half": _("The cash half, as GGPoker shows it")}
CHOOSE = [("", _("Choose…"))]


def players_field(**options: Any) -> WholeNumberField:
    return WholeNumberField(
        label=_("Players left"), min_value=2, max_value=MAX_PLAYERS, required=False, **options
    )


class DetailsForm(forms.Form):
    prizes = list_field(_("Prizes"), pasted.read_prizes, required=False, help_text=PRIZES_HELP)
    preset = forms.ChoiceField(
        label=_("Or a preset"), choices=[*CHOOSE, *PRESETS.items()], required=False
    )
    prize_pool = amount_field(_("Prize pool"), help_text=_("Only for percentages."))
    one_table = forms.BooleanField(label=_("Everyone left was at my table"), required=False)
    players_left = players_field(help_text=_("You can change it for any hand."))
    average_stack = amount_field(
        _("Average stack"), help_text=_("As in the lobby, with that many left.")
    )
    knockouts = forms.ChoiceField(label=_("Bounties"), choices=[*CHOOSE, *KNOCKOUTS.items()])
    average_bounty = amount_field(
        _("Average bounty"), help_text=_("For each player whose own is not known.")
    )
    figure = forms.ChoiceField(
        label=_("That figure is"), choices=[*CHOOSE, *FIGURES.items()], required=False
    )

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        # GGPoker's files never say whether there were bounties, so there the player must.
        usual = (
            "progressive"
            if tournament.lists_bounties
            else ""
            if tournament.room == "GGPoker"
            else "none"
        )
        super().__init__(data, initial={"knockouts": usual, **tournament.typed})
        self.tournament = tournament
        if tournament.room != "GGPoker":
            del self.fields["figure"]

    def clean(self) -> None:
        if not self.errors:
            self.check_field()
            self.check_bounties()
            self.cleaned_data["payouts"] = self.payouts()

    def check_field(self) -> None:
        given = [self.cleaned_data[name] for name in ("players_left", "average_stack")]
        if any(given) if self.cleaned_data["one_table"] else not all(given):
            message = _("Give the players left and their average stack, or else tick the box.")
            raise ValidationError({"players_left": message})
        tables = self.tournament.hands.exclude(answer="").values_list("table", flat=True)
        seen = max((sum(seat["stack"] for seat in table["seats"]) for table in tables), default=0)
        if all(given) and given[0] * (given[1] + 1) < seen:
            message = _("That makes fewer chips in play than the %(seen)s at your own table.")
            raise ValidationError({"average_stack": message % {"seen": number(seen)}})

    def check_bounties(self) -> None:
        given, is_listed = self.cleaned_data, self.tournament.lists_bounties
        if given["knockouts"] == "none" and is_listed:
            raise ValidationError({"knockouts": _("These hands do list bounties.")})
        if given["knockouts"] == "none" or (is_listed and given["one_table"]):
            return
        if given["average_bounty"] is None:
            raise ValidationError(
                {"average_bounty": _("The history leaves some bounties out. Give their average.")}
            )
        if given["knockouts"] == "progressive" and given.get("figure") == "":
            raise ValidationError({"figure": _("Say which figure you typed.")})

    def payouts(self) -> list[float]:
        given = self.cleaned_data
        if bool(given["prizes"]) == bool(given["preset"]):
            raise ValidationError(
                {"prizes": _("Paste the prizes or choose a preset, one or the other.")}
            )
        prizes = given["prizes"] or pasted.read_prizes(given["preset"])
        if prizes[0].unit == "%" and not given["prize_pool"]:
            raise ValidationError({"prize_pool": _("Percentages need the prize pool.")})
        try:
            return payouts_from(prizes, given["prize_pool"], has_bounties=False)
        except InputError as error:
            raise ValidationError({"prizes": invalid(error)}) from error

    def changes(self) -> dict[str, Any]:
        given = self.cleaned_data
        names = ("payouts", "players_left", "average_stack", "knockouts", "average_bounty")
        details = Details(
            **{name: given[name] for name in names},
            typed_as_cash_half=given.get("figure") == "half",
        )
        return {
            "details": asdict(details),
            "typed": {name: self.data.get(name, "") for name in self.fields},
        }


class HandForm(forms.Form):
    players_left = players_field()
    bounties = ParsedField(
        lambda text: list(map(plain, pasted.read_amounts(text))),
        label=_("Each seat’s bounty"),
        help_text=_("In order of action, as the same kind of figure as the average."),
        required=False,
    )

    def __init__(self, hand: ImportedHand, data: Any = None) -> None:
        typed = "; ".join(map(pasted.write_amount, hand.bounties))
        super().__init__(data, initial={"players_left": hand.players_left, "bounties": typed})
        self.seats = len(hand.names)
        self.knows_field = bool(hand.tournament.details.get("average_stack"))
        if (
            hand.tournament.lists_bounties
            or hand.tournament.details.get("knockouts", "none") == "none"
        ):
            del self.fields["bounties"]

    def clean(self) -> None:
        left, bounties = self.cleaned_data.get("players_left"), self.cleaned_data.get("bounties")
        if left and left < self.seats:
            self.add_error(
                "players_left",
                _("There are %(count)s at this table alone.") % {"count": self.seats},
            )
        elif left and left > self.seats and not self.knows_field:
            self.add_error("players_left", _("First give the tournament’s average stack."))
        if bounties and len(bounties) != self.seats:
            self.add_error(
                "bounties", _("Give one for each of the %(count)s seats.") % {"count": self.seats}
            )
