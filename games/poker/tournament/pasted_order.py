"""Who sits where, as far as a pasted list of players says."""

import re

from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError

# Every name that lobbies and trackers give a position, in order of action.
LABELS = (
    "utg", "ep", "utg+1", "utg+2", "utg+3", "mp", "mp1", "mp2", "mp3", "lj", "hj", "co", "btn",
    "bu", "sb", "bb",
)  # fmt: skip
FROM_THE_END = {"btn": 3, "bu": 3, "sb": 2, "bb": 1}
SEAT_LINE = re.compile(r"seat ([0-9]+): .* \(([0-9][0-9,]*(?: in chips)?(?:, [^()]*)?)\)[^()]*")
BUTTON = re.compile(r"seat #([0-9]+) is the button")


def seat_lines_in(lines: list[str]) -> list[str]:
    """From a hand history, without the names, which may have numbers in them.

    >>> seat_lines_in(["seat #3 is the button", "seat 1: agent 47 (900)", "seat 3: bo (500)"])
    ['900', '500 btn']
    """
    button = BUTTON.search("\n".join(lines))
    seats: dict[str, str] = {}
    for seat in filter(None, map(SEAT_LINE.fullmatch, lines)):
        # The summary at the end of a hand lists each seat again.
        seats.setdefault(seat[1], seat[2] + " btn" * bool(button and button[1] == seat[1]))
    is_a_hand = button or len(seats) == len(lines)
    return list(seats.values()) if is_a_hand else []


def label_in(line: str) -> str:
    return next((word for word in re.findall(r"[\w+]+", line)[::-1] if word in LABELS), "")


def in_order_of_action(lines: list[str]) -> list[int]:
    """The lines' indexes. If only some name a position, they are taken to go round the table.

    >>> in_order_of_action(["sb", "bb", "mp", "utg"]), in_order_of_action(["", "bb", "", ""])
    ([3, 2, 0, 1], [2, 3, 0, 1])
    """
    count, labels = len(lines), list(map(label_in, lines))
    order = list(range(count))
    if count > MAX_SEATS:
        return order
    if all(labels):
        order.sort(key=lambda row: LABELS.index(labels[row]))
    # Heads-up, the button is the small blind.
    turns = {
        (place + min(FROM_THE_END[labels[row]], count)) % count
        for place, row in enumerate(order)
        if labels[row] in FROM_THE_END
    }
    if len(turns) > 1 or (all(labels) and (turns != {0} or len(set(labels)) < count)):
        raise InputError(
            "These positions do not make one table. Name each once, the blinds among them, "
            "or list the players in order of action with no positions."
        )
    first = min(turns, default=0)
    return order[first:] + order[:first]
