"""The range that is assumed for a move that the solution hardly ever makes."""

from enum import StrEnum
from functools import cache

import numpy as np

from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import best_share, gather, parse_range
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.poker.tournament.betting import ALL_IN, CALL, Betting, Move
from games.poker.tournament.spot import Spot


class Entry(StrEnum):
    LIMP = "limp"
    RAISE = "raise"
    RAISE_OVER_LIMPS = "raise over limps"
    SHOVE = "shove"
    CALL = "call"
    RERAISE = "re-raise"
    CALL_OF_RERAISE = "call of a re-raise"


# Percentages of all hands: before the lojack, then LJ, HJ, CO, BTN, SB and BB.
WIDTHS = {
    Entry.LIMP: (25, 28, 30, 35, 40, 65, 65),
    Entry.RAISE: (16, 19, 23, 29, 42, 45, 45),
    Entry.RAISE_OVER_LIMPS: (11, 12, 14, 17, 21, 15, 20),
    Entry.SHOVE: (10, 11, 13, 16, 20, 26, 26),
    Entry.CALL: (10, 11, 12, 14, 18, 14, 45),
    Entry.RERAISE: (5, 5, 6, 7, 9, 9, 9),
    Entry.CALL_OF_RERAISE: (6, 6, 7, 8, 10, 8, 8),
}
HEADS_UP_WIDTHS = {Entry.LIMP: 80, Entry.RAISE: 65}
# Under so many big blinds effective, a range is this much of its full width.
SHALLOW = {15: 0.7, 25: 0.85}
PASSIVE = {Entry.LIMP, Entry.CALL}
# Those who limp or call would have raised these half the time.
PREMIUM = "TT+, AQs+, AKo"
# Players open suited and connected hands sooner than their equity alone would have it.
TIERS = (
    PREMIUM,
    "77+, ATs+, KJs+, AQo",
    "55+, A8s+, A5s, KTs+, QTs+, JTs, AJo, KQo",
    "44, A2s+, K9s, Q9s, J9s, T9s, 98s, ATo, KJo",
    "22+, K7s+, T8s, 87s, 76s, A9o, KTo, QTo+, JTo",
    "K4s+, Q7s+, J7s+, T7s, 97s, 86s, 65s, 54s, A5o+, K9o",
    "K2s+, Q4s+, 96s, 75s, 64s, A2o+, K8o, Q9o, J9o, T9o, 98o",
    "Q2s+, J4s+, T6s, 85s, 53s, 43s, K5o+, Q8o, J8o, T8o, 87o, 76o",
    "any two",
)


@cache
def playing_order() -> list[int]:
    tiers = np.array([gather(parse_range(text)) for text in TIERS]).argmax(axis=0)
    return sorted(CLASSES_BY_STRENGTH, key=lambda each: tiers[each])


@cache
def range_text(percent: int, *, is_passive: bool) -> str:
    frequencies = best_share(percent / 100, playing_order())
    return write_range(frequencies * (1 - is_passive * gather(parse_range(PREMIUM)) / 2))


def assumed_range(table: Spot, seat: int, entry: Entry) -> str:
    stacks = [each.stack for each in table.seats]
    depth = min(stacks.pop(seat), max(stacks)) / table.big_blind
    by_position = WIDTHS[entry]
    width = by_position[max(seat - len(table.seats), -len(by_position))]
    if len(table.seats) == 2:
        width = HEADS_UP_WIDTHS.get(entry, width)
    scale = next((scale for limit, scale in SHALLOW.items() if depth < limit), 1)
    return range_text(round(width * scale), is_passive=entry in PASSIVE)


def entry_of(betting: Betting, move: Move) -> Entry:
    """What kind of move it is. Going all in over another all-in counts as calling a re-raise."""
    raises = len({each.to for each in betting.moves if each.to > betting.big_blind})
    if move.option == ALL_IN and betting.all_in:
        return Entry.CALL_OF_RERAISE
    if move.option == CALL:
        return (Entry.LIMP, Entry.CALL, Entry.CALL_OF_RERAISE)[min(raises, 2)]
    if raises:
        return Entry.RERAISE
    if betting.acted:
        return Entry.RAISE_OVER_LIMPS
    return Entry.SHOVE if move.option == ALL_IN else Entry.RAISE
