from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble import labels
from games.table.forms import WordField

NO_ANSWER = _("An answer is call, shove or fold.")


class ReviewForm(forms.Form):
    answer = WordField(
        choices=list(labels.ANSWERS.items()),
        error_messages=dict.fromkeys(["required", "invalid_choice"], NO_ANSWER),
    )
