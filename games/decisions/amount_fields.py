"""Form fields for stacks and prizes, which take them as people have them."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import get_format
from django.utils.translation import gettext_lazy as _

from games.poker.pasted.amounts import Amount, read_amount, read_amounts
from games.poker.tournament.fields import LARGEST_AMOUNT, SMALLEST_AMOUNT
from games.poker.tournament.spot import check_payouts
from games.table.forms import ParsedField
from games.text import InputError

PRIZES_HELP = _("From first place down, as in the lobby: $480, 10-18: $55 or 50%.")
PERCENTAGES, MONEY = "percentages", "money"
# A lobby rounds each percentage, so together they can pass 100.
MOST_PERCENT = Decimal("100.5")
# With a suffix, as in 1.125m, the point marks decimals in any language.
POINT_THOUSANDS = re.compile(
    r"(?i)(?<![\w.,])([1-9][0-9]{0,2})\.([0-9]{3})(?![.,]?[0-9]| ?(?:%|(?:k|m|bb)\b))"
)


class UnclearPrizesError(InputError):
    """Bare numbers beside a prize pool, which could be money or percentages of it."""


def in_plain_digits(typed: Mapping[str, str]) -> dict[str, str]:
    """Where the page's language has a decimal comma, 45.000 is 45000. What is stored or linked is
    this text, which means the same in every language."""
    if get_format("DECIMAL_SEPARATOR") != ",":
        return dict(typed.items())
    return {
        name: text if text.lstrip().startswith("{") else POINT_THOUSANDS.sub(r"\1\2", text)
        for name, text in typed.items()
    }


def within_limits(value: Decimal) -> float:
    if value > LARGEST_AMOUNT:
        raise InputError("An amount is at most a trillion.")
    if value and float(value) < SMALLEST_AMOUNT:
        raise InputError("An amount above 0 is at least 0.000001.")
    return float(value)


def plain(amount: Amount, big_blind: float | None = None) -> float:
    """An amount as a number; where a big blind is given, `12bb` is understood too."""
    if amount.unit == "bb" and big_blind is not None:
        return within_limits(amount.value * Decimal(str(big_blind)))
    if amount.unit:
        raise InputError("An amount in “%(unit)s” makes no sense here.", unit=amount.unit)
    return within_limits(amount.value)


def amount_field(label: Any, **options: Any) -> ParsedField:
    options = {"required": False, "widget": forms.TextInput({"inputmode": "decimal"}), **options}
    return ParsedField(lambda text: plain(read_amount(text)), label=label, **options)


def list_field(label: Any, read: Any = read_amounts, rows: int = 5, **options: Any) -> ParsedField:
    widget = forms.Textarea({"rows": rows, "class": "code", "spellcheck": "false"})
    return ParsedField(read, label=label, widget=widget, **options)


def with_units(prizes: list[Amount], pool: float | None, meaning: str) -> list[Amount]:
    """`meaning` is what the player says that bare numbers are, if they have been asked."""
    if not pool or any(prize.unit or prize.currency for prize in prizes):
        return prizes
    if meaning == PERCENTAGES:
        return [Amount(prize.value, "%") for prize in prizes]
    if not meaning and pool != 100 and sum(prize.value for prize in prizes) <= MOST_PERCENT:
        raise UnclearPrizesError(
            "Are these prizes percentages of the pool, or money? Write them like 50%% or like $50."
        )
    return prizes


def check_percentages(prizes: list[Amount], pool: float | None, *, has_bounties: bool) -> None:
    others = [prize for prize in prizes if prize.unit != "%"]
    if not all(prize.currency for prize in others):
        raise InputError("Some prizes are percentages and some are not. Use one or the other.")
    if (total := sum(prize.value for prize in prizes if prize.unit == "%")) > MOST_PERCENT:
        raise InputError("These percentages add up to %(total)s%%.", total=total)
    if others and not pool:
        raise InputError("Some prizes are percentages and some are money. Give the prize pool too.")
    if has_bounties and not pool:
        raise InputError("Percentages cannot be added to bounties. Give the prize pool too.")


def payouts_from(
    prizes: list[Amount], pool: float | None, *, has_bounties: bool, meaning: str = ""
) -> list[float]:
    """Prizes as amounts. Percentages with no pool stay percentages, if nothing else is money."""
    prizes = with_units(prizes, pool, meaning)
    if any(prize.unit == "%" for prize in prizes):
        check_percentages(prizes, pool, has_bounties=has_bounties)
    whole = Decimal(str(pool or 100))
    payouts = [
        within_limits(prize.value * whole / 100) if prize.unit == "%" else plain(prize)
        for prize in prizes
    ]
    check_payouts(tuple(payouts))
    return payouts
