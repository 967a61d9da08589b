"""The hand review's words for what was played, and for why a hand has no grade in money."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from games.poker.histories.decisions import LeftOut
from games.poker.tournament.betting import RAISE
from games.table.formatting import trimmed

LEFT_OUT: dict[str, Any] = {
    LeftOut.NO_HERO: _("Your cards are not in the history."),
    LeftOut.NO_DECISION: _("You had no decision before the flop."),
    LeftOut.TOO_DEEP: _("You had more than 25 big blinds effective."),
    LeftOut.COULD_CHECK: _("You folded when you could have checked."),
    LeftOut.IMPOSSIBLE: _("Its blinds, stacks or bets are outside what the model takes."),
    "not-kept": _("Only your cards were kept."),
}
MISSING = {
    "details": _("The prizes have not been given."),
    "field": _("Nothing that has been given says how many players were left."),
    "bounties": _("The bounties of the other players have not been given."),
}


def small_bet_name(option: str, big_blinds: float, *, is_big_blind: bool) -> str:
    """A raise, call, limp or check that brings the hero's bet to so many big blinds."""
    size = {"size": trimmed(big_blinds, 1)}
    if option == RAISE:
        return pgettext("played", "Raise to %(size)s BB") % size
    if big_blinds > 1:
        return pgettext("played", "Call to %(size)s BB") % size
    return pgettext("played", "Check") if is_big_blind else pgettext("played", "Limp")
