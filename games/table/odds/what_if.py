"""What happens to a thousand players who all keep playing the same way. No wallet is touched."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from numpy.typing import NDArray

from games.fair.money import MAX_PAYOUT, parse_cents
from games.table.charts import Chart, Series
from games.table.formatting import whole_units
from games.table.forms import ParsedField, WholeNumberField, parse_stake

Cents = NDArray[np.int64]
# Deals this many rounds, and returns what each one pays.
Dealer = Callable[[np.random.Generator, int], Cents]

PLAYERS = 1000
MAX_ROUNDS = 2000
POINTS = 50


@dataclass(frozen=True)
class Outlook:
    stake: int
    bankroll: int
    rounds: list[int]
    balances: Cents  # A row for each of `rounds`, and a column for each player.
    played: list[int]  # How many rounds all the players together had played by each of `rounds`.
    loss_per_round: Fraction

    @property
    def ahead(self) -> float:
        return float(np.mean(self.balances[-1] > self.bankroll))

    @property
    def broke(self) -> float:
        return float(np.mean(self.balances[-1] < self.stake))

    @property
    def expected_losses(self) -> list[Fraction]:
        """A player who is broke stops paying the edge, and has lost no more than they brought."""
        losses = (self.loss_per_round * count / PLAYERS for count in self.played)
        return [min(loss, Fraction(self.bankroll)) for loss in losses]

    @property
    def expected_loss(self) -> Fraction:
        return self.expected_losses[-1]

    @property
    def rounds_played(self) -> Fraction:
        return Fraction(self.played[-1], PLAYERS)

    @property
    def is_loss_exact(self) -> bool:
        return self.bankroll >= self.stake * self.rounds[-1]

    @property
    def edge(self) -> Fraction:
        return self.loss_per_round / self.stake

    @property
    def median(self) -> int:
        return int(np.percentile(self.balances[-1], 50, method="lower"))

    @property
    def chart(self) -> Chart:
        levels = np.percentile(
            self.balances - self.bankroll, [5, 25, 50, 75, 95], axis=1, method="lower"
        )
        lowest, low, middle, high, highest = levels.tolist()
        expected = [float(-loss) for loss in self.expected_losses]
        series = [
            Series(gettext("Nine players in ten"), highest, "wide", lowest),
            Series(gettext("The middle half"), high, "narrow", low),
            Series(gettext("The median player"), middle),
            Series(gettext("Expected"), expected, "expected"),
        ]
        title = gettext("Where 1,000 players end up")
        return Chart(title, gettext("Rounds"), gettext("Profit"), self.rounds, series, whole_units)


def play_on(
    deal: Dealer, stake: int, bankroll: int, rounds: list[int], seed: int
) -> tuple[Cents, list[int]]:
    """The balances and the rounds played at each of `rounds`. One who cannot pay a stake stops."""
    generator = np.random.default_rng(seed)
    balances, played = [np.full(PLAYERS, bankroll)], [0]
    for count in np.diff(rounds).tolist():
        balance, total = balances[-1].copy(), played[-1]
        for payouts in deal(generator, count * PLAYERS).reshape(count, PLAYERS):
            can_pay = balance >= stake
            balance += (payouts - stake) * can_pay
            total += int(np.count_nonzero(can_pay))
        balances.append(balance)
        played.append(total)
    return np.array(balances), played


class WhatIfForm(forms.Form):
    """A game adds the fields that say how to play, and the two methods below."""

    # The fields that start from what was chosen higher up the page.
    follows: tuple[str, ...] = ()

    stake = ParsedField(parse_stake, label=_("Stake"), initial="1")
    bankroll = ParsedField(parse_cents, label=_("Bankroll"), initial="100")
    rounds = WholeNumberField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS, initial=500)
    seed = WholeNumberField(label=_("Seed"), min_value=0, max_value=2**32, initial=1)

    def dealer(self) -> Dealer:
        raise NotImplementedError

    def expected_profit(self) -> Fraction:
        raise NotImplementedError

    def clean(self) -> None:
        bankroll = self.cleaned_data.get("bankroll")
        if bankroll is not None and not self.cleaned_data.get("stake", 0) <= bankroll <= MAX_PAYOUT:
            self.add_error("bankroll", _("A bankroll is from one stake to 1,000,000.00."))

    def outlook(self) -> Outlook:
        stake, bankroll, last, seed = (self.cleaned_data[name] for name in WhatIfForm.base_fields)
        rounds = sorted({last * point // POINTS for point in range(POINTS + 1)})
        balances, played = play_on(self.dealer(), stake, bankroll, rounds, seed)
        return Outlook(stake, bankroll, rounds, balances, played, -self.expected_profit())
