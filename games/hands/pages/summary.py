"""A player's imported hands, as the review page lists them. The database does the adding up."""

from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, F, Min, Q, QuerySet, Sum, Value, When

from games.hands.importing import hands_of
from games.hands.lacking import what_it_lacks
from games.hands.models import ImportedHand, PlayedDecision, Tournament
from games.hands.pages.narrowing import NarrowingForm
from games.table.models import Player

PAGE_SIZE = 25
TOURNAMENTS_SHOWN = 12
# Each decision is of the first kind that fits it.
KIND = Case(
    When(hand__is_pending=True, then=Value("waiting")),
    When(is_estimate=True, then=Value("estimates")),
    When(~Q(hand__missing=""), then=Value("in_chips")),
    default=Value("in_money"),
)
# A loss in money, a loss in big blinds and an estimate do not compare, so each has its own stretch.
STANDING = Case(
    When(hand__is_pending=True, then=3),
    When(is_estimate=True, then=2),
    When(hand__missing="", then=0),
    default=1,
)


@dataclass
class HandTotals:
    count: int = 0
    counted: int = 0
    misses: int = 0
    lost: dict[str, float] = field(default_factory=dict)  # By currency.

    @property
    def accuracy(self) -> float | None:
        return 1 - self.misses / self.counted if self.counted else None

    @property
    def all_lost(self) -> float:
        return sum(self.lost.values())


def totals_by_kind(decisions: QuerySet[PlayedDecision]) -> defaultdict[str, HandTotals]:
    groups = decisions.values(kind=KIND, currency=F("hand__tournament__currency")).annotate(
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
        totals.lost[group["currency"]] = totals.lost.get(group["currency"], 0) + group["lost"]
    return kinds


def grading_of(hands: QuerySet[ImportedHand]) -> dict[str, int]:
    to_grade = hands.filter(left_out="")
    return to_grade.aggregate(total=Count("pk"), done=Count("pk", filter=Q(is_pending=False)))


def page_of(rows: QuerySet[Any], number: Any) -> "Page[Any]":
    # Sorting whole rows costs far more than sorting their keys, so only the page's are fetched.
    page: Page[Any] = Paginator(rows.values_list("pk", flat=True), PAGE_SIZE).get_page(number)
    page.object_list = rows.filter(pk__in=list(page))
    return page


def as_listed(hands: QuerySet[ImportedHand]) -> QuerySet[ImportedHand]:
    light = hands.select_related("tournament").defer("record")
    return light.prefetch_related("decisions__question")


def costliest_first(decisions: QuerySet[PlayedDecision]) -> QuerySet[PlayedDecision]:
    light = decisions.select_related("hand__tournament", "question").defer("hand__record")
    return light.order_by(STANDING, "-loss", "hand__played_at", "pk")


def costliest_mistake(decisions: QuerySet[PlayedDecision]) -> PlayedDecision | None:
    misses = decisions.filter(loss__gt=0, is_estimate=False, hand__is_pending=False)
    return next(iter(page_of(costliest_first(misses), 1)), None)


def listing_of(tournament: Tournament) -> dict[str, Any]:
    figures = tournament.hands.aggregate(
        count=Count("pk"), started=Min("played_at"), to_grade=Count("pk", filter=Q(left_out=""))
    )
    return {"tournament": tournament, "lacks": what_it_lacks(tournament), **figures}


def review_of(player: Player, query: dict[str, Any]) -> dict[str, Any]:
    hands, decisions = hands_of(player), PlayedDecision.objects.of(player)
    narrowing, shows_left_out = NarrowingForm(query), query.get("show") == "left-out"
    rows: QuerySet[Any] = costliest_first(decisions.filter(narrowing.condition))
    if shows_left_out:
        rows = as_listed(hands.exclude(left_out="")).order_by("-played_at", "pk")
    latest_first = Paginator(player.tournaments.order_by("-pk"), TOURNAMENTS_SHOWN)
    tournaments = latest_first.get_page(query.get("tournaments"))
    listings = list(map(listing_of, tournaments))
    lacking = [each for each in listings if each["lacks"] and each["to_grade"]]
    kinds, grading, count = totals_by_kind(decisions), grading_of(hands), hands.count()
    return {
        **kinds,
        "count": count,
        "decisions": sum(totals.count for totals in kinds.values()),
        "left_out": count - grading["total"],
        "grading": grading,
        "costliest": costliest_mistake(decisions),
        "narrowing": narrowing,
        "shows_left_out": shows_left_out,
        "page": page_of(rows, query.get("page")),
        "tournaments": tournaments,
        "listings": listings,
        "next_step": max(lacking, key=itemgetter("to_grade"), default=None),
    }
