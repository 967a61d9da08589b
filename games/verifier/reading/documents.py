"""Finds the receipts in a file, however it was saved: JSON, JSON Lines or CSV."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from games.text import Phrase, decode
from games.verifier.reading.fields import Damaged
from games.verifier.reading.spreadsheets import read_rows
from games.verifier.verdicts import UnreadableError

MAX_MEGABYTES = 100
MAX_ENTRIES = 500_000


class Entry(NamedTuple):
    source: str
    position: int
    value: Any


def not_json(name: str) -> NoReturn:
    raise ValueError(name)


def parse_json(text: str) -> Any:
    # Python alone would take NaN and Infinity, and the two verifiers must agree.
    return json.loads(text, parse_constant=not_json)


def read_line(line: str) -> Any:
    try:
        return parse_json(line.removesuffix(","))
    except (ValueError, RecursionError):
        return Damaged(Phrase("This line is not valid JSON. It may have been cut short."))


def check_count(count: int) -> None:
    if count > MAX_ENTRIES:
        raise UnreadableError("A file can hold up to 500,000 receipts, and this one has more.")


def read_json(text: str) -> list[Any]:
    with suppress(ValueError, RecursionError):
        whole = parse_json(text)
        return whole if isinstance(whole, list) else [whole]
    with suppress(ValueError, RecursionError):
        # Receipts pasted one after another, each on as many lines as it likes.
        return list(parse_json("[" + re.sub(r"\}[ \t\r\n]{0,20}[\r\n]\{", "},{", text) + "]"))
    lines = [line for line in map(str.strip, re.split("[\r\n]+", text)) if line not in "[]"]
    check_count(len(lines))
    values = list(map(read_line, lines))
    if not any(isinstance(value, dict) and value.keys() & {"format", "scheme"} for value in values):
        raise UnreadableError("This is not valid JSON. It may have been cut short.")
    # An export has a receipt on each line, so one that lost its end still gives those before.
    is_cut = re.match(r"\[\s", text) and not text.endswith("]") and isinstance(values[-1], dict)
    return (
        [*values, Damaged(Phrase("The list has no end: the file was cut short."))]
        if is_cut
        else values
    )


def read_text(text: str, source: str = "") -> list[Entry]:
    start = text.lstrip("\ufeff \t\r\n")
    values = (
        read_json(start.rstrip()) if start[:1] in ("[", "{") else read_rows(start) if start else []
    )
    if not values:
        raise UnreadableError("There is nothing here to check.")
    check_count(len(values))
    return [Entry(source, position, value) for position, value in enumerate(values, start=1)]


def read_document(data: bytes, source: str) -> list[Entry]:
    return read_text(decode(data), source)
