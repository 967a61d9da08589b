from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.table import limits
from games.table.errors import StaleError
from games.table.models import Player
from games.table.players import accounts, belongings, guests, wallet
from games.table.players.forms import ConfirmCodeForm, DeleteForm, RecoveryForm, ShownWalletForm
from games.table.web import require_game, see_other, status_of

LEDGER_PAGE_SIZE = 12


def owner_context(request: HttpRequest, player: Player) -> dict[str, Any]:
    token = guests.token_of(request)
    code = accounts.offered_code(player, token)
    ledger = Paginator(player.ledger.select_related("round").order_by("-id"), LEDGER_PAGE_SIZE)
    initial = {"shown": code, "sign_out": "signed-out" in request.GET}
    return {
        "owner": player,
        "page": ledger.get_page(request.GET.get("page")),
        "code": code,
        "confirmation": ConfirmCodeForm(initial=initial),
        "has_other_browsers": accounts.other_browsers(player, token).exists(),
        "would_be_lost": belongings.would_be_lost(player),
    }


def show(request: HttpRequest, status: int = 200, **extra: Any) -> HttpResponse:
    player = guests.find_player(request)
    context = owner_context(request, player) if player else {"loss": guests.loss_of(request)}
    forms = {"recovery": RecoveryForm(), "deletion": DeleteForm()}
    return render(request, "table/players/wallet.html", context | forms | extra, status=status)


def back_to_wallet(query: str = "") -> HttpResponse:
    return see_other(reverse("table:wallet") + query)


def is_shown(request: HttpRequest, player: Player) -> bool:
    return request.POST.get("mark") == player.mark


def refuse_stale_page(request: HttpRequest) -> HttpResponse:
    reason = _("Nothing was changed: that page showed a wallet which this browser no longer holds.")
    messages.warning(request, reason)
    return back_to_wallet()


def for_shown_wallet(view: Callable[[HttpRequest, Player, str], HttpResponse]) -> guests.Handler:
    """Hands a view the locked player and the browser's token, if the page showed that player."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        player, token = guests.find_player(request), guests.token_of(request)
        if player and is_shown(request, player):
            with suppress(StaleError), accounts.locked(player, token) as current:
                return view(request, current, token)
        return refuse_stale_page(request)

    return guarded


@require_safe
def wallet_page(request: HttpRequest) -> HttpResponse:
    return show(request)


@require_safe
def arrive(request: HttpRequest, game: str) -> HttpResponse:
    """Sends a newcomer back to their first board, unless that would only send them here again."""
    require_game(game)
    if guests.has_token(request):
        return see_other(reverse(f"{game}:board"))
    return render(request, "table/players/needs_cookies.html", status=HTTPStatus.FORBIDDEN)


@require_POST
def refill(request: HttpRequest, game: str) -> HttpResponse:
    require_game(game)
    # A second click finds the wallet full, which is what it asked for.
    with suppress(StaleError):
        wallet.refill(guests.seat_player(request))
    return see_other(reverse(f"{game}:board"))


@require_POST
@for_shown_wallet
def make_code(request: HttpRequest, player: Player, token: str) -> HttpResponse:
    accounts.offer_code(player, token)
    return back_to_wallet()


@require_POST
@for_shown_wallet
def confirm_code(request: HttpRequest, player: Player, token: str) -> HttpResponse:
    form = ConfirmCodeForm(request.POST)
    if not form.is_valid() or not accounts.confirm_code(player, form.cleaned_data["shown"]):
        messages.warning(request, _("That code has since been replaced, and no longer works."))
        return back_to_wallet()
    messages.info(request, _("The code that you wrote down works. No earlier one does."))
    if form.cleaned_data["sign_out"]:
        accounts.sign_out_others(player, token)
        messages.info(request, _("Every other browser is signed out."))
    return back_to_wallet()


@require_POST
@for_shown_wallet
def sign_out_others(request: HttpRequest, player: Player, token: str) -> HttpResponse:
    accounts.sign_out_others(player, token)
    # They came in with a code, so only a new one keeps them out.
    accounts.offer_code(player, token)
    news = _(
        "Every other browser is signed out. Your old code can let them back in until you "
        "confirm the new one below."
    )
    messages.warning(request, news)
    return back_to_wallet("?signed-out")


@transaction.atomic
def open_with_code(request: HttpRequest, code: str, leave: bool) -> str | None:
    """Signs the browser in, or says why not. The lock keeps a cancelled code from slipping in."""
    player, owner = guests.find_player(request), accounts.lock_owner_of(code)
    may_leave = leave and player and is_shown(request, player)
    if owner and owner != player and belongings.would_be_lost(player) and not may_leave:
        return _("This browser’s wallet has no code that you confirmed. Make one, or tick the box.")
    if not owner or not accounts.confirm_code(owner, code):
        return _("No wallet has that code. It is five groups of four characters.")
    if owner != player:
        guests.sign_in(request, owner)
    return None


@require_POST
def recover(request: HttpRequest) -> HttpResponse:
    limits.count(request, limits.RECOVERY)
    form = RecoveryForm(request.POST)
    if form.is_valid() and (refusal := open_with_code(request, **form.cleaned_data)):
        form.add_error("code", refusal)
    if form.errors:
        return show(request, status_of(form), recovery=form)
    news = _("Your wallet, history and progress are now in this browser.")
    messages.info(request, news, extra_tags="is-recovered")
    return back_to_wallet()


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    player, form = guests.find_player(request), DeleteForm(request.POST)
    shown = ShownWalletForm(request.POST)
    if player and is_shown(request, player):
        if not form.is_valid():
            return show(request, status_of(form), deletion=form)
        accounts.erase(player)
    # A second click, or a retry after a lost reply, finds the wallet already on its way out.
    elif player or not (shown.is_valid() and accounts.finish_erasing(**shown.cleaned_data)):
        return refuse_stale_page(request)
    news = _("Everything that was stored about you has been deleted.")
    messages.info(request, news, extra_tags="is-deleted")
    return guests.sign_out(request, back_to_wallet())
