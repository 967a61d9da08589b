"""A ladder of prizes as people type it, or as a lobby or a spreadsheet copies it."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from games.poker.pasted.amounts import (
    AMOUNT,
    Amount,
    ambiguous,
    check_count,
    read_amount,
    read_amounts,
    tidy,
)
from games.poker.pasted.currencies import CURRENCY, DOLLAR_LETTERS, SYMBOLS, currency_in
from games.poker.tournament.fields import LARGEST_AMOUNT
from games.poker.tournament.icm import MAX_PLAYERS
from games.text import InputError, excerpt

ORDINAL = r"([0-9]{1,5})(st|nd|rd|th|\.?[º°])?"
# A place or a run of them, and its prize: `1st $480`, `4 to 6: 55`.
PLACES = re.compile(
    rf"#?{ORDINAL}(?: ?(?:-|–|to|al?) ?{ORDINAL})?( places?)?"
    rf"( ?[:)=] ?|\. | ?\t ?| - | )([{SYMBOLS}]? ?[0-9].*)"
)
PLACE_ALONE = re.compile(rf"#?{ORDINAL}(?: ?(?:-|–|to|al?) ?{ORDINAL})?(?: places?)?[:.)]?")
SPAN = r"#?[0-9]{1,5}(?: ?[-–] ?[0-9]{1,5})?"
# A line ends, or the next place begins on the same one.
PRIZE_BREAK = re.compile(
    rf"[\r\n;]+|, (?=\S+:|{SPAN}(?:[.)] | [{SYMBOLS}][0-9]))"
    rf"|(?<=[0-9%){SYMBOLS}])(?:, ?| [/|] |[ \t])(?={SPAN}(?:st|nd|rd|th|\.?[º°]))"
)
# The share that a lobby prints beside a prize, as in `$480 (30%)`.
PERCENTAGE = re.compile(rf"[ \t|/=-]{{0,3}}\(?(?<![\w.,{SYMBOLS}])[0-9][0-9.,]{{0,20}} ?%\)?")
AFTER_A_PLACE = rf"(?:[-–][0-9]+)?[.:)]?\s[{SYMBOLS}][0-9]"
# `1st – $480`, where the dash does not join two places.
DASHED = re.compile(
    rf"(?P<places>#?{ORDINAL}(?: ?[-–] ?{ORDINAL})?) ?[-–—] ?(?P<prize>{AMOUNT.pattern})"
)
# A lobby's words beside a prize. Bounties that were won are no part of it.
PRIZE_WORDS = re.compile(
    rf" ?\+ ?(?:[{SYMBOLS}]?[0-9][0-9.,]{{0,20}} ?[{SYMBOLS}]? )?(?:bount(?:y|ies)|recompensas?)\b"
    r"| ?\b(?:tickets?|entradas?)\b"
)
TOTAL = re.compile(r"\b(?:total|pool|prizepool|guaranteed|gtd|bote|garantizados?)\b")


def names_places(matches: list[re.Match[str]]) -> bool:
    """`1 480` alone is a number, but above `2 315` it is a place and its prize."""
    is_marked = any(m[2] or m[3] or m[5] or m[6] != " " or m[7][0] in SYMBOLS for m in matches)
    counts_up = [int(match[1]) for match in matches[:2]] == [1, 2]
    return counts_up or (is_marked and any(m[1] == "1" or ":" in m[6] for m in matches))


def read_places(matches: list[re.Match[str]]) -> list[Amount]:
    prizes: list[Amount] = []
    for match in sorted(matches, key=lambda each: int(each[1])):
        first, last = int(match[1]), int(match[3] or match[1])
        if re.match("[0-9]+ - [0-9]{1,3} [0-9]{3}(?![0-9])", match[0]):
            # Places 1 to 2 win 500, or place 1 wins 2 500.
            raise ambiguous(match[0])
        if first != len(prizes) + 1 or last < first:
            raise InputError(
                "Place %(place)s should come next, but the line is “%(text)s”.",
                place=len(prizes) + 1,
                text=excerpt(match[0]),
            )
        # No more than 1,000 players can be left, so lower places can never be won.
        prizes += [read_amount(match[7])] * (min(last, MAX_PLAYERS) - first + 1)
        if last >= MAX_PLAYERS:
            break
    return prizes


def with_places_joined(lines: list[str]) -> list[str]:
    """A table copied from a web page can come with each of its cells on a line."""
    for width in (2, 3):
        rows = [lines[start : start + width] for start in range(0, len(lines), width)]
        places = [place for row in rows if (place := PLACE_ALONE.fullmatch(row[0]))]
        if not rows or len(lines) % width or len(places) < len(rows):
            continue
        numbers = [int(place[1]) for place in places]
        is_list = len(rows) > 1 or not lines[0].isdigit()
        if is_list and numbers[0] == 1 and numbers == sorted(set(numbers)):
            return [f"{place.rstrip(':.)')}: {' '.join(cells)}" for place, *cells in rows]
    return lines


def without_percentages(lines: list[str]) -> list[str]:
    """Where every prize is given both ways, the money is the exact one."""
    if any(line.count("%") != 1 for line in lines):
        return lines
    rests = [PERCENTAGE.sub("", line).strip(" \t|/=-") for line in lines]
    rests = [re.sub(r"\(([^()]*)\)", r"\1", rest) for rest in rests]
    has_money = all(
        PLACES.fullmatch(rest) or (len(lines) > 1 and CURRENCY.search(rest)) for rest in rests
    )
    return rests if has_money else lines


def without_headings(lines: list[str]) -> list[str]:
    """A lobby's headings, such as "Place  Prize", have no digit in them."""
    return lines[next((at for at, line in enumerate(lines) if re.search("[0-9]", line)), 0) :]


