"""Form fields for stacks and prizes, which take them as people have them."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.poker.tournament import pasted
from games.poker.tournament.fields import LARGEST_AMOUNT
from games.poker.tournament.pasted import Amount
from games.poker.tournament.spot import check_payouts
from games.table.forms import ParsedField
from games.text import InputError

PRIZES_HELP = _("From first place down, as in the lobby: $480, 10-18: $55 or 50%.")


def plain(amount: Amount, big_blind: float | None = None) -> float:
    """An amount as a number; where a big blind is given, `12bb` is understood too."""
    if amount.unit == "bb" and big_blind is not None:
        return float(amount.value * Decimal(str(big_blind)))
    if amount.unit:
        raise InputError("An amount in “%(unit)s” makes no sense here.", unit=amount.unit)
    if amount.value > LARGEST_AMOUNT:
        raise InputError("An amount is at most a trillion.")
    return float(amount.value)


def amount_field(label: Any, **options: Any) -> ParsedField:
    options = {"required": False, "widget": forms.TextInput({"inputmode": "decimal"}), **options}
    return ParsedField(lambda text: plain(pasted.read_amount(text)), label=label, **options)


def list_field(
    label: Any, read: Any = pasted.read_amounts, rows: int = 5, **options: Any
) -> ParsedField:
    widget = forms.Textarea({"rows": rows, "class": "code", "spellcheck": "false"})
    return ParsedField(read, label=label, widget=widget, **options)


def payouts_from(prizes: list[Amount], pool: float | None, *, has_bounties: bool) -> list[float]:
    """Prizes as amounts. Percentages with no pool stay percentages, if nothing else is money."""
    units = {prize.unit for prize in prizes}
    if "%" not in units:
        payouts = list(map(plain, prizes))
    elif len(units) > 1:
        raise InputError("Some prizes are percentages and some are not. Use one or the other.")
    elif (total := sum(prize.value for prize in prizes)) > Decimal("100.5"):
        raise InputError("These percentages add up to %(total)s%%.", total=total)
    elif has_bounties and not pool:
        raise InputError("Percentages cannot be added to bounties. Give the prize pool too.")
    else:
        payouts = [float(prize.value * Decimal(str(pool or 100)) / 100) for prize in prizes]
    check_payouts(tuple(payouts))
    return payouts
