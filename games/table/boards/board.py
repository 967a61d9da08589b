"""How a board is shown, and how it answers an action."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.table.boards.recent import Recent
from games.table.boards.standing import Seat, describe_seat, load_seat
from games.table.errors import StaleError
from games.table.models import Round
from games.table.players import guests
from games.table.web import HtmxRequest, see_other


@dataclass(frozen=True)
class Board:
    """A game's page. `describe` adds the game's own context, given any form that was sent back."""

    game: str
    describe: Callable[[HtmxRequest, Seat, Form | None], dict[str, Any]]

    def show(
        self,
        request: HtmxRequest,
        form: Form | None = None,
        *,
        status: int = HTTPStatus.OK,
        notice: str = "",
        seat: Seat | None = None,
    ) -> HttpResponse:
        seat = seat or load_seat(guests.seat_player(request), self.game)
        is_fragment = request.htmx
        template = f"{self.game}/_board.html" if is_fragment else f"{self.game}/board.html"
        context = {
            "is_htmx": is_fragment,
            "notice": notice,
            **describe_seat(seat, form),
            **self.describe(request, seat, form),
        }
        context |= {"seat": seat, "recent": Recent(seat.chain.player, self.game), "form": form}
        return render(request, template, context, status=status)

    def act(self, request: HtmxRequest, form: Form, action: Callable[..., Round]) -> HttpResponse:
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

    def accept(self, request: HtmxRequest, played: Round) -> HttpResponse:
        if not request.htmx:
            return see_other(reverse(f"{self.game}:board"))
        # A round that has just settled holds all that its board shows, as it was committed.
        is_whole = not played.is_open and played.chain.is_active
        return self.show(request, seat=Seat(played.chain, None, played) if is_whole else None)
