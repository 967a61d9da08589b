"""The words for answers, grades and ranges."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.decisions import grading
from games.poker.tournament.spot import ONE_HAND, WHOLE_POOL

EQUILIBRIUM, GIVEN = "equilibrium", "given"

BOUNTY_MODELS = {WHOLE_POOL: _("Whole pool"), ONE_HAND: _("One hand")}


RANGE_STYLES = {
    EQUILIBRIUM: _("Equilibrium range"),
    GIVEN: _("Given range"),
    "assumed": _("Assumed range"),
    "tight": _("Tight range"),
    "loose": _("Loose range"),
}


ANSWERS = {
    grading.FOLD: _("Fold"),
    grading.CALL: _("Call"),
    grading.RAISE: _("Raise"),
    grading.SHOVE: _("Shove"),
}


BANDS = {
    grading.BEST: _("Best"),
    grading.DEPENDS: _("It depends"),
    "inaccuracy": _("Inaccuracy"),
    "mistake": _("Mistake"),
    "blunder": _("Blunder"),
}


ENDS = {
    "fold": pgettext_lazy("if you", "fold"),
    "win": pgettext_lazy("if you", "win"),
    "tie": pgettext_lazy("if you", "tie"),
    "lose": pgettext_lazy("if you", "lose"),
}
