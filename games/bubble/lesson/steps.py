"""The worked example, with whatever the reader has moved. Every figure is priced on request."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble.lesson.pricing import price_by_hand
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.decisions import price_call
from games.poker.pricing.flips import with_seat
from games.poker.tournament import example
from games.poker.tournament.example import HERO, SHOVER
from games.poker.tournament.spot import ONE_HAND, WHOLE_POOL, Spot

STEPS = 7
HANDS = ("QQ", "JJ", "TT", "AKs", "AKo", "99", "AQs", "77", "AJo", "33")
OWN_WIDTH = 18


def with_depth(spot: Spot, seat: int, big_blinds: int) -> Spot:
    """The lesson counts a stack as what is left behind after posting."""
    posted = spot.seats[seat].stack - spot.betting_after(()).behind[seat]
    return with_seat(spot, seat, "stack", big_blinds * spot.big_blind + posted)


def with_range(spot: Spot, text: str) -> Spot:
    return replace(spot, actions=(replace(spot.actions[0], range=text),))


def slider(label: Any, least: int, most: int, initial: int) -> forms.IntegerField:
    widget = forms.NumberInput({"type": "range", "class": "moves-it"})
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, initial=initial, widget=widget
    )


def switch(label: Any) -> forms.BooleanField:
    widget = forms.CheckboxInput({"class": "moves-it"})
    return forms.BooleanField(label=label, required=False, widget=widget)


def percent_guess() -> forms.DecimalField:
    widget = forms.TextInput({"inputmode": "decimal", "size": 5})
    return PercentField(min_value=0, max_value=100, max_digits=6, required=False, widget=widget)


class PercentField(forms.DecimalField):
    def to_python(self, value: Any) -> Any:
        return super().to_python(str(value or "").replace(",", ".").strip(" %"))


class LessonForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=STEPS, initial=0)
    bounty = slider(_("Cutoff’s bounty, $"), 0, 120, 15)
    shove = slider(_("Cutoff’s shove, BB"), 2, 30, 12)
    behind = slider(_("Your stack behind, BB"), 2, 40, 14)
    width = slider(_("Cutoff’s range, %"), 2, 100, OWN_WIDTH)
    live_blind = switch(_("Count the posted blind toward the call"))
    whole_pool = switch(_("Count everyone’s bounties"))
    guess1 = percent_guess()
    guess2 = percent_guess()
    guess3 = percent_guess()
    guess4 = percent_guess()
    guess5 = forms.ChoiceField(choices=[("call", _("Call")), ("fold", _("Fold"))], required=False)
    guess6 = forms.IntegerField(min_value=0, max_value=5, required=False)
    guess7 = forms.ChoiceField(choices=[("yes", _("Yes")), ("no", _("No"))], required=False)

    def __init__(self, query: dict[str, Any]) -> None:
        initial = {
            name: field.initial for name, field in self.base_fields.items() if field.required
        }
        super().__init__({**initial, **query})

    def value(self, name: str) -> Any:
        """What was given for a field, or where that is wrong, the example's own."""
        return self.fields[name].initial if name in self.errors else self.cleaned_data[name]

    @property
    def seen_steps(self) -> int:
        """A step whose guess could not be read stays closed."""
        unread = (step - 1 for step in range(1, STEPS + 1) if f"guess{step}" in self.errors)
        return int(min([self.value("seen"), *unread]))

    @property
    def spot(self) -> Spot:
        spot = with_seat(example.SPOT, SHOVER, "bounty", self.value("bounty"))
        spot = with_depth(with_depth(spot, SHOVER, self.value("shove")), HERO, self.value("behind"))
        width = self.value("width")
        spot = with_range(spot, example.RANGE if width == OWN_WIDTH else f"{width}%")
        return switched(
            spot, live_blind=self.value("live_blind"), whole_pool=self.value("whole_pool")
        )


def switched(spot: Spot, *, live_blind: bool, whole_pool: bool) -> Spot:
    return replace(
        spot, dead_blinds=not live_blind, bounty_model=WHOLE_POOL if whole_pool else ONE_HAND
    )


def other_hands(spot: Spot) -> list[tuple[Any, CallPrice]]:
    return [(hand, price_by_hand(replace(spot, hand=hand))) for hand in HANDS]


def five_changes() -> dict[str, Any]:
    spot = example.SPOT
    changes = {
        _("A $30 bounty"): with_seat(spot, SHOVER, "bounty", 30),
        _("A $40 bounty"): with_seat(spot, SHOVER, "bounty", 40),
        _("A shove of 6 BB"): with_depth(spot, SHOVER, 6),
        _("You have 30 BB behind"): with_depth(spot, HERO, 30),
        _("A range twice as wide"): with_range(spot, example.WIDE_RANGE),
    }
    rows = [(name, price_by_hand(changed)) for name, changed in changes.items()]
    return {"rows": rows, "calls": sum(price.gain > 0 for _name, price in rows)}


def four_models(spot: Spot) -> list[tuple[Any, CallPrice]]:
    names = {
        (False, False): _("As in the example"),
        (True, False): _("The blind counts"),
        (False, True): _("All bounties count"),
        (True, True): _("Both"),
    }
    return [
        (name, price_by_hand(switched(spot, live_blind=live, whole_pool=whole)))
        for (live, whole), name in names.items()
    ]


def with_smaller_bounties() -> CallPrice:
    """The whole-pool price if the other players' bounties, which are invented, were $40."""
    spot = switched(example.SPOT, live_blind=False, whole_pool=True)
    for seat in set(range(len(spot.seats))) - {SHOVER}:
        spot = with_seat(spot, seat, "bounty", 40)
    return price_by_hand(spot)


def with_folded_cards() -> CallPrice:
    """Of the original hand only: what each seat folds takes a solve, too slow for a slider."""
    return price_call(example.SPOT)
