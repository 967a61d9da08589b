"""Progress, and the questions that come back."""

from http import HTTPStatus
from typing import Any

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.bubble import labels
from games.bubble.models import Question
from games.bubble.study import progress, repricing, reviews, sets
from games.bubble.study.forms import LeakForm, ReviewForm
from games.bubble.why.context import options_asked, question_context, scene_of
from games.decisions.grading import Verdict
from games.table import limits
from games.table.errors import StaleError
from games.table.models import Player
from games.table.players import guests
from games.table.web import see_other

QUEUE_SHOWN = 8


@require_safe
def show_progress(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if player := guests.find_player(request):
        context = {"due": reviews.due(player).count(), "queue": reviews.queue(player)[:QUEUE_SHOWN]}
        if decisions := progress.decisions_of(player):
            context["overall"] = progress.Tally("", decisions)
            context |= {
                "habits": progress.habits(decisions),
                "leaks": progress.leaks(decisions),
                "money": progress.by_currency(decisions),
            }
    return render(request, "bubble/study/progress.html", context)


def next_in_drill(player: Player) -> HttpResponse:
    question = sets.reviews_left(player).first()
    return see_other(question.get_absolute_url() if question else reverse("bubble:board"))


@require_safe
def next_review(request: HttpRequest) -> HttpResponse:
    player = guests.find_player(request)
    question = player and (sets.reviews_left(player).first() or reviews.due(player).first())
    return see_other(question.get_absolute_url() if question else reverse("bubble:progress"))


@require_POST
def retry(request: HttpRequest) -> HttpResponse:
    player = guests.require_player(request)
    sets.retry(player, player.questions.filter(attempts__in=sets.twenty(player).attempts))
    return next_in_drill(player)


@require_POST
def today(request: HttpRequest) -> HttpResponse:
    player = guests.seat_player(request)
    sets.start_today(player)
    return next_in_drill(player)


@require_POST
def leave_drill(request: HttpRequest) -> HttpResponse:
    sets.leave_drill(guests.seat_player(request))
    return see_other(reverse("bubble:board"))


@require_POST
def drill_leak(request: HttpRequest) -> HttpResponse:
    form = LeakForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    player = guests.seat_player(request)
    chosen = {way: value for way, value in form.cleaned_data.items() if value}
    sets.start(player, labels.LEAK, sets.DRILL_SIZE, chosen)
    return next_in_drill(player)


def onward_from(question: Question) -> dict[str, Any]:
    """A drill ends with its own last question, whatever else is due."""
    due = reviews.due(question.player).count()
    run = sets.set_with_review(question)
    has_review = sets.reviews_left(question.player).exists() if run else due > 0
    return {
        "due": due,
        "set": run,
        "has_next": run.to_come if run else due,
        "next_address": reverse("bubble:next_review" if has_review else "bubble:board"),
    }


def show_review(
    request: HttpRequest, question: Question, status: int = HTTPStatus.OK, **extra: Any
) -> HttpResponse:
    """An answered question, with the grade that its latest answer was given."""
    attempt = question.attempts.order_by("id").last()
    context = {
        **question_context(question, is_answered=True, attempt=attempt),
        "due_at": question.due_at,
        **onward_from(question),
    }
    return render(request, "bubble/study/review.html", context | extra, status=status)


def ask_again(request: HttpRequest, question: Question, verdict: Verdict) -> HttpResponse:
    form = ReviewForm(request.POST) if request.method == "POST" else None
    if form and form.is_valid():
        try:
            reviews.answer_again(question, form.cleaned_data["answer"], verdict)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return see_other(question.get_absolute_url())
    context = {
        **question_context(question, is_answered=False),
        "options": options_asked(scene_of(question), verdict),
        "form": form,
        **onward_from(question),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form else HTTPStatus.OK
    return render(request, "bubble/study/review.html", context, status=status)


def show_already_answered(request: HttpRequest, question: Question) -> HttpResponse:
    notice = _("This question had already been answered.")
    return show_review(request, question, HTTPStatus.CONFLICT, notice=notice)


@require_http_methods(["GET", "HEAD", "POST"])
@limits.heavy_view(limits.SOLVER)
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    # A question whose round is still open belongs to the board, and its answer is secret.
    askable = guests.require_player(request).questions.exclude(round__status="open")
    question = get_object_or_404(askable, public_id=public_id)
    if question.is_chips_only:
        # The hand's own page says what it is waiting for.
        return see_other(question.played.get_absolute_url())
    if not question.is_due:
        show = show_already_answered if request.method == "POST" else show_review
        return show(request, question)
    if (verdict := repricing.todays_verdict(question)) is None:
        sets.withdraw(question)
        context = {"question": question, **onward_from(question)}
        return render(request, "bubble/study/withdrawn.html", context)
    try:
        return ask_again(request, question, verdict)
    except StaleError:
        return show_already_answered(request, question)
