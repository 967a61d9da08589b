"""What the calculator calls a range, by the move that it is for."""

from django.utils.translation import gettext_lazy as _

from games.decisions.explain.options import kind_of
from games.poker.tournament.betting import Betting, Move
from games.table.formatting import trimmed

TITLES = {
    "check": _("%(position)s checks"),
    "limp": _("%(position)s limps"),
    "call": _("%(position)s calls"),
    "raise": _("%(position)s raises to %(size)s BB"),
    "all in": _("%(position)s shoves"),
}


def title_of(betting: Betting, move: Move) -> str:
    """For any move but a fold. `betting` is as it stands before it."""
    size = trimmed(move.to / betting.big_blind, 1)
    return TITLES[kind_of(betting, move)] % {"position": betting.positions[move.seat], "size": size}
