"""The real boards, played against a practice house, with a header in which it owns up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Any

from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.endgame.board import display as endgame_display
from games.hilo import views as hilo_views
from games.keno import views as keno_views
from games.practice.cheats.base import Detection, RefusalError
from games.practice.house import HILO, KENO
from games.practice.poker_house import ENDGAME, FORMAT, PokerHouse
from games.table.boards.board import Board
from games.table.boards.standing import Standing
from games.table.models import Round
from games.table.web import HtmxRequest

GAMES = (KENO, HILO, ENDGAME)
# "honest" or "rigged" on the reply that ends a round, and "refused" on a dishonest refusal.
CONFESSION = "Practice-Confession"


@dataclass(frozen=True)
class PracticeBoard(Board):
    """Its actions are a house's methods, and its standing comes from that house's table."""

    house: PokerHouse

    def show(
        self,
        request: HtmxRequest,
        form: Form | None = None,
        *,
        status: int = HTTPStatus.OK,
        notice: str = "",
    ) -> HttpResponse:
        standing = self.house.table.standing()
        return self.respond(request, standing, form, status=status, notice=notice)

    def act(
        self, request: HtmxRequest, form: Form, action: Callable[..., Round | None]
    ) -> HttpResponse:
        try:
            return super().act(request, form, action)
        except RefusalError as refusal:
            response = self.refuse(request, form, refusal.status)
            response[CONFESSION] = "refused"
            return response

    def refuse(self, request: HtmxRequest, form: Form, status: HTTPStatus) -> HttpResponse:
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            return render(request, "errors/503.html", status=status)
        excuse = _("That cannot be taken just now. Try something else.")
        form.add_error("move" if "move" in form.fields else "stake", excuse)
        return self.show(request, form, status=status)

    def play(self, request: HtmxRequest, action: Callable[..., Round | None]) -> HttpResponse:
        action()
        response, table = self.show(request), self.house.table
        # A board that lies is shown up at once, while its figure is still beside the panel's.
        is_lying = getattr(self.house, "outcome", None) == Detection.EXPOSED
        if (table.is_round_rigged and is_lying) or not table.open_run:
            response[CONFESSION] = "rigged" if table.is_round_rigged else "honest"
            table.is_round_rigged = False
        return response

    def templates(self, *, is_whole: bool) -> list[str]:
        """Only sitting down gets a whole page. These tables are not played without JavaScript."""
        return super().templates(is_whole=False)

    def context(self, standing: Standing, form: Form | None) -> dict[str, Any]:
        table = self.house.table
        address = f"{reverse('practice:table', args=[table.game])}{table.id}/"
        own = {
            "is_practice": True,
            "address": address,
            # The panel names each request's address itself, and these tables need it.
            "action": address,
            "receipts_address": reverse("practice:receipt", args=[table.game, table.id]),
        }
        return self.house.describe(super().context(standing, form) | own)


def describe_endgame(house: PokerHouse, standing: Standing, form: Form | None) -> dict[str, Any]:
    """The house's own table, in place of a saved one."""
    endgame = house.endgame
    endgame.plan = house.plan_on_show()
    formats = [each for each in endgame_display.FORMATS if each[0] == FORMAT]
    return endgame_display.board_context(endgame, standing, form) | {"formats": formats}


def board_of(house: PokerHouse) -> PracticeBoard:
    describers: dict[str, Callable[[Standing, Form | None], dict[str, Any]]] = {
        KENO: keno_views.describe,
        HILO: hilo_views.describe,
        ENDGAME: partial(describe_endgame, house),
    }
    return PracticeBoard(house.table.game, describers[house.table.game], house)
