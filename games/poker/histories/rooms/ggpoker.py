from games.poker.histories.rooms.grammar import Room, rule
from games.poker.histories.rooms.pokerstars import GAME_AND_LEVEL

GGPOKER = Room(
    name="GGPoker",
    start=r"Poker Hand #",
    header=rule(
        r"[^#]+#(?P<number>\w{1,24}) ?: ?Tournament #(?P<tournament>\d{1,20}) ?,"
        rf"(?P<name>.*){GAME_AND_LEVEL}"
    ),
)
