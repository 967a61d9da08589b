"""A seat's options as a player names them, with their prices. Nothing here needs a solve."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.decisions import grading
from games.decisions.labels import ANSWERS
from games.poker.solver.options import options_at
from games.poker.tournament.betting import ALL_IN, CALL, OPTIONS, Betting, Move
from games.poker.tournament.spot import Spot
from games.table.formatting import trimmed

VERBS = {
    "fold": _("Fold"),
    "check": pgettext_lazy("poker", "Check"),
    "limp": _("Limp"),
    "call": _("Call"),
    "raise": _("Raise"),
    "all in": _("All in"),
}
WITH_SIZE = {"call": _("Call %(size)s BB"), "raise": _("Raise to %(size)s BB")}


@dataclass(frozen=True)
class Option:
    move: Move
    # Its word in a verdict.
    answer: str
    # A key of VERBS.
    kind: str
    # In big blinds: what a call costs, or the whole of any other bet.
    size: float
    # The course calls an option by its answer alone, so that a button gives nothing away.
    is_plain: bool = False

    @property
    def verb(self) -> str:
        return str(ANSWERS[self.answer] if self.is_plain else VERBS[self.kind])

    @property
    def name(self) -> str:
        sized = None if self.is_plain else WITH_SIZE.get(self.kind)
        return str(sized or self.verb) % {"size": trimmed(self.size, 1)}


def kind_of(betting: Betting, move: Move) -> str:
    owed = betting.owes(move.seat)
    if move.option == CALL:
        is_unraised = move.to <= betting.big_blind and not betting.all_in
        return "check" if not owed else "limp" if is_unraised else "call"
    if move.option == ALL_IN and owed:
        # Going all in is only a call if it bets no more than a call, or nobody could match more.
        is_covered = bool(betting.all_in) and owed == betting.behind[move.seat]
        return "call" if is_covered or betting.still_to_act == [move.seat] else "all in"
    return move.option


def option_for(betting: Betting, move: Move, moves: list[Move]) -> Option:
    """`moves` are all that the seat may choose from."""
    answer, kind = move.option, kind_of(betting, move)
    if move.option == ALL_IN:
        has_call = any(each.option == CALL for each in moves)
        answer = grading.CALL if betting.all_in and not has_call else grading.SHOVE
    chips = betting.owes(move.seat) if kind == "call" else move.to
    return Option(move, answer, kind, chips / betting.big_blind)


def options_of(spot: Spot) -> list[Option]:
    """The hero's, from the fewest chips to the most."""
    betting, hero = spot.betting, spot.decision.seat
    offered = options_at(spot.table, betting, hero)
    if spot.hero_to is not None and len(betting.still_to_act) > 1:
        offered.append(betting.move_to(hero, spot.hero_to))
    by_option = {move.option: move for move in offered}
    moves = [by_option[option] for option in OPTIONS if option in by_option]
    return [option_for(betting, move, moves) for move in moves]
