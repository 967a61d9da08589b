from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from itertools import islice
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import trigger_client_event

from games.bubble.study import sets
from games.bubble.why.context import question_context
from games.endgame import play
from games.endgame.board import display
from games.endgame.board.ending import Ending
from games.endgame.forms import HeldAnswerForm, HoldForm, PlanForm, StartForm
from games.endgame.models import Endgame, SettledHand
from games.table import limits
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.forms import HeadForm
from games.table.players import guests
from games.table.web import HtmxRequest, see_other

BULKY = ("round__receipt_json", "question__spot_data")
GAMES_LISTED, GAMES_A_PAGE = 10, 50


def hands_of(endgame: Endgame) -> list[SettledHand]:
    return list(endgame.hands.select_related("round", "question").defer(*BULKY))


def finished(endgames: QuerySet[Endgame]) -> Iterator[Endgame]:
    """The latest first."""
    played = endgames.filter(Exists(SettledHand.objects.filter(endgame=OuterRef("pk"))))
    return (each for each in played.defer("plan").order_by("-pk").iterator() if each.is_over)


def describe(standing: Standing, form: Form | None) -> dict[str, Any]:
    endgame = play.current(standing.player)
    context = display.board_context(endgame, standing, form)
    context["action"] = reverse("endgame:answer" if standing.open_round else "endgame:deal")
    if endgame:
        context["hands"] = hands = hands_of(endgame)
        earlier = Endgame.objects.filter(player=endgame.player_id, pk__lt=endgame.pk)
        context["earlier_games"] = list(islice(finished(earlier), GAMES_LISTED))
        context["ending"] = Ending(endgame, hands) if endgame.is_over else None
        context["can_stop"] = endgame.can_stop and not standing.open_round
    return context


BOARD = Board(play.GAME, describe)


def plan_ahead(request: HttpRequest) -> Endgame | None:
    endgame = play.current(guests.seat_player(request))
    if endgame and play.needs_plan(endgame):
        with limits.heavy_work(request, limits.SOLVER):
            play.make_plan(endgame)
    return endgame


@require_safe
def board(request: HtmxRequest) -> HttpResponse:
    # While the solver is busy the table can still be shown, and its script asks again.
    with suppress(limits.TooManyError):
        plan_ahead(request)
    return BOARD.show(request)


@require_safe
def plan(request: HttpRequest) -> HttpResponse:
    """The board asks for this while it plays out the hand before."""
    guests.require_player(request)
    if (endgame := plan_ahead(request)) is None:
        raise Http404
    named = {"table": endgame.public_id, "hand_number": endgame.contest.hand_number}
    return JsonResponse(named | {"plan": endgame.plan_hash})


@require_POST
def refresh(request: HtmxRequest) -> HttpResponse:
    """For a board that has no plan to deal from, and so must not send a salt."""
    plan_ahead(request)
    return BOARD.show(request)


@require_POST
def start(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, StartForm(request.POST), play.start)


@require_POST
def stop(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, HeadForm(request.POST), play.stop)


@require_POST
@limits.heavy_view(limits.SOLVER)
def deal(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, PlanForm(request.POST), play.deal)


@require_POST
def answer(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, HeldAnswerForm(request.POST), play.give_answer)


@require_POST
def hold(request: HttpRequest) -> HttpResponse:
    """The box has been ticked or cleared. Clearing it lets out the grades that were held."""
    if not HoldForm(request.POST)["hold"].data:
        play.release_grades(guests.require_player(request))
    return trigger_client_event(HttpResponse(status=HTTPStatus.NO_CONTENT), "glasshouse:behind")


@require_safe
@limits.heavy_view(limits.SOLVER)
def hand(request: HttpRequest, public_id: str) -> HttpResponse:
    """Like a round's own page, it is open to anyone who has been given its address."""
    settled = get_object_or_404(SettledHand, round__public_id=public_id)
    context: dict[str, Any] = {
        "hand": settled,
        "is_own": settled.endgame.player == guests.find_player(request),
        "is_held": SettledHand.objects.filter(pk=settled.pk).held().exists(),
    }
    if settled.question and not context["is_held"]:
        context |= question_context(settled.question, is_answered=True)
    return render(request, "endgame/hand.html", context)


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    own = list(finished(Endgame.objects.filter(player=guests.find_player(request))))
    page = Paginator(own, GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "endgame/games.html", {"page": page, "current_tab": "endgame:board"})


@require_http_methods(["GET", "HEAD", "POST"])
def summary(request: HttpRequest, public_id: str) -> HttpResponse:
    """A finished game. Posting to it starts a review of that game's misses."""
    player = guests.require_player(request)
    endgame = get_object_or_404(player.endgames, public_id=public_id)
    if not endgame.is_over:
        raise Http404
    hands = hands_of(endgame)
    if request.method == "POST":
        sets.retry(player, player.questions.filter(pk__in=endgame.hands.values("question")))
        return see_other(reverse("bubble:next_review"))
    context = {"endgame": endgame, "hands": hands, "ending": Ending(endgame, hands)}
    return render(request, "endgame/summary.html", context)
