"""The trainer's words for its formats, drills and filters."""

from django.utils.translation import gettext_lazy as _

from games.bubble.questions import filters, formats
from games.bubble.questions.ideas import IDEAS
from games.decisions import grading

IMPORTED, IMPORTED_EARLY = "imported", "imported-early"
TODAY, LEAK, RETRY = "today", "leak", "retry"

DRILLS = {TODAY: _("Today’s ten"), LEAK: _("Leak drill"), RETRY: _("Your misses")}
FORMATS = {
    "pko": _("Progressive knockout"),
    "knockout": _("Flat knockout"),
    "pko-final": _("Knockout final table"),
    "pko-field": _("Large knockout bubble"),
    "sng6": _("6-player sit-and-go"),
    "sng9": _("9-player sit-and-go"),
    "satellite": _("Satellite"),
    "field": _("Large-field bubble"),
    formats.LESSON: _("The lesson’s table"),
}
SOURCES = {
    **FORMATS,
    formats.OWN: _("Your table"),
    **{formats.COURSE + name: _("The course") for name in IDEAS},
    formats.COURSE + "blinds": _("The course: graded by looking ahead"),
    IMPORTED: _("Your own hand"),
    IMPORTED_EARLY: _("Your own hand, far from the money"),
}
# By chapter and right answer: what a question of the course would be with one thing changed.
SWAPPED = _("With your stack and theirs swapped, the answer would be the opposite.")
WITHOUT_THE_IDEA = {
    ("shoving", "fold"): _("From the small blind, with one player behind, it would be a shove."),
    ("money", "fold"): _("If the winner took all, the answer would be the opposite."),
    ("money", "call"): _("With three prizes, this would be the bubble, and a fold."),
    ("covering", "fold"): SWAPPED,
    ("covering", "call"): SWAPPED,
    ("waiting", "fold"): _("If no short stack were waiting, it would be a call."),
    ("waiting", "call"): _("If a stack of 2 BB were waiting, it would be a fold."),
    ("satellites", "fold"): _("With ordinary prizes, the answer would be the opposite."),
    ("satellites", "call"): _("With a safe stack, the answer would be the opposite."),
    ("bounties", "fold"): _("With $60 on the shover’s head, it would be a call."),
    ("bounties", "call"): _("With only $5 on the shover’s head, it would be a fold."),
}
KINDS = {
    grading.SHOVE: _("First in"),
    filters.RESHOVE: _("Facing a raise"),
    grading.CALL: _("Facing an all-in"),
    filters.OVERCALL: _("Two already in"),
}
POSITIONS = {
    filters.EARLY: _("Before the cutoff"),
    filters.LATE: _("Cutoff or button"),
    filters.SMALL_BLIND: _("Small blind"),
    filters.BIG_BLIND: _("Big blind"),
}
DEPTHS = {
    filters.SHORT: _("Under 7 BB"),
    filters.MEDIUM: _("7 to 12 BB"),
    filters.DEEP: _("13 BB or more"),
}
COVERS = {filters.COVERING: _("You cover"), filters.COVERED: _("You are covered")}
DIFFICULTIES = {
    filters.EASY: _("Easy: clearer hands"),
    filters.NORMAL: _("Normal: close hands"),
    filters.HARD: _("Hard: range hidden"),
}
