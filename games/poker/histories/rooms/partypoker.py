"""partypoker, in the format that it exports now and in the one that it used to save."""

import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import (
    AMOUNT,
    BLINDS,
    CARDS,
    NAME,
    SEAT,
    STACK,
    TIME,
    Room,
)

FIRST_LINE = r".* Game (?P<number>\w{1,40}).*\n"

PARTYPOKER = Room(
    name="partypoker",
    start=r"\*{3,9} Hand History [Ff]or Game",
    header=re.compile(
        rf"{FIRST_LINE}{BLINDS} Tourney Texas Hold'?em Game Table \(NL\) ?"
        rf"\(\w* ?Tournament #(?P<tournament>\d{{1,20}})\) ?(?:\(Buyin (?P<name>[^()]*)\))?{TIME}"
    ),
    seat=re.compile(rf"{SEAT}{NAME} \( ?{STACK} ?\)"),
    action=re.compile(
        rf"{NAME} (?P<verb>folds|checks|calls|bets|raises|is all-[Ii]n(?= ?[\[(])"
        r"|posts (?:ante|small blind|big blind))"
        rf"(?: ?[\[(]? ?{AMOUNT} ?[\])]?(?: to (?P<to>{CHIPS}))?)?\.?"
    ),
    shown=re.compile(rf"{NAME} balance [^\[]*{CARDS}.*"),
    collected=re.compile(rf"{NAME} balance .*, collected {AMOUNT}, .*"),
    # Its pots are spread over several lines, and rounded like everything else.
    has_pot_line=False,
    is_rounded=True,
)
OLDER_PARTYPOKER = PARTYPOKER._replace(
    header=re.compile(
        rf"{FIRST_LINE}NL (?:Texas )?Hold'?em(?P<name>.*?)(?:Buy-in )?"
        rf"Trny: ?(?P<tournament>\d{{1,20}}) Level: ?\d+ Blinds(?:-Antes)? ?\({BLINDS}.*?\){TIME}"
    ),
    shown=re.compile(rf"{NAME} (?:shows|doesn't show) ?{CARDS}.*"),
    collected=re.compile(rf"{NAME} wins {AMOUNT} chips.*"),
    is_rounded=False,
)
