"""Amounts as people type and paste them. What could be read two ways is refused, not guessed."""

import re
from dataclasses import dataclass
from decimal import Decimal

from games.numbers import ONE_GROUP, read_number
from games.poker.pasted.currencies import CODE, SIGN, SYMBOLS, currency_in
from games.poker.tournament.icm import MAX_PLAYERS
from games.text import InputError, excerpt

MAX_LENGTH = 20_000
AMOUNT = re.compile(rf"{SIGN}? ?([0-9.,][0-9., ']{{0,20}}?) ?(k|m|bb|%)? ?(?:{SIGN}|{CODE})?")
SCALES = {"k": 1000, "m": 1_000_000}
ITEM_BREAK = re.compile(r"[\r\n;|/\t]+|,\s+")
REPEATED = re.compile(r"([0-9]{1,4}) ?[x×] ?(.+)")
NUMBERED = re.compile(r"(?:seat )?([0-9]{1,4})(?: ?\t|[:)]|\. ) ?([^\t]+)")


@dataclass(frozen=True)
class Amount:
    value: Decimal
    unit: str = ""
    currency: str = ""


def ambiguous(text: str) -> InputError:
    return InputError(
        "“%(text)s” is ambiguous. Put each amount on its own line, and write thousands as 12500.",
        text=excerpt(text),
    )


def tidy(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InputError("This is over the limit of 20,000 characters.")
    return re.sub("[ \xa0\u202f]+", " ", text.lower()).strip().removeprefix("\ufeff")


def amount_in(text: str) -> Amount | None:
    match = AMOUNT.fullmatch(text)
    if not match:
        return None
    digits, suffix = match[1], match[2] or ""
    mark = one_group[1] if (one_group := ONE_GROUP.fullmatch(digits)) else ""
    if mark == "." and not suffix:
        raise InputError(
            "“%(text)s” is ambiguous: the point could mark thousands or decimals. "
            "Write %(thousands)s or %(digits)s0.",
            text=text,
            thousands=digits.replace(".", ""),
            digits=digits,
        )
    if mark == "," and suffix in ("k", "bb"):
        raise ambiguous(text)
    # With a suffix, as in 1.125m or 3,125%, one separator is always the decimal mark.
    if digits[-1] in ".," or (value := read_number(digits + "0" * bool(mark and suffix))) is None:
        return None
    currency = currency_in(text)
    return Amount(value * SCALES.get(suffix, 1), "" if suffix in SCALES else suffix, currency)


def read_amount(text: str) -> Amount:
    """
    >>> [str(read_amount(text).value) for text in ("12,500", "12.5k", "12 500", "$1.234,50")]
    ['12500', '12500.0', '12500', '1234.50']
    """
    amount = amount_in(tidy(text))
    if amount is None:
        raise InputError("“%(text)s” is not an amount.", text=excerpt(text.strip()))
    return amount


def split_item(item: str, *, is_alone: bool) -> list[str]:
    """An item is one amount, or several with only spaces or only commas between them."""
    if len(signed := re.split(rf"(?<=[0-9] [{SYMBOLS}]) (?=[0-9])", item)) > 1:
        return signed
    parts = re.split(" " if " " in item else ",", item)
    all_hundreds = all(re.fullmatch("[1-9][0-9]{2}", part) for part in parts)
    if all_hundreds and is_alone and (len(parts) > 2 or " " in item):
        return parts
    is_pair = is_alone and re.fullmatch(
        "[1-9][0-9]{0,2},[1-9][0-9]|[1-9][0-9]{2},[1-9][0-9]{2}", item
    )
    if is_pair or (all_hundreds and len(parts) > 2):
        raise ambiguous(item)
    if amount_in(item):
        return [item]
    # A short number before exactly three digits could be one amount or two.
    if re.search(r"(?:^|\|)\D?[0-9]{1,2}\|[0-9]{3}(?![0-9])|\|0[0-9]", "|".join(parts)):
        raise ambiguous(item)
    return parts if all(map(amount_in, parts)) else [item]


def check_count(count: int) -> None:
    if count > MAX_PLAYERS:
        raise InputError("This lists more than 1,000 amounts.")


def unnumbered(text: str) -> str:
    """A list without the seat numbers that a spreadsheet or a lobby puts before each amount."""
    lines = [NUMBERED.fullmatch(line.strip()) for line in text.splitlines() if line.strip()]
    numbered = [line for line in lines if line]
    numbers = [int(line[1]) for line in numbered]
    if len(numbered) == len(lines) > 1 and numbers == sorted(set(numbers)) and numbers[0] < 10:
        return "\n".join(line[2] for line in numbered)
    return text


def read_amounts(text: str, *, is_whole: bool = True) -> list[Amount]:
    """A list, in which `3 x 5000` stands for three of them."""
    items = [
        item.strip(" ,") for item in ITEM_BREAK.split(unnumbered(tidy(text))) if item.strip(" ,")
    ]
    amounts: list[Amount] = []
    for item in items:
        if repeated := REPEATED.fullmatch(item):
            amounts += [read_amount(repeated[2])] * int(repeated[1])
        else:
            amounts += map(read_amount, split_item(item, is_alone=is_whole and len(items) == 1))
        check_count(len(amounts))
    return amounts


def write_amount(amount: float, currency: str = "") -> str:
    """Text that reads back as exactly this amount.

    >>> write_amount(2.5), write_amount(37.5, "$"), write_amount(1.125)
    ('2.5', '$37.50', '1.1250')
    """
    text = f"{Decimal(repr(amount)).normalize():f}"
    decimals = len(text.partition(".")[2])
    # Three decimals would look like thousands.
    needs_a_zero = decimals == 3 or (decimals == 1 and bool(currency))
    return f"{currency}{text}{'0' * needs_a_zero}"


def write_as_typed(amount: Amount) -> str:
    return write_amount(float(amount.value), amount.currency) + amount.unit
