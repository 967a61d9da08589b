"""How each room writes a hand. What the lines mean is the same everywhere; see replay.py."""

import re
from dataclasses import dataclass

CHIPS = r"[0-9][0-9,]{0,16}"
BOUNTY = r"(?:, \D{0,3}?(?P<bounty>[0-9][0-9,]{0,9}(?:\.[0-9]{1,2})?) ?\D{0,3}? bounty)?"
TIME = r"(?P<day>[0-9]{4}/[0-9]{2}/[0-9]{2})[ -]{1,3}(?P<time>[0-9]{1,2}:[0-9]{2}:[0-9]{2})"
VERBS = (
    r"(?P<verb>folds|checks|calls|bets|raises|posts (?:the )?ante|posts (?:small|big) blind)"
    rf"(?: (?P<amount>{CHIPS})(?: to (?P<to>{CHIPS}))?)?(?: and is all-in| \[.{{2,5}}\])?"
)


@dataclass(frozen=True)
class Room:
    name: str
    start: str
    header: re.Pattern[str]
    seat: re.Pattern[str]
    action: re.Pattern[str]


POKERSTARS = Room(
    name="PokerStars",
    start=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game|Home Game) #",
    header=re.compile(
        r"[^#]+#(?P<number>[0-9]{1,20}): +(?:\{.*\} +)?(?:Zoom )?"
        r"Tournament #(?P<tournament>[0-9]{1,20}),"
        rf"(?P<name>.*?)Hold'em No Limit - .*?\((?P<small>{CHIPS})/(?P<big>{CHIPS})\) - {TIME}"
    ),
    seat=re.compile(rf"Seat [0-9]+: (?P<name>.+) \((?P<stack>{CHIPS}) in chips{BOUNTY}\).*"),
    action=re.compile(rf"(?P<name>.+): {VERBS}"),
)

GGPOKER = Room(
    name="GGPoker",
    start=r"Poker Hand #",
    header=re.compile(
        r"[^#]+#(?P<number>\w{1,24}): Tournament #(?P<tournament>[0-9]{1,20}),(?P<name>.*)"
        rf"Hold'em No Limit - Level ?[0-9]+ ?\((?P<small>{CHIPS})/(?P<big>{CHIPS})"
        rf"(?:\({CHIPS}\))?\) - {TIME}"
    ),
    seat=POKERSTARS.seat,
    action=POKERSTARS.action,
)

WINAMAX = Room(
    name="Winamax",
    start=r"Winamax Poker - ",
    # The tournament's number is on the second line, which the reader joins to the first.
    header=re.compile(
        r'Winamax Poker - Tournament "(?P<name>.*)" buyIn:.* HandId: #(?P<number>[0-9-]{1,50}) - '
        rf"Holdem no limit \((?:{CHIPS}/)?(?P<small>{CHIPS})/(?P<big>{CHIPS})\) - {TIME}"
        r".*\nTable: '.*\((?P<tournament>[0-9]{1,20})\)"
    ),
    seat=re.compile(rf"Seat [0-9]+: (?P<name>.+) \((?P<stack>{CHIPS}){BOUNTY}\)"),
    action=re.compile(rf"(?P<name>.+) {VERBS}"),
)

ROOMS = (POKERSTARS, GGPOKER, WINAMAX)
