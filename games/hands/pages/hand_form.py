"""What a player can say about one hand."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.decisions.amount_fields import amount_field, in_plain_digits, list_field, plain
from games.hands.details import Details, are_bounties_listed
from games.hands.models import ImportedHand
from games.hands.pages.details_forms import CHOOSE, FIGURES, count_field
from games.hands.stages import TournamentRun
from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import parse_range
from games.poker.pasted.amounts import read_amounts, write_amount
from games.poker.solver.lines import place_of
from games.poker.solver.start import Source, Step
from games.poker.tournament.betting import ALL_IN, CALL, FOLD, RAISE
from games.poker.tournament.spot import Spot
from games.table.formatting import number, trimmed
from games.table.forms import ParsedField

RANGE_LABELS = {
    CALL: _("%(position)s calls to %(size)s BB with"),
    RAISE: _("%(position)s raises to %(size)s BB with"),
    ALL_IN: _("%(position)s goes all in with"),
}
RANGE_SOURCES = {
    Source.SOLVED: _("Solved. Change it if you know better."),
    Source.ASSUMED: _("Assumed. Give your own, and the grade no longer rests on that."),
    Source.GIVEN: _("Yours. Empty it to go back to the default."),
}
# A hand that the seat holds less often than this is not worth writing in its range.
HARDLY_HELD = 0.01


def checked_range(text: str) -> str:
    parse_range(text)
    return text


def range_field(spot: Spot, step: Step) -> ParsedField:
    """It holds the range in use, which becomes the player's own only if they change it."""
    seat, option, to = step.move
    words = {"position": spot.positions[seat], "size": trimmed(to / spot.big_blind, 1)}
    return list_field(
        RANGE_LABELS[option] % words,
        checked_range,
        rows=3,
        required=False,
        help_text=RANGE_SOURCES[step.source],
        initial=step.text or write_range(step.frequencies * (step.hands > HARDLY_HELD), 1),
        show_hidden_initial=True,
    )


def as_typed(hand: ImportedHand) -> dict[str, Any]:
    elsewhere = hand.bounty_elsewhere
    return {
        "players_left": hand.players_left,
        "bounties": "; ".join(map(write_amount, hand.bounties)),
        "bounty_elsewhere": "" if elsewhere is None else write_amount(elsewhere),
        "figure": "whole" if hand.bounties or elsewhere is not None else "",
    }


class HandForm(forms.Form):
    players_left = count_field(
        _("Players left"),
        help_text=_("If you know it. The estimates for nearby hands adjust to fit."),
    )
    bounties = ParsedField(
        lambda text: list(map(plain, read_amounts(text))),
        label=_("Each seat’s whole bounty"),
        help_text=_("In order of action."),
        required=False,
    )
    bounty_elsewhere = amount_field(_("Average bounty at other tables"))
    figure = forms.ChoiceField(
        label=_("Those figures are"), choices=[*CHOOSE, *FIGURES.items()], required=False
    )

    def __init__(self, hand: ImportedHand, spot: Spot | None, data: Any = None) -> None:
        """`spot` is the decision that is shown, if the hand has one."""
        super().__init__(data and in_plain_digits(data), initial=as_typed(hand))
        self.hand, self.seats = hand, len(hand.names)
        self.fields["players_left"].widget.attrs["placeholder"] = hand.estimate or ""
        details = Details.of(hand.tournament)
        has_bounties = details.knockouts not in ("", "none")
        if are_bounties_listed(hand.tournament, details) or not has_bounties or not spot:
            del self.fields["bounties"]
        # Only GGPoker shows the cash half on a player's head.
        if hand.tournament.room != "GGPoker" or details.knockouts != "progressive" or not spot:
            del self.fields["figure"]
        elif "bounties" in self.fields:
            self.fields["bounties"].label = _("Each seat’s bounty")
        if not has_bounties or not spot or not spot.other_tables:
            del self.fields["bounty_elsewhere"]
        if spot and spot.actions:
            steps = (step for step in place_of(spot).steps if step.move.option != FOLD)
            for place, step in enumerate(steps, start=1):
                self.fields[f"range{place}"] = range_field(spot, step)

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

    def clean(self) -> None:
        """Bounties are stored whole."""
        given = self.cleaned_data
        if given.get("figure") == "" and (given.get("bounties") or given.get("bounty_elsewhere")):
            raise ValidationError(
                {"figure": _("Say whether these are whole bounties or cash halves.")}
            )
        if given.get("figure") == "half":
            given["bounties"] = [2 * each for each in given.get("bounties", [])]
            given["bounty_elsewhere"] = (
                elsewhere := given.get("bounty_elsewhere")
            ) and 2 * elsewhere

    def typed_ranges(self) -> dict[str, str]:
        """Those of actions that came after the decision that is shown stay as they are."""
        changed = {
            name.removeprefix("range"): text
            for name, text in self.cleaned_data.items()
            if name.startswith("range") and name in self.changed_data
        }
        return {place: text for place, text in (self.hand.ranges | changed).items() if text}

    def changes(self) -> dict[str, Any]:
        """What the form did not ask for stays as it is."""
        asked = [name for name in self.base_fields if name in self.fields and name != "figure"]
        return {name: self.cleaned_data[name] for name in asked} | {"ranges": self.typed_ranges()}
