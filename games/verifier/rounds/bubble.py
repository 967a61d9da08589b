import json
from typing import Any, NamedTuple

from games.fair.draws import Draws
from games.text import InputError, excerpt
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

ANSWERS = ("call", "shove", "fold")
MAX_DRAWS = 2000
MAX_OPTIONS = 2**32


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


def check_hand(receipt: Receipt, stated: list[Draw]) -> None:
    spot = fields.present(receipt, "spot")
    if not isinstance(spot, dict):
        raise UnreadableError("“spot” must be an object with keys and values.")
    for draw in stated:
        if draw.label == "hand" and draw.options and draw.chose != fields.present(spot, "hand"):
            raise InputError("The hand in the spot is not the hand that was drawn.")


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
    if not fields.is_void(receipt) and fields.word(receipt, "answer") not in ANSWERS:
        raise InputError("An answer is call, shove or fold.")


def essentials(receipt: Receipt) -> object:
    return read_draws(receipt), fields.present(receipt, "spot"), receipt.get("answer")


def outcome(draws: Draws) -> list[str]:
    """Which option a draw picks depends on how many there were, and only the receipt says."""
    return []
