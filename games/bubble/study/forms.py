from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.bubble.questions.filters import ANY
from games.decisions.labels import ANSWERS
from games.table.forms import WordField

NO_ANSWER = _("An answer is fold, call, raise or shove.")


class ReviewForm(forms.Form):
    answer = WordField(
        choices=list(ANSWERS.items()),
        error_messages=dict.fromkeys(["required", "invalid_choice"], NO_ANSWER),
    )


class LeakForm(forms.Form):
    format = WordField(choices=[*labels.FORMATS.items(), (ANY, ANY)])
    kind = WordField(choices=list(labels.KINDS.items()), required=False)
    depth = WordField(choices=list(labels.DEPTHS.items()), required=False)
    cover = WordField(choices=list(labels.COVERS.items()), required=False)
