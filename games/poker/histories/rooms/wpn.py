"""The Winning Poker Network: Americas Cardroom, Black Chip Poker and their sisters."""

import re

from games.poker.histories.rooms.grammar import BLINDS, NAME, SEAT, STACK, TIME, Room
from games.poker.histories.rooms.winamax import WINAMAX

WPN = Room(
    name="WPN",
    start=r"Game Hand #",
    header=re.compile(
        r"Game Hand #(?P<number>\d{1,20}) ?-(?P<name>.*)Tournament #(?P<tournament>\d{1,20}) ?- ?"
        rf"Hold'?em ?\(No Limit\).*?\( ?{BLINDS} ?\) ?- ?{TIME}"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \( ?{STACK} ?\)(?: is sitting out)?"),
    action=WINAMAX.action,
    shown=WINAMAX.shown,
)
