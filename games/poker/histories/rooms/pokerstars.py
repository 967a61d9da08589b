import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import BLINDS, TIME, Room

GAME_AND_LEVEL = (
    rf"Hold'?em No Limit.*?\( ?{BLINDS} ?(?:\({CHIPS}\)|/{CHIPS}|- Ante {CHIPS})? ?\) ?- ?{TIME}"
)

POKERSTARS = Room(
    name="PokerStars",
    start=r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game|Home Game) #",
    header=re.compile(
        r"[^#]+#(?P<number>\w{1,24}) ?: ?(?:\{.*\} )?(?:Zoom )?"
        rf"Tournament #(?P<tournament>\d{{1,20}}) ?,(?P<name>.*?){GAME_AND_LEVEL}"
    ),
)
