"""The parts of a question that may take a solve, which its page asks for once it is shown."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.bubble.models import Question
from games.bubble.why.context import question_context, scene_of
from games.poker import price_call
from games.table import limits
from games.table.players import guests
from games.table.web import HtmxRequest


def settled_question(request: HttpRequest, public_id: str) -> Question:
    """A dealt one is as public as its receipt, and an imported one is its player's alone."""
    readable = Q(round__isnull=False) | Q(player=guests.find_player(request))
    settled = Question.objects.filter(readable).exclude(round__status="open")
    return get_object_or_404(settled, public_id=public_id)


@require_safe
@limits.heavy_view(limits.SOLVER)
def picture(request: HttpRequest, public_id: str) -> HttpResponse:
    context = question_context(settled_question(request, public_id), is_answered=True)
    return render(request, "bubble/why/_priced.html", context)


@require_safe
@limits.heavy_view(limits.SOLVER)
def working(request: HtmxRequest, public_id: str) -> HttpResponse:
    context = question_context(settled_question(request, public_id), is_answered=True)
    return render(
        request,
        "decisions/explain/_working.html" if request.htmx else "bubble/why/working.html",
        context,
    )


@require_safe
@limits.heavy_view(limits.SOLVER)
def rivals(request: HtmxRequest, public_id: str) -> HttpResponse:
    """What a player may see of them before answering."""
    own = Question.objects.filter(player=guests.find_player(request), hides_range=False)
    scene = scene_of(get_object_or_404(own, public_id=public_id))
    context: dict[str, Any] = {"scene": scene}
    if scene.chapter and scene.shover_seat:
        # The course's rules start from these, and a learner cannot yet judge them by eye.
        price = price_call(scene.spot)
        context |= {"equity": price.odds.equity, "pot_odds": price.pot_odds}
    template = "decisions/scene/_ranges.html" if request.htmx else "bubble/why/ranges.html"
    return render(request, template, context)
