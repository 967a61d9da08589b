"""Reads the values of a spot, and refuses each wrong one by its name."""

import re
import reprlib
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from games.poker.cards.ranges import parse_range
from games.text import InputError, excerpt

SMALLEST_AMOUNT = 1e-6
LARGEST_AMOUNT = 1e12


def read_object(value: object, name: str, shape: Any) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError("%(name)s must be an object with keys and values.", name=name)
    known = {field.name: field for field in fields(shape)}
    for key in value.keys() - known:
        raise InputError(
            "%(name)s has an unknown key, “%(key)s”. Its keys are %(known)s.",
            name=name,
            key=excerpt(key),
            known=", ".join(known),
        )
    given = {key: item for key, item in value.items() if item is not None}
    for key, field in known.items():
        if field.default is MISSING and key not in given:
            raise InputError("%(name)s needs the key “%(key)s”.", name=name, key=key)
    return given


def unquoted(value: object) -> object:
    """A spreadsheet or a script may have put a number in quotes."""
    is_number = isinstance(value, str) and re.fullmatch(r" *[0-9]{1,13}(\.[0-9]{1,9})? *", value)
    return float(str(value)) if is_number else value


def read_amount(value: object, name: str) -> float:
    value = unquoted(value)
    amount = value if isinstance(value, int | float) and not isinstance(value, bool) else -1
    if amount == 0 or SMALLEST_AMOUNT <= amount <= LARGEST_AMOUNT:
        return int(amount) if amount == int(amount) else amount
    raise InputError(
        "%(name)s must be 0 or a number from 0.000001 to a trillion, not %(value)s.",
        name=name,
        value=excerpt(reprlib.repr(value)),
    )


def read_list(value: object, name: str, fewest: int, most: int) -> list[tuple[object, str]]:
    """Each item, with the name that a message about it would use."""
    if not isinstance(value, list | tuple):
        raise InputError("%(name)s must be a list.", name=name)
    if not fewest <= len(value) <= most:
        raise InputError(
            "%(name)s must have from %(fewest)s to %(most)s entries, not %(count)s.",
            name=name,
            fewest=fewest,
            most=most,
            count=len(value),
        )
    return [(item, f"{name}[{index}]") for index, item in enumerate(value)]


def read_amounts(value: object, name: str, fewest: int, most: int) -> tuple[float, ...]:
    return tuple(read_amount(*entry) for entry in read_list(value, name, fewest, most))


def read_index(value: object, name: str) -> int:
    value = unquoted(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1 != 0:
        raise InputError("%(name)s must be a seat's index, counted from 0.", name=name)
    return int(value)


def read_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError("%(name)s must be text, in quotes.", name=name)
    return value


def read_range(value: object, name: str) -> str:
    text = read_text(value, name)
    parse_range(text)
    return text


def read_switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise InputError("%(name)s must be true or false.", name=name)
    return value
