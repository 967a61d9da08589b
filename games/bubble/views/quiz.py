from dataclasses import asdict
from functools import lru_cache
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.bubble import example, play, progress, reviews
from games.bubble.explanation import Explanation
from games.bubble.forms import AnswerForm, FilterForm, QuestionForm
from games.bubble.models import Question
from games.bubble.scene import Scene
from games.table import limits
from games.table.boards import Board
from games.table.models import Player
from games.table.seats import Seat


def scene_of(question: Question) -> Scene:
    return Scene(
        question.spot, question.cards, question.currency, question.profile, question.range_style
    )


@lru_cache(maxsize=64)
def explanation_of(question: Question, version: object) -> Explanation:
    """Kept a while, so that reloading an answer costs no second search for what would flip it.

    `version` is in the key because an imported hand is priced again when its details change.
    """
    return Explanation(scene_of(question))


def question_context(question: Question, *, is_answered: bool) -> dict[str, Any]:
    """Until it is answered, a template is given nothing that could give the answer away."""
    scene = scene_of(question)
    context = {
        "scene": scene,
        "format_name": question.format_name,
        "all_in": question.kind,
        "hides_range": question.hides_range and not is_answered,
    }
    if is_answered:
        context |= {
            "why": explanation_of(question, (question.public_id, question.spot, question.currency)),
            "attempt": question.attempts.order_by("id").first(),
        }
    return context


def set_context(player: Player, *, is_open: bool) -> dict[str, Any]:
    """Where the question on the board stands in its set of twenty."""
    serial = max(play.answered_so_far(player) + is_open, 1)
    decisions = progress.decisions_in(reviews.attempts_in_set(player, serial))
    return {
        "number": (serial - 1) % reviews.SET_SIZE + 1,
        "tally": progress.Tally("", decisions),
        "sides": progress.tallies(decisions, progress.side_name),
        "to_come": range(reviews.SET_SIZE - len(decisions)),
        "is_over": len(decisions) == reviews.SET_SIZE,
    }


def describe(request: HttpRequest, seat: Seat, form: Form | None) -> dict[str, Any]:
    player = seat.chain.player
    filters = (
        form
        if isinstance(form, FilterForm)
        else FilterForm(initial=asdict(play.filters_of(player)))
    )
    context = {
        "action": reverse("bubble:answer" if seat.open_round else "bubble:deal"),
        "filters": filters,
        "set": set_context(player, is_open=seat.open_round is not None),
    }
    shown = seat.open_round or seat.last_round
    if shown is None:
        return {**context, "preview": Scene(example.SPOT)}
    return {**context, **question_context(shown.question, is_answered=not shown.is_open)}


BOARD = Board(play.GAME, describe)


@require_safe
def board(request: HttpRequest) -> HttpResponse:
    return BOARD.show(request)


@require_POST
@limits.heavy_view(limits.SOLVER)
def deal(request: HttpRequest) -> HttpResponse:
    return BOARD.act(request, QuestionForm(request.POST), play.deal)


@require_POST
def answer(request: HttpRequest) -> HttpResponse:
    return BOARD.act(request, AnswerForm(request.POST), play.give_answer)
