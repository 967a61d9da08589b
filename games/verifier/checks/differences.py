"""Where two receipts for one round part ways."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from games.text import InputError, Phrase, excerpt
from games.verifier.checks.receipts import is_salt_in_doubt, read_game
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt

# The longest salt, so that two values never look alike for being cut short.
SHOWN_LENGTH = 128
DEEPEST = 20
READERS: dict[str, Callable[[Receipt, str], object]] = {
    "game": fields.word,
    "head": fields.hash_value,
    "link": fields.hash_value,
    "salt": fields.text,
    "void": lambda receipt, key: fields.is_void(receipt),
    "multiplier": fields.amount,
    "payout": fields.amount,
}


def essentials(receipt: Receipt) -> Receipt:
    """Each value that can be read, in one standard form. The receipt's checks report the rest."""
    values: Receipt = {}
    for key, read in READERS.items():
        with suppress(InputError):
            values[key] = read(receipt, key)
    with suppress(InputError):
        values |= read_game(receipt).essentials(receipt)
    if is_salt_in_doubt(receipt):
        del values["salt"]
    return values


def parts(value: object) -> Receipt:
    if isinstance(value, list):
        return {str(place): item for place, item in enumerate(value, start=1)}
    return value if isinstance(value, dict) else {}


def narrowed(key: str, one: Any, other: Any) -> tuple[str, Any, Any]:
    """The first part of two lists or objects that differs, and a name for it such as `balls 3`."""
    for _ in range(DEEPEST):
        ones, others = parts(one), parts(other)
        differing = (
            part for part in ones | others if not fields.same_json(ones.get(part), others.get(part))
        )
        if (part := next(differing, None)) is None:
            break
        key, one, other = f"{key} {part}", ones.get(part), others.get(part)
    return key, one, other


def shown(value: object) -> str:
    if value is None or isinstance(value, dict | list):
        return "–" if value is None else "…"
    return excerpt(value if isinstance(value, str) else json.dumps(value), SHOWN_LENGTH)


def differences(earlier: Receipt, later: Receipt) -> Iterator[Phrase]:
    ones, others = essentials(earlier), essentials(later)
    for key, value in ones.items():
        if key in others and not fields.same_json(value, others[key]):
            name, one, other = narrowed(key, value, others[key])
            yield Phrase(
                "There are two different receipts for this round: %(key)s is “%(other)s” in this "
                "one and “%(one)s” in the other.",
                key=excerpt(name),
                one=shown(one),
                other=shown(other),
            )
