"""A player's imported hands, as the review page lists them."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, F, Min, Q, QuerySet, Sum, When

from games.bubble.hands.importing import hands_of
from games.bubble.models import ImportedHand
from games.bubble.study import progress
from games.table.models import Player

PAGE_SIZE = 25
TOURNAMENTS_SHOWN = 12
INCOMPLETE = Q(record__isnull=True)


def totals_of(graded: QuerySet[ImportedHand]) -> dict[str, Any]:
    decisions = progress.decisions_in(graded)
    return {
        "tally": progress.Tally("", decisions) if decisions else None,
        "lost": graded.values_list("tournament__currency").annotate(Sum("loss")).order_by(),
    }


def page_of(
    hands: QuerySet[ImportedHand], number: Any, size: int = PAGE_SIZE
) -> "Page[ImportedHand]":
    light = hands.select_related("tournament", "question").defer("record", "question__ranges")
    return Paginator(light, size).get_page(number)


def review_of(player: Player, query: dict[str, Any]) -> dict[str, Any]:
    hands = hands_of(player)
    done = hands.filter(left_out="", is_pending=False)
    in_money = done.filter(missing="")
    solved = totals_of(in_money.filter(is_assumed=False))
    lists = {
        # A loss in money and a loss in big blinds do not compare, so the real grades come first.
        "": done.order_by(Case(When(missing="", then=0), default=1), "-loss", "played_at", "pk"),
        "left-out": hands.exclude(left_out="").order_by("-played_at", "pk"),
        "incomplete": hands.filter(INCOMPLETE).order_by("-played_at", "pk"),
    }
    shown = query["show"] if query.get("show") in lists else ""
    tournaments = player.tournaments.annotate(
        count=Count("hands"),
        incomplete=Count("hands", filter=Q(hands__record__isnull=True)),
        started=Min("hands__played_at"),
    ).order_by(F("started").desc(nulls_last=True), "pk")
    return {
        "counts": hands.aggregate(
            all=Count("pk"),
            decisions=Count("pk", filter=Q(left_out="")),
            done=Count("pk", filter=Q(left_out="", is_pending=False)),
            waiting=Count("pk", filter=Q(is_pending=True)),
            other=Count("pk", filter=~Q(left_out="")),
            incomplete=Count("pk", filter=INCOMPLETE),
        ),
        "solved": solved,
        "assumed": totals_of(in_money.filter(is_assumed=True)),
        "leaks": progress.leaks(solved["tally"].decisions) if solved["tally"] else {},
        "shown": shown,
        "page": page_of(lists[shown], query.get("page")),
        "tournaments": Paginator(tournaments, TOURNAMENTS_SHOWN).get_page(query.get("tournaments")),
    }
