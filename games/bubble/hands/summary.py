"""A player's imported hands, as the review page lists them."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Case, Count, Max, Q, QuerySet, Sum, When

from games.bubble.hands.importing import hands_of
from games.bubble.models import ImportedHand
from games.bubble.study import progress
from games.table.models import Player

PAGE_SIZE = 25
TOURNAMENTS_SHOWN = 12


def graded_decisions(rows: QuerySet[ImportedHand]) -> list[progress.Answered]:
    return [
        progress.Answered(answer, loss / value, *rest)
        for answer, loss, value, *rest in rows.values_list(
            "answer", "loss", "question__stack_value", *progress.QUESTION_COLUMNS
        )
    ]


def review_of(player: Player, query: dict[str, Any]) -> dict[str, Any]:
    hands = hands_of(player).select_related("tournament")
    done = hands.filter(left_out="", is_pending=False)
    in_money = done.filter(missing="")
    decisions = graded_decisions(in_money)
    shows_left_out = query.get("show") == "left-out"
    # A loss in money and a loss in big blinds do not compare, so the real grades come first.
    costliest = done.order_by(Case(When(missing="", then=0), default=1), "-loss", "played_at", "pk")
    listed = (
        hands.exclude(left_out="").order_by("-played_at", "pk") if shows_left_out else costliest
    )
    tournaments = player.tournaments.annotate(count=Count("hands"), last=Max("hands__played_at"))
    return {
        "counts": hands.aggregate(
            all=Count("pk"),
            decisions=Count("pk", filter=Q(left_out="")),
            done=Count("pk", filter=Q(left_out="", is_pending=False)),
            waiting=Count("pk", filter=Q(is_pending=True)),
            other=Count("pk", filter=~Q(left_out="")),
        ),
        "lost": in_money.values_list("tournament__currency").annotate(Sum("loss")).order_by(),
        "overall": progress.Tally("", decisions) if decisions else None,
        "leaks": progress.leaks(decisions),
        "shows_left_out": shows_left_out,
        "page": Paginator(
            listed.select_related("question").defer("question__ranges"), PAGE_SIZE
        ).get_page(query.get("page")),
        "tournaments": Paginator(tournaments.order_by("-last", "pk"), TOURNAMENTS_SHOWN).get_page(
            query.get("tournaments")
        ),
    }
