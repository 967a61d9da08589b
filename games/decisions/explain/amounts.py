"""Writes the trainer's money, which is an estimate in the tournament's own currency."""

from games.table.formatting import number, signed


def with_currency(text: str, currency: str) -> str:
    return f"−{currency}{text[1:]}" if text.startswith("−") else f"{currency}{text}"


def cash(amount: float | None, currency: str = "$") -> str:
    """A value in the model, to the cent."""
    return number(None) if amount is None else with_currency(number(amount, 2), currency)


def prize(amount: float, currency: str = "$") -> str:
    """A prize or a bounty, with cents only if it has any."""
    return with_currency(number(amount, 0 if amount == int(amount) else 2), currency)


def change(amount: float, currency: str = "$") -> str:
    """With its sign, and a word joiner, or a line could break between that and the currency."""
    text = signed(cash(amount, currency))
    return f"{text[0]}\u2060{text[1:]}" if text[0] in "+−" else text
