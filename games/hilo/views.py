from typing import Any

from django.conf import settings
from django.forms import Form
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.hilo import display, play, rules
from games.hilo.forms import HiloBetForm, MoveForm
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.forms import StakeDraftForm
from games.table.web import HtmxRequest


def describe(standing: Standing, form: Form | None) -> dict[str, Any]:
    shown = standing.open_round or standing.last_round
    run = play.run_of(shown) if shown else None
    open_run = run if standing.open_round else None
    rtp = rules.format_rtp(open_run.rtp if open_run else settings.HILO_RTP)
    return {
        "stated": rules.details(open_run) if open_run else {"rtp": rtp},
        "action": reverse("hilo:move" if open_run else "hilo:bet"),
        "step": len(open_run.moves) if open_run else 0,
        "run": run,
        "is_capped": run and run.ending is rules.RunEnding.CAPPED,
        "rtp": rtp,
        "buttons": display.buttons(open_run) if open_run else [],
        "edge": display.edge_so_far(run) if run else None,
        "lights": display.rank_lights(open_run),
        "strip": display.strip(run) if run else [],
    }


BOARD = Board(play.GAME, describe)


@require_safe
def board(request: HtmxRequest) -> HttpResponse:
    return BOARD.show(request)


@require_POST
def bet(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, HiloBetForm(request.POST), play.bet)


@require_POST
def move(request: HtmxRequest) -> HttpResponse:
    return BOARD.act(request, MoveForm(request.POST), play.make_move)


@require_POST
def refill(request: HtmxRequest) -> HttpResponse:
    return BOARD.refill(request, StakeDraftForm(request.POST))
