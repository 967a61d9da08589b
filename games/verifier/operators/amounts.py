"""Other operators' amounts, exactly. They may be in any coin, so they have many decimals."""

import re

from games.text import excerpt
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

# An amount is a count of its sixtieth decimal place, which holds the product of any two exactly.
PLACES = 60
ONE: int = 10**PLACES
AMOUNT = re.compile(r"([0-9]{1,15})(?:\.([0-9]{1,30}))?(?:[eE]-([0-9]{1,2}))?")
# A JSON number with more digits than this may have been rounded as it was parsed.
SAFE_DIGITS = 15


def read_amount(bet: Receipt, key: str) -> int:
    value = fields.present(bet, key)
    is_number = type(value) in (int, float)
    text = str(value) if is_number else fields.word(bet, key)
    whole, decimals, exponent = match.groups("") if (match := AMOUNT.fullmatch(text)) else [""] * 3
    places = len(decimals) + int(exponent or 0)
    if not whole or places > PLACES // 2:
        raise UnreadableError(
            "“%(key)s” must be a number like 1.50, not “%(value)s”.", key=key, value=excerpt(text)
        )
    if is_number and len((whole + decimals).strip("0")) > SAFE_DIGITS:
        raise UnreadableError("“%(key)s” must be text, in quotes.", key=key)
    return int(whole + decimals) * unit_at(places)


def unit_at(places: int) -> int:
    unit: int = 10 ** (PLACES - places)
    return unit


def round_down(amount: int, places: int) -> int:
    return amount - amount % unit_at(places)


def amount_text(amount: int) -> str:
    """
    >>> amount_text(ONE * 110), amount_text(ONE // 8)
    ('110', '0.125')
    """
    return f"{amount // ONE}.{amount % ONE:0{PLACES}}".rstrip("0").rstrip(".")


def last_place(*amounts: int) -> int:
    """One in the finest decimal place that these use, and at most a hundredth."""
    return unit_at(max(2, *(len(amount_text(each).partition(".")[2]) for each in amounts)))
