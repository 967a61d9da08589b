"""Finds the receipts in a file, however it was saved: JSON, JSON Lines or CSV."""

import json
import re
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, NoReturn
from unicodedata import is_normalized

from games.text import WINDOWS_1252, Phrase, decode
from games.verifier.reading.fields import Damaged, DoubtfulText
from games.verifier.reading.limits import MAX_RECEIPTS, Allowance
from games.verifier.reading.spreadsheets import read_rows
from games.verifier.verdicts import UnreadableError

TELLING_KEYS = {"format", "scheme", "record"}
FILLED_LINE = re.compile(r"\S[^\r\n]*")
BETWEEN_RECEIPTS = re.compile(r"\}[ \t\r\n]{0,20}[\r\n]\{")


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


def read_lines(text: str) -> list[Any]:
    lines = (line[0].rstrip() for line in FILLED_LINE.finditer(text))
    # One past the limit is enough to have the file refused.
    values = list(islice((read_line(line) for line in lines if line not in "[]"), MAX_RECEIPTS + 1))
    if not any(isinstance(value, dict) and value.keys() & TELLING_KEYS for value in values):
        raise UnreadableError("This is not valid JSON. It may have been cut short.")
    # An export has a receipt on each line, so one that lost its end still gives those before.
    is_open = re.match(r"\[\s", text) and not text.endswith("]")
    if is_open and isinstance(values[-1], dict):
        values.append(Damaged(Phrase("The list has no end: the file was cut short.")))
    return values


def read_json(text: str) -> list[Any]:
    with suppress(ValueError, RecursionError):
        whole = parse_json(text)
        return whole if isinstance(whole, list) else [whole]
    with suppress(ValueError, RecursionError):
        # Receipts pasted one after another, each on as many lines as it likes.
        return list(parse_json(f"[{BETWEEN_RECEIPTS.sub('},{', text)}]"))
    return read_lines(text)


def read_text(text: str, source: str = "", allowance: Allowance | None = None) -> list[Entry]:
    allowance = allowance or Allowance()
    text = text.lstrip("\ufeff \t\r\n")
    if text.startswith(("[", "{")):
        allowance.spend_punctuation(text)
        text = text.rstrip()
        values = read_json(text)
    else:
        values = read_rows(text, allowance) if text else []
    if not values:
        raise UnreadableError("There is nothing here to check.")
    allowance.spend_receipts(len(values))
    return [Entry(source, position, value) for position, value in enumerate(values, start=1)]


def doubt_salt(value: object, encoding: str) -> None:
    if not isinstance(value, dict) or not isinstance(salt := value.get("salt"), str):
        return
    # Any bytes at all pass for Windows-1252, so a letter beyond ASCII is only a guess.
    is_guessed = encoding == WINDOWS_1252 and not salt.isascii()
    # Some programs split accents from their letters. A house could too, to blunt a record.
    is_split = "record" not in value and not is_normalized("NFC", salt)
    if is_guessed or is_split:
        value["salt"] = DoubtfulText(salt)


def read_document(data: bytes, source: str, allowance: Allowance | None = None) -> list[Entry]:
    text = decode(data)
    entries = read_text(str(text), source, allowance)
    for entry in entries:
        doubt_salt(entry.value, text.encoding)
    return entries
