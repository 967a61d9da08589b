import re

from games.poker.histories.notation import CHIPS
from games.poker.histories.rooms.grammar import AMOUNT, BLINDS, NAME, TIME, VERBS, Room

COINPOKER = Room(
    name="CoinPoker",
    start=r"CoinPoker Hand #",
    header=re.compile(
        rf"CoinPoker Hand #(?P<number>\d{{1,20}}) ?: ?NLH \( ?{BLINDS} ?(?:/{CHIPS})? ?\){TIME}\n"
        r"Tournament '(?P<name>.*)' '(?P<tournament>\d{1,20})'"
    ),
    action=re.compile(rf"{NAME}: {VERBS.replace('folds', 'ALLIN|folds')}(?: ALLIN)?"),
    returned=re.compile(rf"{NAME}: RETURN {AMOUNT}"),
    usual_currency="₮",
)
