"""How a board is shown, and how it answers an action."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.table import guests, stencils
from games.table.errors import StaleError
from games.table.models import Round
from games.table.seats import Seat, describe_seat, load_seat


def is_htmx(request: HttpRequest) -> bool:
    # Not `request.headers`, which would first copy out every other header.
    return request.META.get("HTTP_HX_REQUEST") == "true"


def status_of(form: Form) -> int:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=HTTPStatus.SEE_OTHER)


def accepted_token(request: HttpRequest) -> str:
    """The CSRF token that has just passed, since masking a new one makes 32 system calls.

    Fresh masks guard against BREACH, which needs forged requests. Only one that already has the
    token can get it back this way.
    """
    return request.POST.get("csrfmiddlewaretoken") or get_token(request)


@dataclass(frozen=True)
class Board:
    """A game's page. `describe` adds the game's own context, given any form that was sent back.

    `has_stencil` says that `_board.html` keeps to the rules of `stencils`, which is far quicker.
    """

    game: str
    describe: Callable[[HttpRequest, Seat, Form | None], dict[str, Any]]
    has_stencil: bool = False

    def show(
        self,
        request: HttpRequest,
        form: Form | None = None,
        *,
        status: int = HTTPStatus.OK,
        notice: str = "",
        seat: Seat | None = None,
    ) -> HttpResponse:
        seat = seat or load_seat(guests.seat_player(request), self.game)
        is_fragment = is_htmx(request)
        template = f"{self.game}/_board.html" if is_fragment else f"{self.game}/board.html"
        context = {
            "is_htmx": is_fragment,
            "notice": notice,
            **describe_seat(seat, form),
            **self.describe(request, seat, form),
        }
        if self.has_stencil and is_fragment and form is None:
            context["csrf_token"] = accepted_token(request)
            return HttpResponse(stencils.fill(template, context), status=status)
        context |= {"seat": seat, "player": seat.chain.player, "form": form}
        return render(request, template, context, status=status)

    def act(self, request: HttpRequest, form: Form, action: Callable[..., Round]) -> HttpResponse:
        """Call `action(player, **cleaned_data)` if the form is valid, and answer with the board."""
        try:
            if form.is_valid():
                played = action(guests.seat_player(request), **form.cleaned_data)
                return self.accept(request, played)
        except StaleError:
            notice = _("The board had already moved on, so nothing new was played.")
            return self.show(request, form, status=HTTPStatus.CONFLICT, notice=notice)
        except ValidationError as error:
            form.add_error(None, error)
        return self.show(request, form, status=HTTPStatus.UNPROCESSABLE_ENTITY)

    def accept(self, request: HttpRequest, played: Round) -> HttpResponse:
        if not is_htmx(request):
            return see_other(reverse(f"{self.game}:board"))
        # A round that has just settled holds all that its board shows, as it was committed.
        is_whole = not played.is_open and played.chain.is_active
        return self.show(request, seat=Seat(played.chain, None, played) if is_whole else None)
