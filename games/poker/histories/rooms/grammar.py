"""The patterns that describe how a room writes a hand, and the pieces that rooms share."""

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
