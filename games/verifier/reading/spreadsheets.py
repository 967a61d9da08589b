"""Receipts from the CSV export, also after a spreadsheet has saved it again in its own way."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any
from unicodedata import is_normalized

from games.numbers import ONE_GROUP, read_number
from games.table.rounds.history import SALT_PREFIX
from games.text import Phrase, excerpt
from games.verifier.reading.fields import Damaged, DoubtfulText, Receipt
from games.verifier.reading.limits import MAX_RECEIPTS, Allowance
from games.verifier.verdicts import UnreadableError

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 20
LONGEST_HEADER = 2000
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
SWITCHES = {
    **dict.fromkeys(["true", "1", "verdadero", "wahr", "vrai"], True),
    **dict.fromkeys(["false", "0", "falso", "falsch", "faux"], False),
}


def changed(cell: str, key: str) -> Damaged:
    return Damaged(
        Phrase(
            "“%(key)s” is “%(value)s”, which is ambiguous or was changed by a spreadsheet.",
            key=key,
            value=excerpt(cell),
        )
    )


def read_amount(cell: str, key: str) -> object:
    text = re.sub("[\xa0\u202f]", " ", cell)
    if ONE_GROUP.fullmatch(text) or (amount := read_number(text)) is None:
        return changed(cell, key)
    return f"{amount:f}"


def read_count(cell: str, key: str) -> object:
    amount = read_amount(cell, key)
    return re.sub(r"\.0+$", "", amount) if isinstance(amount, str) else amount


def read_setting(cell: str, key: str) -> object:
    # Where the comma is the decimal mark, a spreadsheet reads 0.985 as 985.
    return changed(cell, key) if re.fullmatch("[0-9]{3,5}", cell) else cell.replace(",", ".")


def read_structure(cell: str, key: str) -> object:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        return Damaged(Phrase("The cell “%(key)s” was cut short or is no longer JSON.", key=key))


def read_salt(cell: str) -> object:
    if not cell.lstrip().startswith(SALT_PREFIX):
        return Damaged(
            Phrase("The salt has lost its “s:” prefix, so it may have been changed too.")
        )
    salt = cell.lstrip().removeprefix(SALT_PREFIX)
    # Some spreadsheets split accents from their letters.
    is_marked = re.search("[?\ufffd]|[ÂÃâð][^ -~]| $", salt) or not is_normalized("NFC", salt)
    return DoubtfulText(salt) if is_marked else salt


READERS: dict[str, Callable[[str, str], object]] = {
    **dict.fromkeys(["stake", "multiplier", "payout"], read_amount),
    **dict.fromkeys(["format", "round"], read_count),
    "rtp": read_setting,
    "void": lambda cell, key: SWITCHES.get(cell.lower(), cell),
}


def read_cell(cell: str, key: str) -> Any:
    if key == "salt":
        return read_salt(cell)
    cell = cell.strip()
    if key in READERS:
        return READERS[key](cell, key)
    return read_structure(cell, key) if cell[0] in '[{"' else cell


def split_rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def find_header(lines: Iterator[str]) -> tuple[list[str], str]:
    """The columns, and the separator that gives them. Titles may stand above the header.

    `csv.Sniffer` is misled by the commas in lists and in amounts.
    """
    for line in islice(lines, HEADER_WITHIN_LINES):
        for separator in SEPARATORS:
            cells = next(split_rows([line[:LONGEST_HEADER]], separator))
            columns = [cell.strip(" \t'").lower() for cell in cells]
            if {"game", "link"} <= set(columns):
                return columns, separator
    raise UnreadableError("This is neither JSON nor a CSV history with “game” and “link” columns.")


def read_rows(text: str, allowance: Allowance) -> list[Receipt]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = (line[0] for line in LINE.finditer(text))
    columns, separator = find_header(lines)
    allowance.spend_punctuation(text, f"{separator}\r\n")
    filled = (row for row in split_rows(lines, separator) if "".join(row).strip())
    # One past the limit is enough to have the file refused.
    rows = list(islice(filled, MAX_RECEIPTS + 1))
    if rows and len(rows[-1]) < len(columns) and not text.endswith(("\n", "\r")):
        # The file stops in the middle of this cell, so what is left of it means nothing.
        rows[-1].pop()
    return [
        {key: read_cell(cell, key) for key, cell in zip(columns, row, strict=False) if cell.strip()}
        for row in rows
    ]
