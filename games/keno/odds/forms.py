from fractions import Fraction

from django import forms
from django.utils.translation import gettext_lazy as _

from games.keno import pricing, rules
from games.keno.display import LEVEL_NAMES
from games.keno.odds.simulation import TicketDealer
from games.table.forms import WholeNumberField
from games.table.odds.what_if import Dealer, WhatIfForm


class KenoOddsForm(forms.Form):
    level = forms.ChoiceField(
        label=_("Level"), choices=list(LEVEL_NAMES.items()), initial="classic"
    )
    picks = WholeNumberField(label=_("Picks"), min_value=1, max_value=rules.MAX_PICKS, initial=10)


class KenoWhatIfForm(WhatIfForm, KenoOddsForm):
    follows = ("level", "picks")

    def dealer(self) -> Dealer:
        return TicketDealer(*(self.cleaned_data[name] for name in ("level", "picks", "stake")))

    def expected_profit(self) -> Fraction:
        table = pricing.paytable(self.cleaned_data["level"], self.cleaned_data["picks"])
        return table.expected_profit(self.cleaned_data["stake"])
