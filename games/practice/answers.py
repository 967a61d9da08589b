"""How a practice house answers: with the real boards, and a header that owns up."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.endgame.board import display as endgame_display
from games.hilo import views as hilo_views
from games.keno import views as keno_views
from games.practice.cheats.base import Outcome, RefusalError
from games.practice.house import HILO, KENO
from games.practice.poker_house import ENDGAME, FORMAT, PokerHouse
from games.practice.table import keep_table
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.errors import StaleError

GAMES = (KENO, HILO, ENDGAME)
# "honest" or "rigged" on the reply that ends a round, and "refused" on a dishonest refusal.
CONFESSION = "Practice-Confession"


def board_of(house: PokerHouse) -> Board:
    """The real board. The endgame's is told of the house's own table, in place of a saved one."""

    def describe_endgame(standing: Standing, form: Form | None) -> dict[str, Any]:
        endgame = house.endgame
        endgame.plan = house.plan_on_show()
        formats = [each for each in endgame_display.FORMATS if each[0] == FORMAT]
        return endgame_display.board_context(endgame, standing, form) | {"formats": formats}

    boards = {KENO: keno_views.BOARD, HILO: hilo_views.BOARD}
    return boards.get(house.table.game) or Board(ENDGAME, describe_endgame)


def board_context(house: PokerHouse, form: Form | None) -> dict[str, Any]:
    table = house.table
    place = [table.game, table.id]
    address = f"{reverse('practice:table', args=[table.game])}{table.id}/"
    own = {
        "is_practice": True,
        "address": address,
        # The panel names each request's address itself, and these tables need it.
        "action": address,
        "receipts_address": reverse("practice:receipt", args=place),
        # It has no such page, so the panel goes by each reply's own stake and payout.
        "ledger_address": f"{address}ledger.json",
    }
    return house.describe(board_of(house).context(table.standing(), form) | own)


def show_page(
    request: HttpRequest, house: PokerHouse, form: Form | None, **extra: Any
) -> HttpResponse:
    context = board_context(house, form) | extra | {"board": f"{house.table.game}/board.html"}
    response = render(request, "practice/table.html", context)
    keep_table(request, response, house.table)
    return response


def reply(
    request: HttpRequest,
    house: PokerHouse,
    form: Form | None = None,
    status: int = HTTPStatus.OK,
    notice: str = "",
) -> HttpResponse:
    templates = [f"{house.table.game}/_reply.html", "table/boards/_reply.html"]
    context = board_context(house, form) | {"notice": notice}
    return render(request, templates, context, status=status)


def attempt(
    request: HttpRequest, house: PokerHouse, form: Form, action: Callable[..., None]
) -> HttpResponse:
    """Call `action(**cleaned_data)` if the form is valid, and answer as the real board would."""
    try:
        if form.is_valid():
            action(**form.cleaned_data)
            return accept(request, house)
    except StaleError:
        notice = _("The board had already moved on, so nothing new was played.")
        return reply(request, house, None, HTTPStatus.CONFLICT, notice)
    except RefusalError as refusal:
        return refuse(request, house, form, refusal.status)
    except ValidationError as error:
        form.add_error(None, error)
    return reply(request, house, form, HTTPStatus.UNPROCESSABLE_ENTITY)


def refuse(request: HttpRequest, house: PokerHouse, form: Form, status: HTTPStatus) -> HttpResponse:
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        response = render(request, "503.html", status=status)
    else:
        excuse = _("That cannot be taken just now. Try something else.")
        form.add_error("move" if "move" in form.fields else "stake", excuse)
        response = reply(request, house, form, status)
    response[CONFESSION] = "refused"
    return response


def accept(request: HttpRequest, house: PokerHouse) -> HttpResponse:
    response, table = reply(request, house), house.table
    # A board that lies is shown up at once, while its figure is still beside the panel's.
    is_exposed = table.is_round_rigged and getattr(house, "outcome", None) == Outcome.EXPOSED
    if is_exposed or not table.open_run:
        response[CONFESSION] = "rigged" if table.is_round_rigged else "honest"
        table.is_round_rigged = False
    return response
