"""Who sits where, as far as a pasted list of players says."""

import re

from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError

# Every name that lobbies and trackers give a position, in order of action.
LABELS = (
    "utg", "ep", "utg+1", "utg+2", "utg+3", "mp", "mp1", "mp2", "mp3", "lj", "hj", "co", "btn",
    "bu", "sb", "bb",
)  # fmt: skip
LABEL = "|".join(map(re.escape, LABELS))
# In brackets or in a cell of its own, it cannot be part of a name such as BB King.
LABEL_APART = re.compile(rf"(?:^|[(\t])({LABEL})(?:[)\t]|$)")
LABEL_AS_A_WORD = re.compile(rf"(?<![^\s,;|])({LABEL})(?![^\s,;|:])")
# How many seats after each of these the first to act sits.
SEATS_TO_THE_FIRST = {"btn": 3, "bu": 3, "sb": 2, "bb": 1}
SEAT_LINE = re.compile(r"(?i)seat (?P<seat>[0-9]+): (?:(?P<name>.*?) (?=\([0-9]))?(?P<chips>.*)")
BUTTON = re.compile(r"(?i)seat #([0-9]+) is the button")
BIG_BLIND = re.compile(r"(?im)^(.*?):? posts (?:the )?big blind")


def seat_lines_in(lines: list[str]) -> list[tuple[str, str]]:
    """From a hand history: each player, and the rest of their line.

    >>> seat_lines_in(["Seat #3 is the button", "Seat 1: Agent 47 (900)", "Seat 3: Bo (500)"])
    [('Agent 47', '(900)'), ('Bo (BTN)', '(500)')]
    """
    button, big_blind = (pattern.search("\n".join(lines)) for pattern in (BUTTON, BIG_BLIND))
    if not (button or all(SEAT_LINE.match(line) and "in chips" in line for line in lines)):
        return []
    seats: dict[str, tuple[str, str]] = {}
    for line in filter(None, map(SEAT_LINE.fullmatch, lines)):
        # The button can be on an empty seat, so whoever posts the big blind is the surer guide.
        if big_blind:
            label = " (BB)" if line["name"] == big_blind[1] else ""
        else:
            label = " (BTN)" if button and line["seat"] == button[1] else ""
        # The summary at the end of a hand lists each seat again.
        seats.setdefault(line["seat"], (f"{line['name'] or ''}{label}", line["chips"]))
    return list(seats.values())


def round_the_table(seats: list[int]) -> list[int]:
    """The rows' indexes. A list that already goes round the table begins where it did.

    >>> round_the_table([4, 1, 6, 2]), round_the_table([7, 9, 2])
    ([1, 3, 0, 2], [0, 1, 2])
    """
    rows, lowest = list(range(len(seats))), seats.index(min(seats))
    goes_round = seats[lowest:] + seats[:lowest] == sorted(seats)
    return rows if goes_round else sorted(rows, key=seats.__getitem__)


def labels_in(lines: list[str]) -> list[str]:
    """Each line's position, or nothing. A bare word counts only if every line has one."""
    apart = [LABEL_APART.search(line) for line in lines]
    either = [each or LABEL_AS_A_WORD.search(line) for each, line in zip(apart, lines, strict=True)]
    return [found[1] if found else "" for found in (either if all(either) else apart)]


def in_order_of_action(lines: list[str]) -> list[int]:
    """The lines' indexes. If only some name a position, they are taken to go round the table.

    >>> in_order_of_action(["sb", "bb", "mp", "utg"]), in_order_of_action(["", "(bb)", "", ""])
    ([3, 2, 0, 1], [2, 3, 0, 1])
    """
    count, order = len(lines), list(range(len(lines)))
    if count > MAX_SEATS:
        return order
    if all(labels := labels_in(lines)):
        order.sort(key=lambda row: LABELS.index(labels[row]))
    # Who acts first, by each of the button and the blinds. Heads-up, the button is the small blind.
    firsts = {
        (place + min(SEATS_TO_THE_FIRST[labels[row]], count)) % count
        for place, row in enumerate(order)
        if labels[row] in SEATS_TO_THE_FIRST
    }
    if len(firsts) > 1 or (all(labels) and firsts != {0}):
        raise InputError(
            "These positions do not make one table. Name each once, the blinds among them, "
            "or list the players in order of action with no positions."
        )
    first = min(firsts, default=0)
    return order[first:] + order[:first]
