import json
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.bubble.questions.filters import ANY
from games.bubble.questions.seating import at_a_real_table, real_choices
from games.bubble.study.forms import ReviewForm
from games.decisions.labels import BOUNTY_MODELS
from games.poker.tournament.spot import Spot
from games.table.forms import DealForm, HeadForm, ParsedField, WordField
from games.text import InputError

LONGEST_SPOT = 100_000


def filter_field(label: Any, choices: Mapping[str, Any]) -> WordField:
    return WordField(label=label, choices=list(choices.items()), required=False)


class FilterForm(forms.Form):
    format = filter_field(_("Format"), {**labels.FORMATS, ANY: _("A mix of all")})
    difficulty = filter_field(_("Difficulty"), labels.DIFFICULTIES)
    kind = filter_field(_("Question"), {ANY: _("Any"), **labels.KINDS})
    position = filter_field(_("Position"), {ANY: _("Any"), **labels.POSITIONS})
    depth = filter_field(_("Effective stack"), {ANY: _("Any"), **labels.DEPTHS})
    bounty_model = filter_field(_("Bounty model"), BOUNTY_MODELS)


class QuestionForm(FilterForm, DealForm):
    pass


class AnswerForm(HeadForm, ReviewForm):
    pass


def read_table(text: str) -> Spot:
    if len(text) > LONGEST_SPOT:
        raise InputError("A table to be quizzed on is at most 100,000 characters.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError("The table to be quizzed on is not JSON.") from error
    table = Spot.from_dict(data)
    if not real_choices(at_a_real_table(table)):
        raise InputError("Nobody at this table has a decision to make.")
    return table


class OwnTableForm(forms.Form):
    spot = ParsedField(read_table, error_messages={"required": _("No table was sent.")})
    currency = forms.CharField(
        required=False,
        max_length=3,
        error_messages={"max_length": _("A currency sign is at most three characters.")},
    )

    def clean_currency(self) -> str:
        """An empty sign is for a table priced in chips, so only an absent one means dollars."""
        return str(self.cleaned_data["currency"]) if "currency" in self.data else "$"
