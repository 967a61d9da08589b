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

from games.hilo import views as hilo_views
from games.keno import views as keno_views
from games.practice.cheats.base import RefusalError
from games.practice.house import HILO, KENO, House
from games.practice.table import keep_table
from games.table.errors import StaleError

BOARDS = {KENO: keno_views.BOARD, HILO: hilo_views.BOARD}
# "honest" or "rigged" on the reply that ends a round, and "refused" on a dishonest refusal.
CONFESSION = "Practice-Confession"


def board_context(house: House, form: Form | None) -> dict[str, Any]:
    table = house.table
    place = [table.game, table.id]
    address = f"{reverse('practice:table', args=[table.game])}{table.id}/"
    own = {
        "is_practice": True,
        "address": address,
        "action": reverse("practice:move" if table.open_run else "practice:bet", args=place),
        "receipts_address": reverse("practice:receipt", args=place),
    }
    return house.describe(BOARDS[table.game].context(table.standing(), form) | own)


def show_page(request: HttpRequest, house: House, form: Form | None, **extra: Any) -> HttpResponse:
    context = board_context(house, form) | extra | {"board": f"{house.table.game}/board.html"}
    response = render(request, "practice/table.html", context)
    house.publish(response, is_reply=False)
    keep_table(request, response, house.table)
    return response


def reply(
    request: HttpRequest,
    house: House,
    form: Form | None = None,
    status: int = HTTPStatus.OK,
    notice: str = "",
) -> HttpResponse:
    templates = [f"{house.table.game}/_reply.html", "table/_reply.html"]
    context = board_context(house, form) | {"notice": notice}
    response = render(request, templates, context, status=status)
    house.publish(response, is_reply=True)
    return response


def attempt(
    request: HttpRequest, house: House, form: Form, action: Callable[..., None]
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


def refuse(request: HttpRequest, house: House, form: Form, status: HTTPStatus) -> HttpResponse:
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        response = render(request, "503.html", status=status)
    else:
        excuse = _("That cannot be taken just now. Try something else.")
        form.add_error("move" if "move" in form.fields else "stake", excuse)
        response = reply(request, house, form, status)
    response[CONFESSION] = "refused"
    return response


def accept(request: HttpRequest, house: House) -> HttpResponse:
    response, table = reply(request, house), house.table
    if not table.open_run:
        response[CONFESSION] = "rigged" if table.is_round_rigged else "honest"
        table.is_round_rigged = False
    return response
