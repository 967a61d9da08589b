"""Finds the receipts in a file, however it was saved: JSON, JSON Lines or CSV."""

import json
import re
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, NoReturn

from games.text import WINDOWS_1252, Phrase, decode
from games.verifier.reading.fields import Damaged, DoubtfulText, LegacyText
from games.verifier.reading.limits import MAX_RECEIPTS, Allowance
from games.verifier.reading.spreadsheets import read_rows
from games.verifier.verdicts import UnreadableError

TELLING_KEYS = {"format", "scheme", "record"}
FILLED_LINE = re.compile(r"\S[^\r\n]*")
BETWEEN_RECEIPTS = re.compile(r"\}[ \t\r\n]{0,20}[\r\n]\{")


class DocumentEntry(NamedTuple):
    source: str
    position: int
    value: Any


def not_json(name: str) -> NoReturn:
    raise ValueError(name)


def parse_json(text: str) -> Any:
    # Python alone would take NaN and Infinity, and the two verifiers must agree.
    return json.loads(text, parse_constant=not_json)


def fault_in(text: str, first_line: int | None = None) -> Phrase:
    """Why a file, or with no `first_line` one line of it, is not JSON."""
    try:
        parse_json(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            return Phrase("This is not valid JSON. It may have been cut short.")
        if first_line is None:
            return Phrase("This line is not valid JSON near column %(column)s.", column=error.colno)
        return Phrase(
            "This is not valid JSON near line %(line)s, column %(column)s.",
            line=first_line + error.lineno - 1,
            column=error.colno,
        )
    except (ValueError, RecursionError):
        pass
    return Phrase("This is not valid JSON.")


def read_line(line: str) -> Any:
    try:
        return parse_json(line.removesuffix(","))
    except (ValueError, RecursionError):
        return Damaged(fault_in(line.removesuffix(",")))


def read_lines(text: str, first_line: int) -> list[Any]:
    lines = (line[0].rstrip() for line in FILLED_LINE.finditer(text))
    # One past the limit is enough to have the file refused.
    values = list(islice((read_line(line) for line in lines if line not in "[]"), MAX_RECEIPTS + 1))
    if not any(isinstance(value, dict) and value.keys() & TELLING_KEYS for value in values):
        raise UnreadableError.saying(fault_in(text, first_line))
    # An export has a receipt on each line, so one that lost its end still gives those before.
    is_open = re.match(r"\[\s", text) and not text.endswith("]")
    if is_open and isinstance(values[-1], dict):
        values.append(Damaged(Phrase("The list has no end: the file was cut short.")))
    return values


def read_json(text: str, first_line: int) -> list[Any]:
    with suppress(ValueError, RecursionError):
        whole = parse_json(text)
        return whole if isinstance(whole, list) else [whole]
    with suppress(ValueError, RecursionError):
        # Receipts pasted one after another, each on as many lines as it likes.
        return list(parse_json(f"[{BETWEEN_RECEIPTS.sub('},{', text)}]"))
    return read_lines(text, first_line)


def read_text(
    text: str, source: str = "", allowance: Allowance | None = None
) -> list[DocumentEntry]:
    allowance = allowance or Allowance()
    whole, text = text, text.lstrip("\ufeff \t\r\n")
    if text.startswith(("[", "{")):
        allowance.spend_punctuation(text)
        first_line = 1 + whole.count("\n", 0, len(whole) - len(text))
        values = read_json(text.rstrip(), first_line)
    else:
        values = read_rows(text, allowance) if text else []
    if not values:
        raise UnreadableError("There is nothing here to check.")
    allowance.spend_receipts(len(values))
    return [
        DocumentEntry(source, position, value) for position, value in enumerate(values, start=1)
    ]


def doubt_salt(value: object, encoding: str) -> None:
    if not isinstance(value, dict) or not isinstance(salt := value.get("salt"), str):
        return
    # Any bytes at all pass for Windows-1252, so a letter beyond ASCII is only a guess.
    if encoding == WINDOWS_1252 and (isinstance(salt, DoubtfulText) or not salt.isascii()):
        value["salt"] = LegacyText(salt)


def read_document(
    data: bytes, source: str, allowance: Allowance | None = None
) -> list[DocumentEntry]:
    text = decode(data)
    entries = read_text(str(text), source, allowance)
    for entry in entries:
        doubt_salt(entry.value, text.encoding)
    return entries
