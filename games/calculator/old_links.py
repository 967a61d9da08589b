"""Links of the first two versions, which read lists and bare prizes in ways of their own."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from games.calculator import links
from games.poker.pasted.amounts import (
    Amount,
    read_amount,
    read_amounts,
    write_as_typed,
)
from games.poker.pasted.currencies import currency_in
from games.poker.pasted.prizes import read_prizes
from games.text import InputError

Reader = Callable[[str], list[Amount]]

# The first version's links may have no `v`.
FIRST, SECOND = "1", "2"
SWITCHES = ("one_caller", "no_folded_cards")
MONEY_FIELDS: dict[str, Reader] = {
    "prizes": read_prizes,
    "prize_pool": lambda text: [read_amount(text)],
    "bounties": read_amounts,
    "other_bounties": read_amounts,
}


def is_old(query: Mapping[str, str]) -> bool:
    return query.get("v", FIRST) in (FIRST, SECOND)


def one_to_a_line(amounts: list[Amount], currency: str | None) -> str:
    """With that sign in place of their own, if one is given."""
    if currency is not None:
        amounts = [each if each.unit else replace(each, currency=currency) for each in amounts]
    runs = ((len(list(run)), text) for text, run in groupby(map(write_as_typed, amounts)))
    return "\n".join(f"{count} x {text}" if count > 1 else text for count, text in runs)


def up_to_date(query: Mapping[str, str]) -> links.Fields:
    """The same players and prizes, in today's words. These links had no columns, so every amount in
    a list is one more player. In the first version bare prizes were dollars.

    >>> up_to_date({"stacks": "900\\t450\\n450", "prizes": "65, 35"})
    {'stacks': '900\\n2 x 450', 'prizes': '$65\\n$35', 'v': '3'}
    """
    fields = {name: text for name, text in query.items() if text and name not in SWITCHES}

    def rewrite(name: str, read: Reader, currency: str | None = None) -> None:
        # What cannot be read stays as it is, for the form to say why.
        with suppress(KeyError, InputError):
            fields[name] = one_to_a_line(read(fields[name]), currency)

    for name in ("stacks", "other_stacks"):
        rewrite(name, read_amounts, currency="")
    if fields.get("v", FIRST) == FIRST:
        prizes, *rest = (fields.get(name, "") for name in ("prizes", "prize_pool", "bounties"))
        sign = currency_in("".join([prizes, *rest])) or ("" if "%" in prizes else "$")
        for name, read in MONEY_FIELDS.items():
            rewrite(name, read, sign)
    else:
        for name in ("bounties", "other_bounties"):
            rewrite(name, read_amounts)
    return fields | {"v": links.VERSION}
