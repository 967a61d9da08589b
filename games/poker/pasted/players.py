"""A table of players as a lobby, a spreadsheet or a hand history copies it.

Each column gets one meaning: from the player, or else from its heading, or else from all of its
cells. Then every cell of a column that is used is read, or the table is refused with that cell.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from games.poker.pasted import cells
from games.poker.pasted.amounts import REPEATED, Amount, ambiguous, read_amount, read_amounts
from games.poker.pasted.currencies import currency_in
from games.poker.pasted.seating import in_order_of_action, round_the_table
from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError, excerpt


class Meaning(StrEnum):
    SEAT = "seat"
    # A name, a position, or both.
    PLAYER = "player"
    STACK = "stack"
    BOUNTY = "bounty"
    UNUSED = "unused"


HEADINGS = re.compile(
    r"(?i)(?P<bounty>bount|recompensa|\bpko\b)|(?P<stack>stack|chip|ficha)|(?P<seat>seat|asiento)"
    r"|(?P<unused>knockout|\bkos?\b|elimina|prize|premio|rank|puesto|\bwon\b|table|mesa|\bbbs?\b)"
)
# What may stand beside an amount in its cell, as in `Bounty: $45` or `12,500 chips (31 BB)`.
DECORATION = re.compile(
    r"(?i)^(?:stack|chips|fichas|bounty|recompensa):? ?|^\+| ?\([0-9.,]+ ?bbs?\)$"
    r"| (?:in |en )?(?:chips|fichas|bounty)\b"
)
SEAT = re.compile(r"(?i)(?:seat |asiento |#)?([0-9]{1,4})[.:)]?")
NOTHING = ("", "-", "–", "—")


class PastedPlayer(NamedTuple):
    stack: Amount
    bounty: Amount | None = None
    name: str = ""


def read_cell(cell: str) -> Amount:
    return read_amount(DECORATION.sub("", cell) or cell)


def numbers_in(column: Sequence[str]) -> list[int]:
    """Empty unless every cell is a different seat's number, or rank."""
    numbers = [int(found[1]) for cell in column if (found := SEAT.fullmatch(cell))]
    return numbers if len(set(numbers)) == len(column) else []


def kind_of(column: Sequence[str]) -> str:
    """By most of its cells, so that a player may be called 777."""
    filled = [cell for cell in column if cell not in NOTHING]
    figures = list(filter(cells.is_figure, filled))
    if 2 * len(figures) <= len(filled) and not numbers_in(column):
        return "words" if filled else "empty"
    if any(map(currency_in, figures)):
        return "money"
    return (
        "blinds"
        if figures and all(re.fullmatch("(?i)[^(]*bb", each) for each in figures)
        else "chips"
    )


