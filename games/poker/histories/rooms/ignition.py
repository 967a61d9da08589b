"""Ignition, Bovada and Bodog, which name each player by position and show everyone's cards."""

import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import AMOUNT, BLINDS, CARDS, TIME, Room

POSITIONS = ["small blind", "big blind", "utg", *(f"utg+{step}" for step in range(1, 7)), "dealer"]
POSITION = "|".join(map(re.escape, POSITIONS))
PLAYER = rf"(?P<name>(?P<position>{POSITION})(?: \[ME\])?)"
# As in "Folds(auth-disconnect)" and "Bets chip info(timeout) 400".
REMARK = r"(?: chip info)?(?: ?\([a-z _-]+\))?"


def any_case(pattern: str) -> re.Pattern[str]:
    """Its capitals have changed over the years."""
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


def place_at_table(line: re.Match[str]) -> int:
    """Its own seat numbers are the players' numbers in the tournament, in no order."""
    return POSITIONS.index(line["position"].lower())


IGNITION = Room(
    name="Ignition",
    start=r"Ignition Hand #|Bovada Hand #|Bodog(?:\.\w{2,3})? Hand #",
    header=any_case(
        r"[^#]+#(?P<number>\d{1,20}) ?: ?HOLDEM Tournament #(?P<tournament>[\w-]{1,20}) "
        r"TBL ?#\d+ ?, ?+(?!(?:Pot |Fixed )?Limit)(?P<name>.*?)- ?Level \d+ ?"
        rf"\( ?{BLINDS} ?\){TIME}"
    ),
    seat=any_case(rf"Seat \d+ ?: ?{PLAYER} \( ?(?P<stack>{CHIPS}) in chips.*"),
    seat_number=place_at_table,
    button=any_case(rf"{PLAYER} ?: ?Set dealer.*"),
    action=any_case(
        rf"{PLAYER} ?: ?(?P<verb>Folds?|Checks?|Calls?|Bets?|Raises?|All-in(?: ?\(raise\))?"
        rf"|Ante|(?:Ante/)?Small blind|Big blind(?:/Bring in)?){REMARK}"
        rf"(?: (?:chip )?{AMOUNT}(?: to (?P<to>{CHIPS}))?)?{REMARK}"
    ),
    dealt=any_case(rf"{PLAYER} ?: ?Card dealt to a spot ?{CARDS}"),
    collected=any_case(rf"{PLAYER} ?: ?Hand result(?: ?- ?Side pot)? {AMOUNT}"),
    returned=any_case(rf"{PLAYER} ?: ?Return uncalled portion of bet {AMOUNT}"),
    hero_mark="[ME]",
)
