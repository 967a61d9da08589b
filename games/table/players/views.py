from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from games.table import limits
from games.table.errors import StaleError
from games.table.players import accounts, guests, wallet
from games.table.web import require_game, see_other, status_of

LEDGER_PAGE_SIZE = 12


class RecoveryForm(forms.Form):
    code = forms.CharField(
        label=_("Recovery code"),
        max_length=100,
        widget=forms.TextInput({"class": "code", "autocomplete": "off", "spellcheck": "false"}),
    )
    leave = forms.BooleanField(label=_("Leave this browser’s wallet behind"), required=False)


class DeleteForm(forms.Form):
    confirm = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick the box first.")},
    )


def show(request: HttpRequest, status: int = 200, **extra: Any) -> HttpResponse:
    context: dict[str, Any] = {"recovery": RecoveryForm(), "deletion": DeleteForm()}
    if player := guests.find_player(request):
        ledger = Paginator(player.ledger.select_related("round").order_by("-id"), LEDGER_PAGE_SIZE)
        context |= {"owner": player, "page": ledger.get_page(request.GET.get("page"))}
        context["would_be_lost"] = accounts.would_be_lost(player)
        context["code_version"] = accounts.code_version(player)
    return render(request, "table/wallet.html", context | extra, status=status)


@require_safe
def wallet_page(request: HttpRequest) -> HttpResponse:
    return show(request)


@require_POST
def refill(request: HttpRequest, game: str) -> HttpResponse:
    require_game(game)
    # A second click finds the wallet full, which is what it asked for.
    with suppress(StaleError):
        wallet.refill(guests.seat_player(request))
    return see_other(reverse(f"{game}:board"))


@require_POST
def make_code(request: HttpRequest) -> HttpResponse:
    player = guests.require_player(request)
    version = accounts.code_version(player)
    # A reload sends the form again, and must not cancel the code that was just written down.
    if request.POST.get("version", version) != version:
        messages.info(request, gettext("No new code was made. Your latest one still works."))
        return see_other(reverse("table:wallet"))
    return show(request, code=accounts.new_recovery_code(player))


@require_POST
def recover(request: HttpRequest) -> HttpResponse:
    limits.count(request, limits.RECOVERY)
    form = RecoveryForm(request.POST)
    owner = accounts.owner_of(form.cleaned_data["code"]) if form.is_valid() else None
    player = guests.find_player(request)
    if owner and accounts.would_be_lost(player) and not form.cleaned_data["leave"]:
        form.add_error("code", _("This browser’s wallet has no code. Make one, or tick the box."))
    elif owner:
        guests.sign_in(request, owner)
        news = gettext("Your wallet, history and progress are now in this browser.")
        messages.info(request, news, extra_tags="" if owner == player else "is-new-wallet")
        return see_other(reverse("table:wallet"))
    elif not form.errors:
        form.add_error("code", _("No wallet has that code. It is five groups of four characters."))
    return show(request, status_of(form), recovery=form)


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    form = DeleteForm(request.POST)
    if not form.is_valid():
        return show(request, status_of(form), deletion=form)
    if player := guests.find_player(request):
        accounts.erase(player)
    messages.info(request, gettext("Everything that was stored about you has been deleted."))
    return guests.sign_out(request, see_other(reverse("table:wallet")))