class PastedTable:
    """`chosen` has the meaning that the player gives each column, if they have."""

    def __init__(self, grid: cells.Grid, chosen: Sequence[Meaning] = ()) -> None:
        self.grid, self.columns = grid, list(zip(*grid.rows, strict=True))
        self.kinds = list(map(kind_of, self.columns))
        self.meanings = list(chosen) if len(chosen) == len(self.columns) else self.guess()

    def guess(self) -> list[Meaning]:
        known = self.by_numbering()
        known |= self.by_heading([at for at in self.figures if at not in known])
        rest = {at: self.kinds[at] for at in self.figures if at not in known}
        for meaning, kinds in ((Meaning.STACK, ("chips", "blinds")), (Meaning.BOUNTY, ("money",))):
            kind = next((each for each in kinds if each in rest.values()), None)
            if meaning not in known.values():
                # Two columns may get one meaning here, and the player is then asked.
                known |= {at: meaning for at in rest if rest[at] == kind}
        if "chips" in rest.values() and Meaning.STACK not in map(known.get, rest):
            known |= {
                at: Meaning.STACK for at in rest if rest[at] == "chips" and not self.is_headed
            }
        others = {"words": Meaning.PLAYER}
        return [
            known.get(at, others.get(kind, Meaning.UNUSED)) for at, kind in enumerate(self.kinds)
        ]

    @cached_property
    def figures(self) -> list[int]:
        return [at for at, kind in enumerate(self.kinds) if kind not in ("words", "empty")]

    @property
    def is_headed(self) -> bool:
        return len(self.grid.heading) == len(self.columns) > 1

    def by_numbering(self) -> dict[int, Meaning]:
        """Seats or ranks come first. Beside nothing but money, 5, 8 and 9 would be stacks."""
        if len(self.figures) < 2 or not (numbers := numbers_in(self.columns[self.figures[0]])):
            return {}
        first, *rest = self.figures
        counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        is_before_names = self.kinds[first + 1] == "words"
        if all(self.kinds[at] == "money" for at in rest) and not is_before_names:
            return {first: Meaning.SEAT} if counts_up and numbers[0] == 1 else {}
        if max(numbers) <= MAX_SEATS:
            return {first: Meaning.SEAT}
        return {first: Meaning.UNUSED} if counts_up else {}

    def by_heading(self, figures: list[int]) -> dict[int, Meaning]:
        """A heading that has no cell for each column names the columns of figures in turn."""
        if self.is_headed:
            found = {at: HEADINGS.search(cell) for at, cell in enumerate(self.grid.heading)}
            return {at: Meaning(str(each.lastgroup)) for at, each in found.items() if each}
        named = [str(each.lastgroup) for each in HEADINGS.finditer(" ".join(self.grid.heading))]
        named = list(dict.fromkeys(name for name in named if name != Meaning.SEAT))
        return (
            dict(zip(figures, map(Meaning, named), strict=True))
            if len(named) == len(figures)
            else {}
        )

    def column(self, meaning: Meaning) -> Sequence[str]:
        found = [
            each for each, own in zip(self.columns, self.meanings, strict=True) if own == meaning
        ]
        if len(found) > 1:
            raise InputError(
                "“%(one)s” and “%(other)s” cannot be told apart. Which is the stack, and which the "
                "bounty? Say so above the columns, or add the first line “Stack Bounty”.",
                one=excerpt(found[0][0]),
                other=excerpt(found[1][0]),
            )
        return found[0] if found else ()

    @property
    def names(self) -> list[str]:
        return [
            "\t".join(
                cell for cell, own in zip(row, self.meanings, strict=True) if own == Meaning.PLAYER
            )
            for row in self.grid.rows
        ]

    @property
    def order(self) -> list[int]:
        """The rows in order of action."""
        seats = numbers_in(self.column(Meaning.SEAT))
        seated = round_the_table(seats) if seats else list(range(len(self.grid.rows)))
        names = self.names
        return [
            seated[place] for place in in_order_of_action([names[row].lower() for row in seated])
        ]

    def bounties(self) -> list[Amount]:
        column = self.column(Meaning.BOUNTY)
        return [Amount(Decimal(0)) if cell in NOTHING else read_cell(cell) for cell in column]

    def players(self) -> list[PastedPlayer]:
        stacks, bounties, names = self.column(Meaning.STACK), self.bounties(), self.names
        # Some rooms put a currency sign on chips, and a list of bounties alone has no stacks.
        if not stacks and not (stacks := self.column(Meaning.BOUNTY)):
            raise InputError(
                "No column holds stacks. Give each player one line, such as Ann 12500."
            )
        for cell in filter(cells.SPLIT_NUMBER.search, filter(currency_in, stacks)):
            # `110 100 €` is more likely a stack and a bounty than a stack in euros.
            raise ambiguous(cell)
        has_both = Meaning.STACK in self.meanings and bounties
        return [
            PastedPlayer(read_cell(stacks[row]), bounties[row] if has_both else None, names[row])
            for row in self.order
        ]


def table_in(text: str, chosen: Sequence[Meaning] = ()) -> PastedTable | None:
    """None for a plain list, which is on one line or has items such as `3 x 5000`."""
    above, lines, nobody = cells.player_lines(text)
    if len(lines) < 2 or any(REPEATED.fullmatch(line.strip().lower()) for line in lines):
        return None
    return PastedTable(cells.grid_of(above, lines, nobody), chosen)


def read_players(text: str, chosen: Sequence[Meaning] = ()) -> list[PastedPlayer]:
    """
    >>> for player in read_players("1 Ann 12,500 $450\\n2 Bo99 8k $300"):
    ...     print(player.name, int(player.stack.value), int(player.bounty.value))
    Ann 12500 450
    Bo99 8000 300
    """
    table = table_in(text, chosen)
    players = table.players() if table else list(map(PastedPlayer, listed_in(text)))
    if len({bool(player.stack.currency) for player in players}) > 1:
        raise InputError(
            "Some of these are money and some are not. Give each player one line, "
            "such as 12500 $450."
        )
    return players


def listed_in(text: str) -> list[Amount]:
    return read_amounts("\n".join(cells.player_lines(text)[1]))


def read_bounties(text: str) -> list[Amount]:
    table = table_in(text)
    if table and (bounties := table.bounties()):
        return [bounties[row] for row in table.order]
    return [player.stack for player in table.players()] if table else listed_in(text)
