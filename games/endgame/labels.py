"""The endgame's words."""

from django.utils.translation import gettext_lazy as _

from games.endgame.engine.formats import LESSON

BLURBS = {
    "sng6": _("Three left, two paid. The quickest game."),
    "sng9": _("Four left, three paid. The classic bubble."),
    "pko": _("Six left, five paid, and a bounty on every head."),
    "satellite": _("Five left, four tickets. Only survival counts."),
    LESSON: _("Ten left, nine paid, with the lesson’s stacks and bounties."),
}
# By chair. The opponents are programs, and are named for plants.
NAMES = [_("You"), "Aloe", "Basil", "Cactus", "Dahlia", "Fern", "Ginger", "Hazel", "Ivy", "Juniper"]
FOLDED = {"name": "folded", "word": _("Folded")}
ALL_IN = {"name": "all-in", "word": _("All in")}
OUT = {"name": "out", "word": _("Out")}
# From the weakest up, as the evaluator numbers them.
CATEGORIES = [
    _("high card"),
    _("a pair"),
    _("two pair"),
    _("three of a kind"),
    _("a straight"),
    _("a flush"),
    _("a full house"),
    _("four of a kind"),
    _("a straight flush"),
]
