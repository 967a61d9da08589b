"""What all boards share: the state they show, and how they answer an action."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.table import dealing, guests, wallet
from games.table.errors import StaleError
from games.table.forms import server_salt
from games.table.models import Chain, Player, Round
from games.table.templatetags.figures import typed_money

FIRST_STAKE = 1_00


@dataclass(frozen=True)
class Seat:
    """Where one player stands in one game."""

    chain: Chain
    open_round: Round | None
    last_round: Round | None

    @property
    def can_refill(self) -> bool:
        return wallet.can_refill(self.chain.player)


def load_seat(player: Player, game: str) -> Seat:
    # One query, so that a bet in another tab cannot fall between the chain and its rounds.
    rounds = Round.objects.filter(player=player, game=game).select_related("chain__player")
    latest = list(rounds.order_by("-total_rounds")[:2])
    is_current = bool(latest) and latest[0].chain.is_active
    try:
        chain = latest[0].chain if is_current else dealing.current_chain(player, game)
    except Player.DoesNotExist:
        raise Http404 from None
    return Seat(
        chain=chain,
        open_round=next((each for each in latest if each.is_open), None),
        last_round=next((each for each in latest if not each.is_open), None),
    )


def stake_text(seat: Seat, form: Form | None) -> str:
    """What the stake field holds: whatever was just typed there, or else the last stake."""
    if form is not None and "stake" in form.fields and not seat.open_round:
        return str(form.data.get("stake", ""))
    latest = seat.open_round or seat.last_round
    return typed_money(latest.stake if latest else FIRST_STAKE)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def status_of(form: Form) -> int:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=HTTPStatus.SEE_OTHER)


@dataclass(frozen=True)
class Board:
    """A game's page. `describe` adds the game's own context, given any form that was sent back."""

    game: str
    describe: Callable[[HttpRequest, Seat, Form | None], dict[str, Any]]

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
        # A salt that the house has seen must not be carried over to a commitment made since.
        keeps_salt = form is not None and form.data.get("head") == seat.chain.head
        context = {
            "seat": seat,
            "player": seat.chain.player,
            "form": form,
            "notice": notice,
            "salt": form.data.get("salt", "") if form and keeps_salt else server_salt(),
            **self.describe(request, seat, form),
        }
        template = "_board.html" if is_htmx(request) else "board.html"
        return render(request, f"{self.game}/{template}", context, status=status)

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
