"""The course's chapters. Each has a rule, and a table with one thing to change.

Their text is in `templates/bubble/course/`, and `questions/ideas.py` has their questions' tables.
"""

from dataclasses import dataclass, replace
from typing import Any

from cachetools.func import lru_cache
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.bubble.questions.ideas import BUBBLE, TICKETS, WINNER_TAKES_ALL, table_of, with_raises
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.scene import Scene
from games.poker import look_ahead
from games.poker.cards.deck import class_of
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import Spot


@dataclass(frozen=True)
class Chapter:
    slug: str
    title: Any
    rule: Any
    cards: str
    lever: Any
    # By what the lever says. The text's figures are those of the first.
    spots: dict[str, Spot]

    @property
    def number(self) -> int:
        return list(CHAPTERS).index(self.slug) + 1

    @property
    def first_spot(self) -> Spot:
        return next(iter(self.spots.values()))

    @property
    def following(self) -> "Chapter | None":
        return next(iter(list(CHAPTERS.values())[self.number :]), None)

    def get_absolute_url(self) -> str:
        return reverse("bubble:chapter", args=[self.slug])


def calling(
    depths: list[float], payouts: tuple[float, ...], against: str, bounties: tuple[int, ...] = ()
) -> Spot:
    """The small blind has shoved, and the big blind is to act."""
    table = table_of(depths, payouts, [*bounties])
    shove = Action(len(depths) - 2, all_in=True, range=against)
    return replace(table, actions=(shove,), hero=len(depths) - 1)


def shoving(depths: list[float], payouts: tuple[float, ...], hero: int) -> Spot:
    return replace(table_of(depths, payouts, []), hero=hero)


def facing_a_raise(table: Spot) -> Spot:
    """The button has raised to two big blinds, and the big blind is to act."""
    seats = len(table.seats)
    return replace(table, actions=(Action(seats - 3, to=2 * table.big_blind),), hero=seats - 1)


DEEP_TABLE = with_raises(table_of([25] * 5, WINNER_TAKES_ALL, []))
IN_ORDER = [
    Chapter(
        "price",
        _("The price of a call"),
        _("Call when your equity is more than your call divided by the final pot."),
        "Kh8c",
        _("The size of the shove"),
        {f"{size} BB": calling([10, size, 10], WINNER_TAKES_ALL, "35%") for size in (4, 6, 8, 10)},
    ),
    Chapter(
        "shoving",
        _("Shoving and fold equity"),
        _("The fewer players behind you, the more hands you can shove."),
        "8h6h",
        _("Your seat"),
        {
            name: shoving([10] * 6, WINNER_TAKES_ALL, hero)
            for name, hero in (("SB", 4), ("BTN", 3), ("CO", 2), ("UTG", 0))
        },
    ),
    Chapter(
        "money",
        _("Why chips are not money"),
        _("On the bubble, a call needs more equity than the pot asks for."),
        "Ah8c",
        _("The prizes"),
        {
            " · ".join(f"${prize}" for prize in payouts): calling([10] * 4, payouts, "50%")
            for payouts in (BUBBLE, (65, 35), WINNER_TAKES_ALL)
        },
    ),
    Chapter(
        "covering",
        _("Covering and being covered"),
        _("Call fewer hands against a stack that covers you, and more against one you cover."),
        "AhTc",
        _("The shover’s stack, and yours"),
        {
            f"{theirs} · {yours} BB": calling([10, 10, theirs, yours], BUBBLE, "50%")
            for theirs, yours in ((30, 10), (10, 10), (10, 30))
        },
    ),
    Chapter(
        "waiting",
        _("The short stack that is waiting"),
        _("The shorter the stack that is waiting to bust, the fewer hands you call with."),
        "AhKc",
        _("The first player’s stack"),
        {f"{short} BB": calling([short, 10, 25, 10], BUBBLE, "random") for short in (2, 5, 10, 25)},
    ),
    Chapter(
        "satellites",
        _("Satellites"),
        _("With a ticket nearly won, fold almost everything to a stack that covers you."),
        "KhKc",
        _("Your stack"),
        {
            f"{yours} BB": calling([2, 5, 8, 25, yours], TICKETS, "random")
            for yours in (10, 5, 3, 2)
        },
    ),
    Chapter(
        "bounties",
        _("Bounties"),
        _("A bounty lets you call with more hands, most of all when you cover its owner."),
        "Qh8h",
        _("The shover’s bounty"),
        {
            f"${bounty}": calling([10, 10, 8, 20], BUBBLE, "50%", (10, 10, bounty, 10))
            for bounty in (60, 30, 10, 0)
        },
    ),
    Chapter(
        "blinds",
        _("The blinds that are coming"),
        _("With three to five big blinds, shove more just before the big blind reaches you."),
        "Ah4c",
        _("Your seat"),
        {"CO": shoving([3, 2, 10, 8], BUBBLE, 0), "BTN": shoving([2, 3, 10, 8], BUBBLE, 1)},
    ),
    Chapter(
        "deeper",
        _("Deeper stacks"),
        _("With 20 BB or more, raise small, and in the big blind call a small raise often."),
        "Kh7h",
        _("Your seat"),
        {"BB": facing_a_raise(DEEP_TABLE), "BTN": replace(DEEP_TABLE, hero=2)},
    ),
]
CHAPTERS = {chapter.slug: chapter for chapter in IN_ORDER}


@lru_cache(maxsize=None)
def worked(slug: str, setting: str) -> dict[str, Any]:
    """What a template is given of one table. There are so few that each is priced only once."""
    chapter = CHAPTERS[slug]
    spot = replace(chapter.spots[setting], hand=class_of(chapter.cards))
    why = Explanation(Scene(spot, chapter.cards, chapter=slug))
    ahead = look_ahead(spot).gain if slug == "blinds" else None
    return {"scene": why.scene, "why": why, "price": why.price, "gain_ahead": ahead}
