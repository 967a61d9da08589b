"""Numbers and cards as the visitor's language writes them."""

from decimal import Decimal
from fractions import Fraction

from django.utils.formats import get_format, number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

Number = int | float | Fraction | Decimal | str
MISSING = "–"
SUIT_NAMES = {
    "c": gettext_lazy("clubs"),
    "d": gettext_lazy("diamonds"),
    "h": gettext_lazy("hearts"),
    "s": gettext_lazy("spades"),
}
RANK_NAMES = {
    "A": gettext_lazy("Ace"),
    "K": gettext_lazy("King"),
    "Q": gettext_lazy("Queen"),
    "J": gettext_lazy("Jack"),
    "T": "10",
}


def number(value: Number | None, places: int = 0) -> str:
    """`value` rounded to `places`, exactly, with thousands grouped and a true minus sign."""
    if value is None or value == "":
        return MISSING
    return scaled(round(Fraction(value) * 10**places), places)


def scaled(units: int, places: int) -> str:
    text = number_format(Decimal(f"{units}e-{places}"), places, force_grouping=True)
    return text.replace("-", "−")


def trimmed(value: Number | None, places: int = 2) -> str:
    """Like `number`, without zeros at the end of the decimals."""
    text = number(value, places)
    return text.rstrip("0").removesuffix(get_format("DECIMAL_SEPARATOR")) if places else text


def signed(text: str) -> str:
    """Put a plus before a formatted figure that is above zero."""
    is_positive = not text.startswith("−") and any(digit in text for digit in "123456789")
    return f"+{text}" if is_positive else text


def money(cents: int | Fraction) -> str:
    return scaled(round(cents), 2)


def whole_units(cents: float) -> str:
    """For a chart's axis, where 20 reads better than 20.00."""
    return trimmed(Fraction(cents) / 100)


def typed_money(cents: int) -> str:
    """An amount for a form field, where a thousands separator would be in the way."""
    return number_format(Decimal(cents).scaleb(-2), 2)


def times(hundredths: int) -> str:
    return f"×{scaled(hundredths, 2)}"


def short_times(hundredths: int) -> str:
    return f"×{trimmed(Fraction(hundredths, 100))}"


def percent(share: Number | None, places: int = 2) -> str:
    if share is None or share == "":
        return MISSING
    return f"{number(Fraction(share) * 100, places)}%"


def rank_face(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_name(card: str) -> str:
    rank, suit = card[0], card[1]
    return _("%(rank)s of %(suit)s") % {
        "rank": RANK_NAMES.get(rank, rank),
        "suit": SUIT_NAMES[suit],
    }
