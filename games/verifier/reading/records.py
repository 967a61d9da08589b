"""The record that travels with a receipt in a browser's copy. Anyone could have written it."""

from collections.abc import Callable
from typing import Any, TypeGuard

from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

Record = dict[str, Any]
Test = Callable[[Any], bool]

ACCEPTED, REFUSED = "accepted", "refused"
FATES = (ACCEPTED, REFUSED, "stale", "lost", None)


def is_text(value: object) -> bool:
    return isinstance(value, str)


def is_whole(value: object) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())


def list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and all(map(test, value))


def object_of(test: Test) -> Test:
    return lambda value: isinstance(value, dict) and all(map(test, value.values()))


def optional(test: Test) -> Test:
    return lambda value: value is None or test(value)


def attempts_at(test: Test) -> Test:
    return list_of(
        lambda each: isinstance(each, dict) and test(each.get("sent")) and each.get("fate") in FATES
    )


def is_bet(value: Any) -> bool:
    return object_of(optional(is_text))(value) and is_text(value.get("salt"))


def is_misleading(value: object) -> bool:
    """A board may leave a figure out, or show one where the rules give none."""
    sides = [value.get("shown"), value.get("expected")] if isinstance(value, dict) else []
    return all(map(optional(is_text), sides)) and any(map(is_text, sides))


SHAPE: dict[str, Test] = {
    "game": is_text,
    "anchor": is_text,
    "round": is_whole,
    "head": is_text,
    "bets": attempts_at(is_bet),
    "moves": list_of(optional(attempts_at(is_text))),
    "shown": object_of(list_of(is_text)),
    "misled": optional(is_misleading),
}


def has_record(value: object) -> TypeGuard[Receipt]:
    return isinstance(value, dict) and value.get("record") is not None


def read_record(carrier: Receipt) -> Record:
    record = fields.present(carrier, "record")
    if not isinstance(record, dict):
        raise UnreadableError("“record” must be an object with keys and values.")
    for key, fits in SHAPE.items():
        if not fits(record.get(key)):
            raise UnreadableError("The record’s “%(key)s” is missing or damaged.", key=key)
    return record
