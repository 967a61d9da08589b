"""888poker and its skins. A raise gives the chips that it adds."""

import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import AMOUNT, CARDS, NAME, SEAT, STACK, TIME, Room

POKER888 = Room(
    name="888poker",
    start=r"\*{3,9} [\w.]{1,20}(?: [\w.]{1,20})? Hand History [Ff]or Game",
    # Its blinds are what was posted, which is 0 for a big blind that is all in on the ante.
    header=re.compile(
        rf".* Game (?P<number>\d{{1,20}}).*\n.*Blinds No Limit Hold'?em{TIME}\n"
        r"Tournament #(?P<tournament>\d{1,20})(?P<name>.*?)(?:- ?Table|\d+ Max \()"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \( ?{STACK} ?\)"),
    action=re.compile(
        rf"{NAME} (?P<verb>folds|checks|calls|bets|raises|posts (?:ante|small blind|big blind))"
        rf"(?: ?\[ ?{AMOUNT} ?\](?: to (?P<to>{CHIPS}))?)?"
    ),
    shown=re.compile(rf"{NAME} (?:shows|mucks) ?{CARDS}"),
    collected=re.compile(rf"{NAME} collected ?\[ ?{AMOUNT} ?\]"),
    has_pot_line=False,
)
