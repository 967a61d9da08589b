import json
import re
from itertools import combinations, permutations
from typing import Any, NamedTuple

from games.fair.draws import Draws
from games.text import InputError, excerpt
from games.verifier.reading import fields
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.verdicts import UnreadableError

# The answers that each format allows.
FORMATS = {1: ("fold", "call", "shove"), 2: ("raise",)}
MAX_DRAWS = 2000
MAX_OPTIONS = 2**32
SUITS = "cdhs"
HAND = re.compile("[2-9TJQKA]{2}[so]?")


class Draw(NamedTuple):
    label: str
    options: list[Any] | None
    size: int
    chose: Any


def as_draw(value: object, key: str) -> Draw:
    if not isinstance(value, dict):
        raise UnreadableError("Each of “draws” needs “for”, “options” and “chose”.")
    label, options = fields.text(value, "for"), fields.present(value, "options")
    if isinstance(options, list):
        return Draw(label, options, len(options), fields.present(value, "chose"))
    return Draw(label, None, fields.integer(value, "options"), fields.integer(value, "chose"))


def read_draws(receipt: Receipt) -> list[Draw]:
    stated = fields.items(receipt, "draws", as_draw, MAX_DRAWS)
    if not stated or not all(1 <= draw.size <= MAX_OPTIONS for draw in stated):
        raise InputError("A question needs at least one draw, and each draw at least one option.")
    return stated


def read_spot(receipt: Receipt) -> Receipt:
    spot = fields.present(receipt, "spot")
    if not isinstance(spot, dict):
        raise UnreadableError("“spot” must be an object with keys and values.")
    return spot


def check_hand(receipt: Receipt, stated: list[Draw]) -> None:
    spot = read_spot(receipt)
    for draw in stated:
        if draw.label == "hand" and draw.options and draw.chose != fields.present(spot, "hand"):
            raise InputError("The hand in the spot is not the hand that was drawn.")


def check_answer(receipt: Receipt) -> None:
    if fields.word(receipt, "answer") not in FORMATS[fields.integer(receipt, "format")]:
        raise InputError("An answer is fold, call or shove in format 1, and raise in format 2.")


def check_draws(receipt: Receipt, draws: Draws) -> None:
    stated = read_draws(receipt)
    for cursor, draw in enumerate(stated):
        index = draws.draw(cursor, draw.size)
        drawn = draw.options[index] if draw.options else index
        if not fields.same_json(drawn, draw.chose):
            raise InputError(
                "Draw %(place)s (%(label)s) is %(stated)s on the receipt, but gives %(drawn)s.",
                place=cursor + 1,
                label=excerpt(draw.label),
                stated=excerpt(json.dumps(draw.chose)),
                drawn=excerpt(json.dumps(drawn)),
            )
    check_hand(receipt, stated)
    if not fields.is_void(receipt):
        check_answer(receipt)


def read_answers(receipt: Receipt) -> list[str]:
    return [] if receipt.get("answer") is None else [fields.word(receipt, "answer")]


def essentials(receipt: Receipt) -> Receipt:
    draws = [
        {"for": draw.label, "options": draw.options or draw.size, "chose": draw.chose}
        for draw in read_draws(receipt)
    ]
    return {"draws": draws, "spot": read_spot(receipt), "answer": "".join(read_answers(receipt))}


def cards_of(hand: object, index: object) -> list[str]:
    """A class's holdings are ordered by the first card's suit, and then by the second's."""
    if not isinstance(hand, str) or not HAND.fullmatch(hand):
        return []
    kinds = {
        "s": zip(SUITS, SUITS, strict=True),
        "o": permutations(SUITS, 2),
        "": combinations(SUITS, 2),
    }
    for place, (first, second) in enumerate(kinds[hand[2:]]):
        if fields.same_json(place, index):
            return [hand[0] + first, hand[1] + second]
    return []


def stack_of(seat: object) -> str:
    stack = seat.get("stack") if isinstance(seat, dict) else None
    return str(stack).removesuffix(".0") if type(stack) in (int, float) else "–"


def claims(receipt: Receipt) -> Claims:
    chosen = {draw.label: draw.chose for draw in read_draws(receipt)}
    cards = cards_of(chosen.get("hand"), chosen.get("suits"))
    seats = read_spot(receipt).get("seats")
    stacks = map(stack_of, seats if isinstance(seats, list) else [])
    shown = fields.numbered("card", cards) | fields.numbered("stack", stacks)
    return Claims({}, read_answers(receipt), shown)


def agreements(receipt: Receipt, draws: Draws) -> list[tuple[int, bool]]:
    """A list may repeat an option, and agreeing with it may then be easy, so only counts tell."""
    return [
        (draw.size, draws.draw(cursor, draw.size) == draw.chose)
        for cursor, draw in enumerate(read_draws(receipt))
        if not draw.options
    ]


def outcome(draws: Draws) -> list[str]:
    """Which option a draw picks depends on how many there were, and only the receipt says."""
    return []
