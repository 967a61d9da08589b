"""How a board is shown, and how it answers an action."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.table.apps import game_named
from games.table.boards.recent import Recent
from games.table.boards.standing import Standing, load_standing
from games.table.boards.statement import statement
from games.table.errors import StaleError
from games.table.models import Round
from games.table.players import guests, wallet
from games.table.web import HtmxRequest, see_other


@dataclass(frozen=True)
class Board:
    """A game's page. `describe` adds the game's own context, given any form that was sent back."""

    game: str
    describe: Callable[[Standing, Form | None], dict[str, Any]]

    def show(
        self,
        request: HtmxRequest,
        form: Form | None = None,
        *,
        status: int = HTTPStatus.OK,
        notice: str = "",
    ) -> HttpResponse:
        standing = load_standing(guests.seat_player(request), self.game)
        recent = Recent(standing.player, self.game)
        return self.respond(request, standing, form, status=status, notice=notice, recent=recent)

    def act(
        self, request: HtmxRequest, form: Form, action: Callable[..., Round | None]
    ) -> HttpResponse:
        """Call `action(player, **cleaned_data)` if the form is valid, and answer with the board."""
        try:
            if form.is_valid():
                return self.play(request, partial(action, **form.cleaned_data))
        except StaleError:
            notice = _("The board had already moved on, so nothing new was played.")
            return self.show(request, form, status=HTTPStatus.CONFLICT, notice=notice)
        except ValidationError as error:
            form.add_error(None, error)
        return self.show(request, form, status=HTTPStatus.UNPROCESSABLE_ENTITY)

    def refill(self, request: HtmxRequest, draft: Form) -> HttpResponse:
        """Fill the wallet, and leave the player's choices on the board."""
        # A second press finds the wallet full, which is what it asked for.
        with suppress(StaleError):
            wallet.refill(guests.seat_player(request))
        return self.show(request, draft)

    def play(self, request: HtmxRequest, action: Callable[..., Round | None]) -> HttpResponse:
        """The page named the right head, so its list of recent rounds lacks at most this one."""
        played = action(guests.seat_player(request))
        if not request.htmx:
            return see_other(reverse(f"{self.game}:board"))
        if played is None or not played.chain.is_active:
            return self.show(request)
        if played.is_open:
            return self.respond(request, Standing(played.chain, played, None))
        return self.respond(request, Standing(played.chain, None, played), just_settled=played)

    def respond(
        self,
        request: HtmxRequest,
        standing: Standing,
        form: Form | None = None,
        *,
        status: int = HTTPStatus.OK,
        **extra: Any,
    ) -> HttpResponse:
        context = self.context(standing, form) | extra
        return render(request, self.templates(is_whole=not request.htmx), context, status=status)

    def templates(self, *, is_whole: bool) -> list[str]:
        """The page, or else the parts of it that an action can change."""
        if is_whole:
            return [f"{self.game}/board.html"]
        return [f"{self.game}/_reply.html", "table/boards/_reply.html"]

    def context(self, standing: Standing, form: Form | None) -> dict[str, Any]:
        described = self.describe(standing, form)
        return {
            "game": game_named(self.game),
            "address": reverse(f"{self.game}:board"),
            "receipts_address": reverse("table:own_receipt"),
            "standing": standing,
            "statement": statement(standing, described),
            "form": form,
            "stake": standing.stake_text(form),
            "salt": standing.salt_text(form),
            **described,
        }
