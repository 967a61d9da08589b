import re

from games.poker.histories.rooms.grammar import Room
from games.poker.histories.rooms.pokerstars import GAME_AND_LEVEL

GGPOKER = Room(
    name="GGPoker",
    start=r"(?<!Coin)Poker Hand #",
    header=re.compile(
        r"[^#]+#(?P<number>\w{1,24}) ?: ?Tournament #(?P<tournament>\d{1,20}) ?,"
        rf"(?P<name>.*){GAME_AND_LEVEL}"
    ),
)
