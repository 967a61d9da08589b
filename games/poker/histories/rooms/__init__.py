"""A module for each room. What a hand's lines mean is the same everywhere; see replay.py."""

from games.poker.histories.rooms.ggpoker import GGPOKER
from games.poker.histories.rooms.pokerstars import POKERSTARS
from games.poker.histories.rooms.winamax import WINAMAX

ROOMS = (POKERSTARS, GGPOKER, WINAMAX)
