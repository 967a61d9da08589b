"""The tables that a game can start from, each one bust away from the money."""

from random import Random
from typing import NamedTuple

from games.endgame.engine.contest import BIG_BLINDS, Contest, Entrant
from games.poker.tournament import example

LESSON = "lesson"
# In tenths of a big blind.
SHORTEST, DEEPEST = 40, 200
MOST_KNOCKOUTS = 4


class PrizeMoney(NamedTuple):
    payouts: tuple[int, ...]
    starting_bounty: int = 0


STRUCTURES = {
    "sng6": PrizeMoney((195_00, 105_00)),
    "sng9": PrizeMoney((225_00, 135_00, 90_00)),
    "pko": PrizeMoney((160_00, 95_00, 75_00, 65_00, 55_00), starting_bounty=20_00),
    "satellite": PrizeMoney((109_00,) * 4),
}


def lesson_table() -> Contest:
    seats = example.SPOT.seats
    return Contest(
        [round(100 * payout) for payout in example.SPOT.payouts],
        [
            Entrant((index - example.HERO) % len(seats), int(seat.stack), round(100 * seat.bounty))
            for index, seat in enumerate(seats)
        ],
    )


def new_contest(name: str, random: Random) -> Contest:
    if name == LESSON:
        return lesson_table()
    payouts, bounty = STRUCTURES[name]
    count = len(payouts) + 1
    first_to_act = random.randrange(count)
    seated = [
        Entrant(
            id=(first_to_act + seat) % count,
            stack=random.randint(SHORTEST, DEEPEST) * BIG_BLINDS[0] // 10,
            bounty=bounty + random.randint(0, MOST_KNOCKOUTS) * bounty // 2,
        )
        for seat in range(count)
    ]
    return Contest(payouts, seated)
