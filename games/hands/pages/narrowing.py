"""The choices that narrow the list of decisions."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.decisions.labels import ANSWERS
from games.poker.tournament.spot import POSITIONS

# By each choice: its name, and the big blinds effective that it is from and under.
DEPTHS = {
    "short": (_("Under 7 BB"), 0, 7),
    "medium": (_("7 to 12 BB"), 7, 13),
    "deep": (_("13 to 17 BB"), 13, 18),
    "deepest": (_("18 BB or more"), 18, None),
}


def choice_field(label: Any, choices: dict[str, object]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices={"": _("Any"), **choices}, required=False)


class NarrowingForm(forms.Form):
    position = choice_field(_("Position"), {name: name for name in POSITIONS})
    depth = choice_field(_("Depth"), {key: name for key, (name, *_range) in DEPTHS.items()})
    kind = choice_field(_("Decision"), {**labels.KINDS})
    played = choice_field(_("You played"), {**ANSWERS})

    @property
    def condition(self) -> Q:
        """A choice that is not on offer narrows nothing, and its field says so."""
        self.full_clean()
        chosen = self.cleaned_data
        _name, least, under = DEPTHS.get(chosen.get("depth", ""), (None, None, None))
        lookups = {
            "position": chosen.get("position"),
            "question__depth__gte": least,
            "question__depth__lt": under,
            "question__situation": chosen.get("kind"),
            "answer": chosen.get("played"),
        }
        return Q(**{name: value for name, value in lookups.items() if value})
