"""The Winning Poker Network: Americas Cardroom, Black Chip Poker and their sisters."""

import re

from games.poker.histories.rooms.grammar import (
    AMOUNT,
    BLINDS,
    CARDS,
    NAME,
    SEAT,
    STACK,
    TIME,
    TITLE,
    Room,
)
from games.poker.histories.rooms.winamax import WINAMAX

WPN = Room(
    name="WPN",
    # With the dash, or it would be found inside "PokerStars Home Game Hand #".
    start=r"Game Hand #\d+\s*[-–]",
    header=re.compile(
        r"Game Hand #(?P<number>\d{1,20}) ?-(?P<name>.*)Tournament #(?P<tournament>\d{1,20}) ?- ?"
        rf"Hold'?em ?\(No Limit\).*?\( ?{BLINDS} ?\) ?- ?{TIME}"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \( ?{STACK} ?\)(?: is sitting out)?"),
    action=WINAMAX.action,
    shown=WINAMAX.shown,
)
# Until 2019. A raise gives the chips that it adds, and only a cash table has a name of its own.
OLDER_WPN = Room(
    name="WPN",
    start=r"Game started at:",
    header=re.compile(
        rf"Game started at:{TIME}\nGame ID: ?(?P<number>\d{{1,20}}) "
        r"(?P<small>\d{1,15})/(?P<big>\d{1,15}) (?:(?P<name>.*), Table \d+ )?\(Hold'?em\)"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \({STACK}\)\.?"),
    action=re.compile(
        rf"Player {NAME} (?P<verb>folds|checks|calls|bets|raises|allin|ante"
        rf"|has small blind|has big blind)(?: \({AMOUNT}\))?"
    ),
    marker=re.compile(rf"(?i)(?:[-*]{{3,9}} ?|Player .+ (?=received)){TITLE}(?P<cards>.*)"),
    dealt=re.compile(rf"Player {NAME} received card: ?{CARDS}"),
    shown=re.compile(rf"\*?Player {NAME} shows: .*{CARDS}.*"),
    collected=re.compile(
        rf"\*?Player (?P<name>.+?) (?:shows:|mucks|does not show).*Collects: (?!0){AMOUNT}\. .*"
    ),
    has_pot_line=False,
)
FILE_NAME = re.compile(r"HH\d{8}[ _]T(\d{1,20})-G")


def tournament_in(file_name: str) -> str:
    """The older format has its tournament's number nowhere else.

    >>> tournament_in("2016/HH20160828 T5700001-G33900002.txt"), tournament_in("hands.txt")
    ('5700001', '')
    """
    found = FILE_NAME.search(file_name)
    return found[1] if found else ""
