from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.bubble.course.chapters import CHAPTERS
from games.bubble.models import Drill
from games.bubble.questions.filters import Filters
from games.bubble.questions.seating import at_a_real_table
from games.bubble.quiz import play
from games.bubble.quiz.forms import AnswerForm, FilterForm, OwnTableForm, QuestionForm
from games.bubble.study import sets
from games.bubble.why.context import question_context
from games.decisions.explain.scene import Scene
from games.poker.tournament import example
from games.table import limits
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.models import Round
from games.table.players import guests
from games.table.web import HtmxRequest, see_other


def is_from_before(played: Round, drill: Drill) -> bool:
    attempt = played.question.first_attempt
    return not played.is_open and (attempt is None or attempt.answered_at < drill.started_at)


def describe(standing: Standing, form: Form | None) -> dict[str, Any]:
    player, shown = standing.player, standing.open_round or standing.last_round
    saved, next_drill = play.preferences_of(player), sets.dealing_drill(player)
    if shown and next_drill and is_from_before(shown, next_drill):
        # A drill begins at an empty table, and not under an answer from before it.
        shown = None
    drill = sets.drill_with(shown.question) if shown else next_drill
    chapter = CHAPTERS.get(drill.name) if drill else None
    initial = asdict(Filters(**saved.filters))
    context: dict[str, Any] = {
        "action": reverse("bubble:answer" if standing.open_round else "bubble:deal"),
        "filters": form if isinstance(form, FilterForm) else FilterForm(initial=initial),
        "own_table": saved.own_table,
        "next_drill": next_drill,
        "set": sets.set_of(drill)
        if drill
        else sets.twenty(player, is_open=bool(standing.open_round)),
        "chapter": chapter,
    }
    if shown is None:
        return {**context, "preview": Scene(chapter.first_spot if chapter else example.SPOT)}
    context |= question_context(shown.question, is_answered=not shown.is_open)
    if shown.is_open:
        scene = context["scene"]
        stacks = [seat.stack for seat in scene.spot.seats]
        context["stated"] = {"cards": scene.hero_cards, "stacks": stacks}
    return context


BOARD = Board(play.GAME, describe)


@require_safe
def board(request: HtmxRequest) -> HttpResponse:
    return BOARD.show(request, notice=" ".join(map(str, messages.get_messages(request))))


@require_POST
@limits.heavy_view(limits.SOLVER)
def deal(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, QuestionForm(request.POST), play.deal)


@require_POST
def answer(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, AnswerForm(request.POST), play.give_answer)


@require_POST
def save_filters(request: HtmxRequest) -> HttpResponse:
    form, player = FilterForm(request.POST), guests.seat_player(request)
    if not form.is_valid():
        raise BadRequest
    play.choose_filters(player, form.cleaned_data)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
def quiz_table(request: HtmxRequest) -> HttpResponse:
    return take_table(request, OwnTableForm(request.POST))


def take_table(request: HtmxRequest, form: OwnTableForm) -> HttpResponse:
    if not form.is_valid():
        problem = str(next(iter(form.errors.values()))[0])
        return BOARD.show(request, status=HTTPStatus.UNPROCESSABLE_ENTITY, notice=problem)
    player, spot = guests.seat_player(request), form.cleaned_data["spot"]
    play.choose_table(player, at_a_real_table(spot), form.cleaned_data["currency"])
    if player.rounds.filter(game=play.GAME, status="open").exists():
        messages.info(request, _("This question was already open. Your table comes after it."))
    if spot.held or any(action.range for action in spot.actions):
        messages.info(request, _("The quiz solves its own ranges, so yours were left behind."))
    if play.clear_filters(player):
        messages.info(request, _("The question, position and stack filters are now “Any”."))
    return see_other(reverse("bubble:board"))


@require_POST
def leave_table(request: HtmxRequest) -> HttpResponse:
    play.choose_table(guests.seat_player(request), None)
    return see_other(reverse("bubble:board"))
