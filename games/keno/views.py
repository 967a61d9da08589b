import secrets
from typing import Any

from django.forms import Form
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.keno import display, play, rules
from games.keno.forms import DraftForm, KenoBetForm, words_in
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.web import HtmxRequest


def draft_in(form: Form) -> display.Draft:
    """As much of a form that was sent back as the grid can show."""
    level = form.data.get("level", "").strip().lower()
    words = words_in(form["picks"].data or [])
    return display.Draft(
        level if level in rules.LEVELS else display.Draft.level,
        [value for value in rules.NUMBERS if str(value) in words],
    )


def describe(standing: Standing, form: Form | None) -> dict[str, Any]:
    last = standing.last_round
    ticket = play.ticket_of(last) if last else None
    played = display.Draft(ticket.level, ticket.picks) if ticket else display.Draft()
    draft = played if form is None else draft_in(form)
    # The last draw is shown only on the ticket that it was drawn for.
    ticket = ticket if draft == played else None
    return {
        "action": reverse("keno:bet"),
        "draft": draft,
        "ticket": ticket,
        "tiles": draft.tiles(ticket),
        "levels": display.LEVEL_NAMES,
    }


BOARD = Board(play.GAME, describe)


@require_safe
def board(request: HtmxRequest) -> HttpResponse:
    return BOARD.show(request)


@require_POST
def bet(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, KenoBetForm(request.POST), play.bet)


@require_POST
def refill(request: HtmxRequest) -> HttpResponse:
    return BOARD.refill(request, DraftForm(request.POST))


@require_POST
def draft(request: HtmxRequest) -> HttpResponse:
    """Quick pick, clear, or a fresh paytable, for a browser without JavaScript."""
    data = request.POST.copy()
    if data.get("edit") == "clear":
        data.setlist("picks", [])
    if data.get("edit") == "quick":
        count = min(len(data.getlist("picks")) or rules.MAX_PICKS, rules.MAX_PICKS)
        data.setlist("picks", list(map(str, secrets.SystemRandom().sample(rules.NUMBERS, count))))
    return BOARD.show(request, DraftForm(data))
