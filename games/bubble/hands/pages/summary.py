"""A player's imported hands, as the review page lists them. The database does the adding up."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, F, Min, Q, QuerySet, Sum, Value, When

from games.bubble.hands.importing import hands_of
from games.bubble.hands.lacking import what_it_lacks
from games.bubble.models import ImportedHand, Tournament
from games.table.models import Player

PAGE_SIZE = 25
TOURNAMENTS_SHOWN = 12
INCOMPLETE = Q(record__isnull=True)
# Each hand is of the first kind that fits it.
KIND = Case(
    When(~Q(left_out=""), then=Value("left_out")),
    When(is_pending=True, then=Value("waiting")),
    When(~Q(missing=""), then=Value("in_chips")),
    When(is_assumed=True, then=Value("assumed")),
    default=Value("solved"),
)


@dataclass
class HandTotals:
    count: int = 0
    counted: int = 0
    misses: int = 0
    incomplete: int = 0
    lost: dict[str, float] = field(default_factory=dict)  # By currency.

    @property
    def accuracy(self) -> float | None:
        return 1 - self.misses / self.counted if self.counted else None

    @property
    def all_lost(self) -> float:
        return sum(self.lost.values())


def totals_by_kind(hands: QuerySet[ImportedHand]) -> defaultdict[str, HandTotals]:
    groups = hands.values(kind=KIND, currency=F("tournament__currency"), bare=INCOMPLETE).annotate(
        count=Count("pk"),
        counted=Count("pk", filter=Q(is_counted=True)),
        misses=Count("pk", filter=Q(loss__gt=0)),
        lost=Sum("loss", default=0),
    )
    kinds: defaultdict[str, HandTotals] = defaultdict(HandTotals)
    for group in groups.order_by("currency"):
        totals = kinds[group["kind"]]
        totals.count += group["count"]
        totals.counted += group["counted"]
        totals.misses += group["misses"]
        totals.incomplete += group["count"] * group["bare"]
        totals.lost[group["currency"]] = totals.lost.get(group["currency"], 0) + group["lost"]
    return kinds


def grading_of(hands: QuerySet[ImportedHand]) -> dict[str, int]:
    decisions = hands.filter(left_out="")
    return decisions.aggregate(total=Count("pk"), done=Count("pk", filter=Q(is_pending=False)))


def page_of(hands: QuerySet[ImportedHand], number: Any) -> "Page[Any]":
    # Sorting whole rows costs far more than sorting their keys, so only the page's are fetched.
    page: Page[Any] = Paginator(hands.values_list("pk", flat=True), PAGE_SIZE).get_page(number)
    light = hands.select_related("tournament", "question").defer("record", "question__ranges")
    page.object_list = light.filter(pk__in=list(page))
    return page


def listing_of(tournament: Tournament) -> dict[str, Any]:
    figures = tournament.hands.aggregate(
        count=Count("pk"), incomplete=Count("pk", filter=INCOMPLETE), started=Min("played_at")
    )
    return {"tournament": tournament, "lacks": what_it_lacks(tournament), **figures}


def review_of(player: Player, query: dict[str, Any]) -> dict[str, Any]:
    hands = hands_of(player)
    # A loss in money and a loss in big blinds do not compare, so the real grades come first.
    standing = Case(When(is_pending=True, then=2), When(missing="", then=0), default=1)
    lists = {
        "": hands.filter(left_out="").order_by(standing, "-loss", "played_at", "pk"),
        "left-out": hands.exclude(left_out="").order_by("-played_at", "pk"),
        "incomplete": hands.filter(INCOMPLETE).order_by("-played_at", "pk"),
    }
    shown = query["show"] if query.get("show") in lists else ""
    latest_first = Paginator(player.tournaments.order_by("-pk"), TOURNAMENTS_SHOWN)
    tournaments = latest_first.get_page(query.get("tournaments"))
    listings = list(map(listing_of, tournaments))
    kinds = totals_by_kind(hands)
    count = sum(totals.count for totals in kinds.values())
    decisions = count - kinds["left_out"].count
    return {
        **kinds,
        "count": count,
        "incomplete": sum(totals.incomplete for totals in kinds.values()),
        "grading": {"total": decisions, "done": decisions - kinds["waiting"].count},
        "shown": shown,
        "page": page_of(lists[shown], query.get("page")),
        "tournaments": tournaments,
        "listings": listings,
        "next_step": next((each for each in listings if each["lacks"]), None),
    }
