from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.bubble.questions.generator import ANY
from games.bubble.study.forms import ReviewForm
from games.table.forms import DealForm, HeadForm, WordField


def filter_field(label: Any, choices: Mapping[str, Any]) -> WordField:
    return WordField(label=label, choices=list(choices.items()), required=False)


class FilterForm(forms.Form):
    format = filter_field(_("Format"), {**labels.FORMATS, ANY: _("A mix of all")})
    kind = filter_field(_("Question"), {ANY: _("Both kinds"), **labels.KINDS})
    difficulty = filter_field(_("Difficulty"), labels.DIFFICULTIES)
    bounty_model = filter_field(_("Bounty model"), labels.BOUNTY_MODELS)


class QuestionForm(FilterForm, DealForm):
    pass


class AnswerForm(HeadForm, ReviewForm):
    pass
