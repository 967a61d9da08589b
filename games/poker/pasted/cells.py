"""Cuts a pasted table of players into rows and cells. `players.py` says what each column is."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from games.poker.pasted.amounts import ambiguous, amount_in, check_count, tidy
from games.poker.pasted.currencies import CODE, SIGN, SYMBOLS
from games.poker.pasted.seating import LABEL, seat_lines_in
from games.text import InputError, excerpt

# An amount among words. Digits that touch a letter, as in player99, belong to a name.
AMOUNT = re.compile(
    rf"(?i)((?<![\w.,#{SYMBOLS}-])(?<!utg\+)(?:{SIGN} ?)?[0-9]+(?:[.,'\xa0\u202f][0-9]+)*"
    rf"(?: ?(?:k|m|bb|{CODE})\b| ?%)?(?:\s?[{SYMBOLS}](?! ?[0-9]))?(?![.,]?\w))"
)
# A comma that cannot mark thousands or cents, as in 1,alice,12500,450.
COLUMN_COMMA = re.compile(
    rf"(?<![0-9]),|,(?![0-9])|,(?=[0-9]{{4}})|(?<=[0-9]{{4}}),(?![0-9]{{2}} ?[{SYMBOLS}])"
)
# Between or after amounts, any other word might change one, as "million" does.
HARMLESS = re.compile(rf"(?i)(?:\W|in|en|chips|fichas|bounty|recompensa|is sitting out|{LABEL})*")
# Either marked as one, or before a name.
SEAT_NUMBER = re.compile(
    r"(?i)(?:(?:seat |asiento |#)[0-9]{1,4}[.:)]?|[0-9]{1,4}[.:)])(?= )"
    rf"|[0-9]{{1,4}}(?= (?!(?:k|m|bb|in|chips|fichas|{CODE})\b|{SIGN})[^\W\d].*[0-9])"
)
# Within a line, a space after a short number may part two cells or two groups of one number.
SPLIT_NUMBER = re.compile(r"(?<![\w.,])([0-9]{1,3}) [0-9]{3}(?![0-9])")
NO_PLAYER = re.compile(
    r"(?i)\W*(?:(?:seat |asiento )?[0-9]{0,2}\W*(?:empty|open|vac[ií]o|libre)(?: seat)?\W*"
    r"|(?:total|average|avg|promedio)(?: stack| chips)?:?\s\W*[0-9].*|[0-9]{1,2}\t\W*)"
)
TITLE = re.compile(r"(?i)(?:table|mesa|tournament|torneo|level|nivel|blinds|ciegas)\b")


class Grid(NamedTuple):
    # A cell for each column if it has as many, and otherwise its words.
    heading: list[str]
    rows: list[list[str]]
    left_out: list[str]


def is_figure(cell: str) -> bool:
    """Whether it is meant as an amount, even as one that cannot be read, such as `12 million`."""
    return bool(AMOUNT.match(re.sub(r"(?i)^(?:[a-z]+: ?|[-+(])", "", cell)))


def among_words(line: str) -> list[str]:
    """A line with single spaces: its seat's number if it has one, its words, and its amounts.

    >>> among_words("3. Bo99 (SB) 8,000 chips $30")
    ['3.', 'Bo99 (SB) chips', '8,000', '$30']
    """
    if amount_in(tidy(line)) or not AMOUNT.search(line):
        return ["", line]
    if split := SPLIT_NUMBER.search(line):
        raise ambiguous(split[0])
    seat = SEAT_NUMBER.match(line)
    name, *rest = AMOUNT.split(line[seat.end() if seat else 0 :])
    amounts, words = rest[::2], rest[1::2]
    if not all(map(HARMLESS.fullmatch, words)):
        raise InputError("“%(text)s” is not an amount.", text=excerpt(line))
    # A dash can stand for no bounty.
    amounts += re.findall(r"(?<= )[-–]$", line)
    return [*([seat[0]] if seat else []), " ".join(" ".join([name, *words]).split()), *amounts]


def cells_of(lines: list[str]) -> list[list[str]]:
    """By the separator that most of the lines have."""
    for separator in (r"\t", r"\|", ";", "  +"):
        if 2 * sum(bool(re.search(rf"\S *{separator} *\S", line)) for line in lines) > len(lines):
            bare = (line if separator == r"\t" else line.strip("| ") for line in lines)
            rows = [
                [cell.strip().strip('"') for cell in re.split(separator, line)] for line in bare
            ]
            return [row if len(row) > 1 else among_words(row[0]) for row in rows]
    lines = [line.strip(" \t,;") for line in lines]
    if any(re.search('",|,"', line) for line in lines):
        return [[cell.strip() for cell in next(csv.reader([line]))] for line in lines]
    if all(COLUMN_COMMA.search(line) for line in lines) and "chips," not in lines[0]:
        return [[cell.strip() for cell in COLUMN_COMMA.split(line)] for line in lines]
    rows = list(map(among_words, lines))
    if any(row[0] for row in rows):
        # Among names, `777 101` could be a player and a stack.
        for line in filter(SPLIT_NUMBER.match, lines):
            raise ambiguous(line)
    return rows


def with_cells_joined(lines: list[str]) -> list[str]:
    """A table copied from a web page can come with each of its cells on a line."""
    kinds = [is_figure(line) and 1 + bool(re.search(SIGN, line)) for line in lines]
    for width in (2, 3, 4) if not any("\t" in line for line in lines) else ():
        count = len(lines) // width
        if count > 1 and len(set(kinds)) > 1 and kinds == kinds[:width] * count:
            return ["\t".join(lines[at : at + width]) for at in range(0, len(lines), width)]
    return lines


def lines_above(lines: list[str]) -> int:
    """How many are a title or a heading. A title may have a sum of money, but has no stack."""
    lines = [COLUMN_COMMA.sub(" ; ", line) for line in lines]
    has_stack = [any(not re.search(SIGN, each) for each in AMOUNT.findall(line)) for line in lines]
    for place, line in enumerate(lines):
        is_title = TITLE.match(line) and "\t" not in line
        is_title = is_title or (any(has_stack) and not has_stack[place] and " " in line.strip())
        if AMOUNT.search(line) and not is_title:
            return place
    return 0


def check_shape(rows: list[list[str]], lines: list[str]) -> None:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    usual = next(line for line, row in zip(lines, rows, strict=True) if len(row) == width)
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width:
            raise InputError(
                "“%(other)s” does not have the same columns as “%(usual)s”. "
                "Give each player one line, with a tab or two spaces between its cells.",
                other=excerpt(" ".join(line.split())),
                usual=excerpt(" ".join(usual.split())),
            )


def check_not_numbered(lines: list[str]) -> None:
    """`1 500` above `2 800` could be stacks of thousands, or numbered ones."""
    numbers = [int(start[1]) if (start := SPLIT_NUMBER.match(line)) else 0 for line in lines]
    if numbers == list(range(1, len(lines) + 1)):
        raise ambiguous(lines[0])


def player_lines(text: str) -> tuple[list[str], list[str], list[str]]:
    """The lines above the players, the players' own, and those among them that hold nobody."""
    tidy(text)
    lines = [line for line in text.lstrip("\ufeff").splitlines() if re.search(r"\w", line)]
    if seats := seat_lines_in([line.strip() for line in lines]):
        return [], ["\t".join([name, *AMOUNT.findall(rest)]) for name, rest in seats], []
    nobody = list(filter(NO_PLAYER.fullmatch, lines))
    lines = with_cells_joined([line for line in lines if not NO_PLAYER.fullmatch(line)])
    start = lines_above(lines)
    return lines[:start], with_cells_joined(lines[start:]), nobody


def grid_of(above: list[str], lines: list[str], nobody: list[str]) -> Grid:
    check_count(len(lines))
    check_not_numbered(lines)
    rows = cells_of(lines)
    check_shape(rows, lines)
    words = [line for line in above if not re.search("[0-9]", line)]
    headings = cells_of([words[-1], *lines])[0] if words else []
    heading = headings if len(headings) == len(rows[0]) > 1 and all(headings) else words
    return Grid(heading, rows, [line for line in above if line not in words] + nobody)
