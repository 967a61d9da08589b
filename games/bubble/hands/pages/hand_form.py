"""What a player can say about one hand."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.bubble.amount_fields import plain
from games.bubble.calculator.forms import range_field
from games.bubble.hands.details import Details
from games.bubble.hands.pages.details_forms import count_field
from games.bubble.hands.spots import actions_of
from games.bubble.hands.stages import TournamentRun
from games.bubble.models import ImportedHand
from games.poker.pasted.amounts import read_amounts, write_amount
from games.poker.tournament.spot import position_names
from games.table.formatting import number
from games.table.forms import ParsedField


class HandForm(forms.Form):
    players_left = count_field(
        _("Players left"),
        help_text=_("If you know it. The estimates for nearby hands adjust to fit."),
    )
    bounties = ParsedField(
        lambda text: list(map(plain, read_amounts(text))),
        label=_("Each seat’s bounty"),
        help_text=_("In order of action, as the same kind of figure as in the details."),
        required=False,
    )

    def __init__(self, hand: ImportedHand, data: Any = None) -> None:
        typed = "; ".join(map(write_amount, hand.bounties))
        super().__init__(data, initial={"players_left": hand.players_left, "bounties": typed})
        self.hand, self.seats = hand, len(hand.names)
        self.fields["players_left"].widget.attrs["placeholder"] = hand.estimate or ""
        has_bounties = Details.of(hand.tournament).knockouts not in ("", "none")
        if hand.tournament.lists_bounties or not has_bounties or not hand.answer:
            del self.fields["bounties"]
        for place, action in enumerate(actions_of(hand), start=1):
            if "range" in action:
                self.add_range(f"range{place}", action)

    def add_range(self, name: str, action: dict[str, Any]) -> None:
        position = position_names(self.seats)[action["seat"]]
        field = range_field(_("Range assumed for %(position)s") % {"position": position})
        field.help_text, field.initial = _("Empty it to go back to the default."), action["range"]
        field.widget.attrs["rows"] = 4
        self.fields[name] = field

    def clean_players_left(self) -> int | None:
        left: int | None = self.cleaned_data["players_left"]
        if left is None:
            return None
        if left < self.seats:
            raise ValidationError(
                _("There are %(count)s at this table alone.") % {"count": self.seats}
            )
        details = Details.of(self.hand.tournament)
        self.check_count(left, details)
        self.check_chips(left, details)
        pinned = self.hand.tournament.hands
        earlier = pinned.filter(played_at__lt=self.hand.played_at, players_left__lt=left)
        later = pinned.filter(played_at__gt=self.hand.played_at, players_left__gt=left)
        if other := (earlier | later).first():
            message = _("You gave %(count)s for hand %(number)s, and the players left cannot rise.")
            raise ValidationError(message % {"count": other.players_left, "number": other.number})
        return left

    def check_count(self, left: int, details: Details) -> None:
        if details.entrants and left > details.entrants:
            message = _("By the tournament’s details, it had only %(count)s entries.")
            raise ValidationError(message % {"count": number(details.entrants)})
        if details.place and left < details.place:
            message = _("You finished in place %(place)s, so at least that many were left.")
            raise ValidationError(message % {"place": number(details.place)})

    def check_chips(self, left: int, details: Details) -> None:
        """Other tables have players if they have chips, and only then."""
        chips = TournamentRun.through(self.hand.tournament).chips_in_play(details)
        elsewhere = (chips or 0) - sum(seat["stack"] for seat in self.hand.table["seats"])
        if left == self.seats:
            if elsewhere > 0:
                message = _(
                    "By the tournament’s details, %(chips)s chips were at other tables, so more "
                    "were left than sat at yours."
                )
                raise ValidationError(message % {"chips": number(elsewhere)})
        elif not chips:
            raise ValidationError(
                _("First give the size of the field, in the tournament’s details.")
            )
        elif elsewhere <= 0:
            raise ValidationError(_("By the tournament’s details, this table holds every chip."))

    def clean_bounties(self) -> list[float]:
        bounties: list[float] = self.cleaned_data["bounties"] or []
        if bounties and len(bounties) != self.seats:
            raise ValidationError(
                _("Give one for each of the %(count)s seats.") % {"count": self.seats}
            )
        return bounties

    def changes(self) -> dict[str, Any]:
        given = self.cleaned_data
        ranges = {
            name.removeprefix("range"): text
            for name, text in given.items()
            if name.startswith("range") and text
        }
        bounties = given.get("bounties", [])
        return {"players_left": given["players_left"], "bounties": bounties, "ranges": ranges}
