from django import forms
from django.utils.translation import gettext_lazy as _

from games.hilo import rules
from games.table.forms import HeadForm, ParsedField, StakeForm, WordField

NO_STEP = _("The form did not say how many moves had been made. Please try again.")
NO_MOVE = _("A move is higher, lower, same, skip or cashout.")


class HiloBetForm(StakeForm):
    rtp = ParsedField(rules.parse_rtp, required=False)


class MoveForm(HeadForm):
    step = forms.IntegerField(
        min_value=0, error_messages=dict.fromkeys(["required", "invalid", "min_value"], NO_STEP)
    )
    move = WordField(
        choices=[(move, move) for move in rules.MOVES],
        error_messages=dict.fromkeys(["required", "invalid_choice"], NO_MOVE),
    )
