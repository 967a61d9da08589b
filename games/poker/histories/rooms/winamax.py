import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import (
    BLINDS,
    BOUNTY,
    CARDS,
    NAME,
    SEAT,
    STACK,
    TIME,
    VERBS,
    Room,
)

WINAMAX = Room(
    name="Winamax",
    start=r"Winamax Poker [-–] ",
    header=re.compile(
        r'Winamax Poker - Tournament "(?P<name>.*)" buyIn:.* HandId: #(?P<number>[\d-]{1,50}) - '
        rf"Holdem no limit \((?:{CHIPS}/)?{BLINDS}\) - {TIME}"
        r"\nTable: '.*\((?P<tournament>\d{1,20})\)"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \({STACK}{BOUNTY}\)"),
    action=re.compile(rf"{NAME} {VERBS}"),
    shown=re.compile(rf"{NAME} shows {CARDS}.*"),
    usual_currency="€",
)
