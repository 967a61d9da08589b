import re

from games.poker.histories.rooms.grammar import CHIPS, TIME, Room
from games.poker.histories.rooms.pokerstars import POKERSTARS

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
