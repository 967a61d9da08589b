"""Money in whole cents and multipliers in whole hundredths, so that no float touches either."""

import re

from games.numbers import ONE_GROUP, read_number
from games.text import InputError, excerpt

MIN_STAKE = 1
MAX_STAKE = 1_000_00
MAX_PAYOUT = 1_000_000_00
MAX_TYPED_LENGTH = 20


def floor2(numerator: int, denominator: int) -> int:
    """A ratio rounded down to two decimals, as a count of hundredths.

    >>> floor2(13, 12)
    108
    """
    return numerator * 100 // denominator


def uncapped_payout(stake: int, multiplier: int) -> int:
    return stake * multiplier // 100


def payout(stake: int, multiplier: int) -> int:
    return min(uncapped_payout(stake, multiplier), MAX_PAYOUT)


def two_decimals(hundredths: int) -> str:
    """Cents or a multiplier as a receipt writes them.

    >>> two_decimals(123405), two_decimals(-7)
    ('1234.05', '-0.07')
    """
    whole, rest = divmod(abs(hundredths), 100)
    return f"{'-' * (hundredths < 0)}{whole}.{rest:02}"


def parse_cents(typed: str) -> int:
    """An amount as a person types it.

    >>> [parse_cents(text) for text in ("2.50", "2,5", " .07", "1 000", "1.000,00")]
    [250, 250, 7, 100000, 100000]
    """
    text = re.sub("[ \xa0\u202f]+", " ", typed.strip())
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError("An amount is at most 20 characters long.")
    if text.startswith(("-", "−")):
        raise InputError("An amount cannot be negative.")
    if ONE_GROUP.fullmatch(text):
        raise InputError(
            "%(text)s is ambiguous: that separator could mark thousands or decimals. "
            "Type %(thousands)s, or use at most two decimals.",
            text=text,
            thousands=re.sub("[.,]", "", text),
        )
    if (amount := read_number(text)) is None:
        raise InputError(
            "“%(text)s” is not an amount. Type a number such as 2.50.", text=excerpt(text)
        )
    if amount * 100 % 1:
        raise InputError("Amounts are in whole cents, so use at most two decimals.")
    return int(amount * 100)


def check_stake(stake: int) -> None:
    if not MIN_STAKE <= stake <= MAX_STAKE:
        raise InputError("A stake is from 0.01 to 1,000.00.")
