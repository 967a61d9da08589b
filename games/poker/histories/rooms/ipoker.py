"""iPoker's hands as trackers export them. The network's own files are read by ipoker_xml.py."""

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import AMOUNT, BLINDS, NAME, SEAT, TIME, Room, rule

IPOKER = Room(
    name="iPoker",
    start=r"GAME #\d",
    header=rule(
        rf"GAME #(?P<number>\d{{1,20}}).*Hold'?em NL Tournament {TIME}\n"
        rf"(?:Table Size.*\n|Table Info:(?:.*Blinds: ?{BLINDS})?.*\n)?"
        # A table's number comes before the tournament's.
        r"(?:Table (?P<name>.*?)(?:, ?\d+)?, ?(?P<tournament>\d{1,20})(?: ?\(.*)?\n|(?=Seat ))"
    ),
    button=rule(rf"{SEAT}.* \({CHIPS} in chips\) DEALER"),
    action=rule(
        rf"{NAME}: (?P<verb>Fold|Check|Call|Bet|Raise|All-?in|Post (?:Ante|SB|BB))"
        rf"(?: ?\(NF\))?(?: {AMOUNT})?"
    ),
    collected=rule(rf"{NAME}: wins {AMOUNT}"),
    raise_is_total=True,
)
