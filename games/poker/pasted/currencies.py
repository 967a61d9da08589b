"""Currency signs, which are kept as the room or the player wrote them."""

import re

SYMBOLS = "$€£₹¥₮₩₽₺₪₫₱฿₴₦₿"
# The letters that make a dollar sign another currency, such as R$ or a room's own T$.
DOLLAR_LETTERS = r"(?<![a-zA-Z])(?i:us|ca|au|nz|hk|mx|ar|[acrst])"
SIGN = rf"(?:{DOLLAR_LETTERS}\$|[{SYMBOLS}])"
CODES = {"US$": "$", "USD": "$", "EUR": "€", "GBP": "£"}
CODE = r"(?i:usd|eur|gbp)"
CURRENCY = re.compile(rf"{SIGN}|(?<![a-zA-Z]){CODE}(?![a-zA-Z])")


def sign_for(mark: str) -> str:
    """
    >>> sign_for("eur"), sign_for("r$"), sign_for("CAD")
    ('€', 'R$', 'CAD')
    """
    return CODES.get(mark.upper(), mark.upper()[:3])


def currency_in(text: str) -> str:
    """The first, or nothing."""
    return next(map(sign_for, CURRENCY.findall(text)), "")


def currencies_in(text: str) -> set[str]:
    return set(map(sign_for, CURRENCY.findall(text)))
