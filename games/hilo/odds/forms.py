from fractions import Fraction

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.hilo import pricing, rules
from games.hilo.display import WAY_NAMES
from games.hilo.odds.page import LONGEST_LADDER
from games.hilo.odds.simulation import RunDealer
from games.table.formatting import trimmed
from games.table.forms import ParsedField, WholeNumberField
from games.table.odds.what_if import Dealer, WhatIfForm


def setting_text(rtp: int) -> str:
    return trimmed(Fraction(rtp, rules.RTP_SCALE), 4)


def house_setting() -> str:
    return setting_text(settings.HILO_RTP)


class HiloOddsForm(forms.Form):
    rtp = ParsedField(rules.parse_rtp, label=_("Setting"), initial=house_setting)
    other_rtp = ParsedField(
        rules.parse_rtp, label=_("Compare with"), initial=lambda: setting_text(9850)
    )
    winning_ranks = WholeNumberField(
        label=_("Winning ranks"), min_value=1, max_value=12, required=False
    )
    calls = WholeNumberField(
        label=_("Calls"), min_value=1, max_value=LONGEST_LADDER, required=False
    )

    def clean(self) -> None:
        given = [name for name in ("winning_ranks", "calls") if self.data.get(name)]
        if len(given) == 1 and not self.errors:
            self.add_error(given[0], _("A ladder needs both the winning ranks and the calls."))


class HiloWhatIfForm(WhatIfForm):
    way = forms.ChoiceField(
        label=_("Way of choosing"), choices=list(WAY_NAMES.items()), initial="more_likely"
    )
    calls = WholeNumberField(
        label=_("Wins before cashing out"), min_value=1, max_value=5, initial=3
    )
    rtp = ParsedField(rules.parse_rtp, label=_("Setting"), initial=house_setting)
    field_order = ["way", "calls", "rtp"]
    follows = ("rtp",)

    @property
    def play(self) -> tuple[str, int, int, int]:
        given = self.cleaned_data
        return given["way"], given["calls"], given["stake"], given["rtp"]

    def dealer(self) -> Dealer:
        return RunDealer(*self.play)

    def expected_profit(self) -> Fraction:
        return pricing.expected_payout(*self.play) - self.play[2]
