"""A table of players as a lobby, a spreadsheet or a hand history copies it.

Each line is one player, and its amounts stand in columns. A column of seat numbers is dropped, and
so are names. What remains must be a stack and perhaps a bounty, or the player is asked.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.poker.pasted.amounts import (
    REPEATED,
    SYMBOLS,
    Amount,
    ambiguous,
    amount_in,
    check_count,
    read_amount,
    read_amounts,
    tidy,
)
from games.poker.pasted.seating import LABEL, in_order_of_action, seat_lines_in
from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError, excerpt

# An amount among words. Digits that touch a letter, as in player99, belong to a name.
AMOUNT = re.compile(
    rf"(?<![\w.,#{SYMBOLS}-])(?<!utg\+)(?:[{SYMBOLS}] ?)?"
    r"(?:[0-9]{1,3}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]{1,2})?|[0-9]+(?:[.,'][0-9]+)*)(?![.,]?[0-9])"
    rf"(?: ?(?:k|m|bb|usd|eur|gbp)\b| ?%)?(?: ?[{SYMBOLS}](?! ?[0-9]))?(?!\w)"
)
# A comma that cannot mark thousands or cents, as in 1,alice,12500,450.
COLUMN_COMMA = re.compile(
    rf"(?<![0-9]),|,(?![0-9])|,(?=[0-9]{{4}})|(?<=[0-9]{{4}}),(?![0-9]{{2}} ?[{SYMBOLS}])"
)
# Any other word after an amount, such as "million", might change it.
HARMLESS_ENDING = re.compile(
    rf"(?:\W|in|en|chips|fichas|bounty|recompensa|is sitting out|{LABEL})*", re.I
)
HEADINGS = re.compile(r"(?P<stack>stack|chip|ficha)|(?P<bounty>bount|recompensa|\bp?ko\b|knockout)")
SUMMING_UP = re.compile(r"(?:total|average|avg|promedio)(?: stack| chips)?:?\s\W*[0-9]")

Column = Sequence[Amount]


class PastedPlayer(NamedTuple):
    stack: Amount
    bounty: Amount | None = None


def amounts_in(line: str) -> list[Amount]:
    if "\t" in line:
        found = [cell for cell in map(str.strip, line.split("\t")) if amount_in(cell)]
    else:
        line = COLUMN_COMMA.sub(" ; ", line)
        found = AMOUNT.findall(line)
        if not HARMLESS_ENDING.fullmatch(AMOUNT.split(line)[-1]):
            found = []
    return list(map(read_amount, found))


def kind_of(cell: str) -> str:
    amounts = amounts_in(cell)
    return "word" if not amounts else "money" if amounts[0].currency else "number"


def with_cells_joined(lines: list[str]) -> list[str]:
    """A table copied from a web page can come with each of its cells on a line."""
    kinds = list(map(kind_of, lines))
    for width in (2, 3, 4):
        count = len(lines) // width
        if count > 1 and len(set(kinds)) > 1 and kinds == kinds[:width] * count:
            return ["\t".join(lines[at : at + width]) for at in range(0, len(lines), width)]
    return lines


def columns_in(lines: list[str]) -> list[Column]:
    rows = list(map(amounts_in, lines))
    lines = [" ".join(line.split()) for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if not row:
            raise InputError("“%(text)s” is not an amount.", text=excerpt(line))
        if len(row) != len(rows[0]):
            raise InputError(
                "“%(first)s” and “%(other)s” have different numbers of amounts. "
                "Give each player one line, with the same columns.",
                first=excerpt(lines[0]),
                other=excerpt(line),
            )
    return list(zip(*rows, strict=True))


def is_money(column: Column) -> bool:
    return any(amount.currency for amount in column)


def is_numbering(column: Column, rest: list[Column]) -> bool:
    """Seats or ranks. Beside nothing but money, 5, 8 and 9 would be stacks."""
    if any(amount.unit or amount.currency or amount.value % 1 for amount in column):
        return False
    numbers = [int(amount.value) for amount in column]
    if all(map(is_money, rest)):
        return numbers == list(range(1, len(numbers) + 1))
    are_seats = len(set(numbers)) == len(numbers) and max(numbers) <= MAX_SEATS
    return are_seats or numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def stacks_and_bounties(columns: list[Column], heading: str) -> list[Column]:
    if len(columns) > 1 and is_numbering(columns[0], columns[1:]):
        columns = columns[1:]
    not_in_blinds = [column for column in columns if column[0].unit != "bb"]
    if not all(map(is_money, not_in_blinds)):
        # The same stacks are there in chips, which are exact.
        columns = not_in_blinds
    named = list(dict.fromkeys(match.lastgroup for match in HEADINGS.finditer(heading)))
    if len(columns) == 1:
        return columns
    if len(columns) == len(named) == 2:
        return columns if named[0] == "stack" else columns[::-1]
    if sorted(map(is_money, columns)) == [False, True] and (not heading or "bounty" in named):
        return sorted(columns, key=is_money)
    raise InputError(
        "Each line has %(count)s amounts. Which is the stack? Give one stack to a line, or a stack "
        "and a bounty such as 12500 $450, or add the first line “Stack Bounty” above two columns.",
        count=len(columns),
    )


def check_not_numbered(lines: list[str]) -> None:
    """`1 500` above `2 800` and `3 650` could be three stacks of thousands, or numbered ones."""
    starts = [re.search(r"(?<![\w.,])([0-9]+) [0-9]{3}(?![0-9])", line) for line in lines]
    numbers = [int(start[1]) if start else 0 for start in starts]
    if len(lines) > 2 and numbers == list(range(1, len(lines) + 1)):
        raise ambiguous(lines[0])


def read_columns(text: str) -> list[Column]:
    lines = [line.strip() for line in tidy(text).splitlines() if re.search(r"\w", line)]
    lines = seat_lines_in(lines) or [line for line in lines if not SUMMING_UP.match(line)]
    first = next((at for at, line in enumerate(lines) if re.search("[0-9]", line)), 0)
    joined = with_cells_joined(lines)
    heading, rows = ("", joined) if joined != lines else (" ".join(lines[:first]), lines[first:])
    if len(rows) < 2 or any(map(REPEATED.fullmatch, rows)):
        return [read_amounts("\n".join(rows))]
    rows = with_cells_joined(rows)
    check_count(len(rows))
    check_not_numbered(rows)
    order = in_order_of_action([AMOUNT.sub("", row) for row in rows])
    columns = stacks_and_bounties(columns_in(rows), heading)
    return [[column[row] for row in order] for column in columns]


def read_players(text: str) -> list[PastedPlayer]:
    """
    >>> for stack, bounty in read_players("1 Ann 12,500 $450\\n2 Bo99 8k $300"):
    ...     print(int(stack.value), int(bounty.value))
    12500 450
    8000 300
    """
    columns = read_columns(text)
    if len({bool(amount.currency) for amount in columns[0]}) > 1:
        raise InputError(
            "Some of these are money and some are not. Give each player one line, "
            "such as 12500 $450."
        )
    return [PastedPlayer(*row) for row in zip(*columns, strict=True)]


def read_bounties(text: str) -> list[Amount]:
    return list(read_columns(text)[-1])
