"""Spots for the calculator to start from."""

from django.utils.translation import gettext_lazy as _

from games.poker.tournament import example
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Seat, Spot
from games.poker.tournament.typical import typical_prizes, typical_stacks


def seats(*stacks: float) -> tuple[Seat, ...]:
    return tuple(map(Seat, stacks))


OPENING = Spot(
    blinds=(200, 400),
    ante=40,
    seats=seats(1500, 2800, 5600, 3600),
    payouts=(90, 54, 36),
    actions=(Action(2, all_in=True),),
    hero=3,
    hand="AQo",
)
PRESETS = [
    (_("Sit-and-go bubble"), OPENING),
    (
        _("Satellite"),
        Spot(
            blinds=(500, 1000),
            ante=100,
            seats=seats(4000, 9000, 22000, 6500, 15000, 12000),
            payouts=(109,) * 5,
            actions=(Action(2, all_in=True),),
            hero=5,
            hand="KK",
        ),
    ),
    (
        _("Large-field bubble"),
        Spot(
            blinds=(1000, 2000),
            big_blind_ante=2000,
            seats=seats(31000, 12000, 54000, 22000, 18000, 9000, 40000, 26000),
            other_tables=seats(*typical_stacks(66, 30000)),
            payouts=typical_prizes(480, 9600),
            hero=4,
            hand="A8o",
        ),
    ),
    (
        _("Heads-up"),
        Spot(blinds=(50, 100), seats=seats(1000, 1000), payouts=(100,), hero=0, hand="Q5o"),
    ),
    (_("The lesson"), example.SPOT),
]
