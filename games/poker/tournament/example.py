"""The lesson's table: ten left and nine paid in a $22 progressive knockout with 180 entrants."""

from games.poker.tournament.betting import Action
from games.poker.tournament.spot import ONE_HAND, Seat, Spot

STACKS = (18600, 4100, 17600, 16600, 15600, 3600, 12100, 18100, 15600, 15100)
SHOVER, HERO = 6, 9
RANGE = "22+, A2s+, K9s+, QTs+, JTs, T9s, 98s, ATo+, KJo+"
WIDE_RANGE = "22+, A2s+, K2s+, Q8s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s, A2o+, KTo+, QTo+, JTo"

SPOT = Spot(
    blinds=(500, 1000),
    ante=100,
    seats=tuple(Seat(stack, 15 if seat == SHOVER else 60) for seat, stack in enumerate(STACKS)),
    payouts=(480, 315, 231, 183, 147, 123, 114, 107, 100),
    actions=(Action(SHOVER, all_in=True, range=RANGE),),
    hero=HERO,
    hand="99",
    bounty_model=ONE_HAND,
    dead_blinds=True,
)
