"""partypoker, in the format that it exports now and in the one that it used to save."""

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
    rule,
)

FIRST_LINE = r".* Game (?P<number>\w{1,40}).*\n"

PARTYPOKER = Room(
    name="partypoker",
    start=r"\*{3,9} Hand History [Ff]or Game",
    header=rule(
        rf"{FIRST_LINE}{BLINDS} Tourney Texas Hold'?em Game Table \(NL\) ?"
        rf"\(\w* ?Tournament #(?P<tournament>\d{{1,20}})\) ?(?:\(Buyin (?P<name>[^()]*)\))?{TIME}"
    ),
    seat=rule(rf"{SEAT}{NAME} \( ?{STACK} ?\)"),
    action=rule(
        rf"{NAME} (?P<verb>folds|checks|calls|bets|raises|is all-in(?= ?[\[(])"
        r"|posts (?:ante|small blind|big blind))"
        rf"(?: ?[\[(]? ?{AMOUNT} ?[\])]?(?: to (?P<to>{CHIPS}))?)?\.?"
    ),
    shown=rule(rf"{NAME} balance [^\[]*{CARDS}.*"),
    collected=rule(rf"{NAME} balance .*, collected {AMOUNT}, .*"),
    # Its pots are spread over several lines, and rounded like everything else.
    has_pot_line=False,
    is_rounded=True,
)
OLDER_PARTYPOKER = PARTYPOKER._replace(
    header=rule(
        rf"{FIRST_LINE}NL (?:Texas )?Hold'?em(?P<name>.*?)(?:Buy-in )?"
        rf"Trny: ?(?P<tournament>\d{{1,20}}) Level: ?\d+ Blinds(?:-Antes)? ?\({BLINDS}.*?\){TIME}"
    ),
    shown=rule(rf"{NAME} (?:shows|doesn't show) ?{CARDS}.*"),
    collected=rule(rf"{NAME} wins {AMOUNT} chips.*"),
    is_rounded=False,
)
