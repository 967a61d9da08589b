"""Numbers as the visitor's language writes them."""

from decimal import Decimal
from fractions import Fraction

from django import template
from django.utils.formats import get_format

register = template.Library()

Number = int | float | Fraction | Decimal | str
MISSING = "–"


@register.filter
def number(value: Number | None, places: int = 0) -> str:
    """`value` rounded to `places`, exactly, with thousands grouped and a true minus sign."""
    if value is None or value == "":
        return MISSING
    return scaled(round(Fraction(value) * 10**places), places)


def scaled(units: int, places: int) -> str:
    whole, decimals = divmod(abs(units), 10**places)
    text = (
        str(whole) if whole < 1000 else f"{whole:,}".replace(",", get_format("THOUSAND_SEPARATOR"))
    )
    if places:
        text += f"{get_format('DECIMAL_SEPARATOR')}{decimals:0{places}}"
    return f"−{text}" if units < 0 else text


@register.filter
def trimmed(value: Number | None, places: int = 2) -> str:
    """Like `number`, without zeros at the end of the decimals."""
    text = number(value, places)
    return text.rstrip("0").removesuffix(get_format("DECIMAL_SEPARATOR")) if places else text


@register.filter
def signed(text: str) -> str:
    """Put a plus before a formatted figure that is above zero."""
    is_positive = not text.startswith("−") and any(digit in text for digit in "123456789")
    return f"+{text}" if is_positive else text


@register.filter
def money(cents: int | Fraction) -> str:
    return scaled(round(cents), 2)


def whole_units(cents: float) -> str:
    """For a chart's axis, where 20 reads better than 20.00."""
    return trimmed(Fraction(cents) / 100)


@register.filter
def typed_money(cents: int) -> str:
    """An amount for a form field, where a thousands separator would be in the way."""
    return money(cents).replace(get_format("THOUSAND_SEPARATOR"), "")


@register.filter
def times(hundredths: int) -> str:
    return f"×{scaled(hundredths, 2)}"


@register.filter
def short_times(hundredths: int) -> str:
    return f"×{trimmed(Fraction(hundredths, 100))}"


@register.filter
def percent(share: Number | None, places: int = 2) -> str:
    if share is None or share == "":
        return MISSING
    return f"{number(Fraction(share) * 100, places)}%"