def prize_lines(text: str) -> list[str]:
    """One for each place, or run of places, where the text names them."""
    return without_headings(
        [line.strip() for line in PRIZE_BREAK.split(tidy(text)) if line.strip()]
    )


def read_plain_prizes(text: str) -> list[Amount]:
    lines = without_percentages(with_places_joined(prize_lines(text)))
    if bare := re.search(
        rf"(?<![{SYMBOLS}0-9])[0-9]+ ?[x×] ?[0-9][0-9.,]*+(?! ?[%{SYMBOLS}])", tidy(text)
    ):
        raise InputError(
            "In “%(text)s”, which number is the prize? Write it like 5 x $40.",
            text=excerpt(bare[0]),
        )
    matches = [PLACES.fullmatch(line) for line in lines]
    placed = [match for match in matches if match]
    if placed and len(placed) == len(lines) and names_places(placed):
        return read_places(placed)
    prizes: list[Amount] = []
    for line, match in zip(lines, matches, strict=True):
        if match and match[3] and int(match[1]) == len(prizes) + 1:
            prizes += [read_amount(match[7])] * (int(match[3]) - len(prizes))
        else:
            prizes += read_amounts(line, is_whole=len(lines) == 1)
        check_count(len(prizes))
    return prizes


def without_total(lines: list[str]) -> list[str]:
    """A total says that it is one, or stands alone above first place."""
    if len(lines) < 2:
        return lines
    if TOTAL.search(lines[-1]):
        return lines[:-1]
    is_above_first = re.match(r"(?:\| )?#?1(?![0-9,]|\.[0-9]| [0-9])", lines[1])
    if TOTAL.search(lines[0]) or (is_above_first and AMOUNT.fullmatch(lines[0])):
        return without_headings(lines[1:])
    return lines


def without_decoration(text: str) -> str:
    """A lobby's ladder with no total, words, bars or dashes, and a line for each place."""
    lines = without_total(prize_lines(PRIZE_WORDS.sub("", tidy(text))))
    lines = [re.sub(r" ?\| ?", "\t", line.strip("| ")) for line in lines]
    if len(lines) == 1 and re.match(f"1{AFTER_A_PLACE}", lines[0]):
        return re.sub(rf"(?<=[0-9]),?\s(?=[0-9]+{AFTER_A_PLACE})", "\n", lines[0])
    dashed = [match for line in lines if (match := DASHED.fullmatch(line))]
    # In `1 - 2 500`, the dash could also join two places that win 500 each.
    if len(dashed) == len(lines) and not any(re.search("[0-9] [0-9]", line) for line in lines):
        lines = [f"{match['places']}: {match['prize']}" for match in dashed]
    return "\n".join(lines)


def read_ladder(text: str) -> list[Amount]:
    # Text that makes a ladder as it stands is taken so, which keeps the meaning of stored links.
    with suppress(InputError):
        prizes = read_plain_prizes(text)
        if all(each.value >= below.value for each, below in pairwise(prizes)):
            return prizes
    return read_plain_prizes(without_decoration(text))


def read_structure(text: str) -> list[Amount]:
    """HoldemResources' JSON, where a place that is not listed wins as much as the one above."""
    try:
        (structure,) = json.loads(text, parse_float=str, parse_int=str)["structures"]
        prizes = {
            int(place): Amount(Decimal(prize)) for place, prize in structure["prizes"].items()
        }
        ladder = [prizes[1]]
        if not all(0 <= each.value <= LARGEST_AMOUNT for each in prizes.values()):
            raise ValueError
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise InputError("This is not HoldemResources’ JSON for one prize structure.") from None
    for place in range(2, min(max(prizes), MAX_PLAYERS) + 1):
        ladder.append(prizes.get(place, ladder[-1]))
    return ladder


def read_prizes(text: str) -> list[Amount]:
    """From first place down, with or without places.

    >>> [int(each.value) for each in read_prizes("Total $590\\n1st $480 + Bounty\\n2-3: $55")]
    [480, 55, 55]
    """
    if tidy(text).startswith("{"):
        return read_structure(tidy(text))
    # The patterns know signs of one character, so R$ is read as $ and then put back.
    prizes, sign = read_ladder(re.sub(rf"{DOLLAR_LETTERS}\$", "$", text)), currency_in(text)
    return [
        replace(each, currency=sign) if each.currency == "$" and "$" in sign else each
        for each in prizes
    ]
