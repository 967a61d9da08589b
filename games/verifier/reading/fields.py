"""Reads a receipt's values one at a time, so that each check needs only its own."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from games.fair import money
from games.fair.chain import HASH
from games.text import InputError, Phrase, excerpt
from games.verifier.verdicts import UnreadableError

Item = TypeVar("Item")
Receipt = dict[str, Any]

# Spelled out, because Python and JavaScript differ on what white space is.
SPACES = " \t\r\n\xa0\ufeff"
INTEGER = re.compile(r"-?[0-9]{1,15}")
DECIMAL = re.compile(r"(-?[0-9]{1,15})(?:\.([0-9]{1,8}))?")


class Damaged(NamedTuple):
    """Stands in for a value that saving the file destroyed."""

    reason: Phrase


class DoubtfulText(str):
    """Text that saving may have changed, as when a spreadsheet leaves `?` for a character."""


class LegacyText(DoubtfulText):
    """Such text from a file that is not Unicode, whose encoding is then the likely cause."""

    __slots__ = ()


class Claims(NamedTuple):
    """What a receipt says that the player sent and saw, in the form of a browser's record."""

    bet: dict[str, str]
    moves: list[str]
    shown: dict[str, str]


def numbered(name: str, values: Iterable[object]) -> dict[str, str]:
    return {f"{name} {place}": str(value) for place, value in enumerate(values, start=1)}


def present(receipt: Receipt, key: str) -> Any:
    value = receipt.get(key)
    if value is None:
        raise UnreadableError("“%(key)s” is missing.", key=key)
    if isinstance(value, Damaged):
        raise UnreadableError.saying(value.reason)
    return value


def as_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise UnreadableError("“%(key)s” must be text, in quotes.", key=key)
    return value


def as_word(value: object, key: str) -> str:
    return as_text(value, key).strip(SPACES).lower()


def as_integer(value: object, key: str) -> int:
    if type(value) is int:
        return value
    # JavaScript cannot tell 7.0 from 7, so neither does this.
    if type(value) is float and value.is_integer():
        return int(value)
    if isinstance(value, str) and INTEGER.fullmatch(value.strip(SPACES)):
        return int(value.strip(SPACES))
    raise UnreadableError("“%(key)s” must be a whole number.", key=key)


def text(receipt: Receipt, key: str) -> str:
    value = receipt.get(key)
    return value if type(value) is str else as_text(present(receipt, key), key)


def word(receipt: Receipt, key: str) -> str:
    return as_word(present(receipt, key), key)


def integer(receipt: Receipt, key: str) -> int:
    return as_integer(present(receipt, key), key)


def hash_value(receipt: Receipt, key: str) -> str:
    value = receipt.get(key)
    # Nearly every hash is already in this form, and a long history has a million to read.
    if type(value) is str and HASH.fullmatch(value):
        return value
    value = word(receipt, key).removeprefix("0x")
    if len(value) != 64:
        raise UnreadableError(
            "“%(key)s” has %(length)s characters, and a hash has 64.", key=key, length=len(value)
        )
    if not HASH.fullmatch(value):
        raise UnreadableError("“%(key)s” has characters other than 0 to 9 and a to f.", key=key)
    return value


def decimal(receipt: Receipt, key: str, places: int = 2) -> int:
    """A decimal in a string, as a count of its last place."""
    value = text(receipt, key).strip(SPACES)
    match = DECIMAL.fullmatch(value)
    if not match:
        raise UnreadableError(
            "“%(key)s” must be a number like 1.50, not “%(value)s”.", key=key, value=excerpt(value)
        )
    decimals = match[2] or ""
    if decimals[places:].strip("0"):
        raise InputError("“%(key)s” has more than %(places)s decimals.", key=key, places=places)
    return int(match[1] + decimals[:places].ljust(places, "0"))


def amount(receipt: Receipt, key: str) -> str:
    return money.two_decimals(decimal(receipt, key))


def items(receipt: Receipt, key: str, read: Callable[[Any, str], Item], most: int) -> list[Item]:
    value = present(receipt, key)
    if not isinstance(value, list):
        raise UnreadableError("“%(key)s” must be a list.", key=key)
    if len(value) > most:
        raise InputError(
            "“%(key)s” has %(count)s entries, and the rules allow %(most)s.",
            key=key,
            count=len(value),
            most=most,
        )
    return [read(item, key) for item in value]


def is_void(receipt: Receipt) -> bool:
    value = receipt.get("void")
    if value is not None and not isinstance(value, bool):
        raise UnreadableError("“void” must be true or false.")
    return bool(value)


def expect_amount(receipt: Receipt, key: str, expected: int) -> None:
    stated = decimal(receipt, key)
    if stated != expected:
        raise InputError(
            "“%(key)s” is %(stated)s, but the rules give %(expected)s.",
            key=key,
            stated=money.two_decimals(stated),
            expected=money.two_decimals(expected),
        )


def same_json(one: Any, other: Any, depth: int = 20) -> bool:
    """Equality as JSON means it: true is not 1."""
    if isinstance(one, list) and isinstance(other, list):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict):
        if not depth or one.keys() != other.keys():
            return False
        return all(same_json(one[key], other[key], depth - 1) for key in one)
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)
