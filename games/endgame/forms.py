from django import forms
from django.utils.translation import gettext_lazy as _

from games.bubble.quiz.forms import AnswerForm
from games.endgame.labels import BLURBS
from games.fair.chain import normalise_hash
from games.table.forms import DealForm, HeadForm, WordField

NO_FORMAT = _("A table is sng6, sng9, pko, satellite or lesson.")


class StartForm(HeadForm):
    format = WordField(
        choices=BLURBS, error_messages={"required": NO_FORMAT, "invalid_choice": NO_FORMAT}
    )

    def clean_head(self) -> str:
        """Optional here: without one, the start gives up whatever game is in progress."""
        return super().clean_head() if self.cleaned_data["head"] else ""


class HoldForm(forms.Form):
    hold = forms.BooleanField(required=False)


class HeldAnswerForm(AnswerForm, HoldForm):
    pass


class PlanForm(DealForm):
    # Anything but the hash of the plan in force is stale, and is answered with that plan.
    plan = forms.Field(required=False)

    def clean_plan(self) -> str:
        return normalise_hash(self.cleaned_data["plan"] or "")
