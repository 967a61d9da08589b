"""iPoker's hands as trackers export them. The network's own files are read by ipoker_xml.py."""

import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import AMOUNT, BLINDS, CARDS, NAME, SEAT, TIME, Room

IPOKER = Room(
    name="iPoker",
    start=r"GAME #\d",
    header=re.compile(
        rf"GAME #(?P<number>\d{{1,20}}).*Hold'?em NL Tournament {TIME}\n"
        rf"(?:Table Size.*\n|Table Info:(?:.*Blinds: ?{BLINDS})?.*\n)?"
        # A table's number comes before the tournament's.
        r"(?:Table (?P<name>.*?)(?:, ?\d+)?, ?(?P<tournament>\d{1,20})(?: ?\(.*)?\n|(?=Seat ))"
    ),
    button=re.compile(rf"{SEAT}.* \({CHIPS} in chips\) DEALER"),
    # A raise gives its total, and any other action the chips that it adds.
    action=re.compile(
        rf"{NAME}: (?P<verb>Fold|Check|Call|Bet|(?P<raise>Raise)|All-?[Ii]n|Post (?:Ante|SB|BB))"
        rf"(?: ?\(NF\))?(?: (?(raise)(?P<to>{CHIPS})|{AMOUNT}))?"
    ),
    shown=re.compile(rf"{NAME}: (?:Shows|Mucks) {CARDS}.*"),
    collected=re.compile(rf"{NAME}: wins {AMOUNT}"),
)
