"""Who is asking: a player is known by a random token in a long-lived cookie.

Two boards that a newcomer opens at once arrive with no cookie, just as two classmates would. So
neither opens a wallet yet. Each reserves a token and has the browser ask again:

    /keno/ reserves A, and comes back with A.
    /hilo/ reserves B, and comes back with A and B.

Both then sit down with the first token that they were sent, which is A, and share its wallet.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from games.table import limits
from games.table.models import DeletedToken, Player, Token
from games.table.players import cookies, wallet
from games.table.players.cookies import digest
from games.table.web import see_other

Loss = Literal["signed-out", "deleted", "unknown"] | None
Handler = Callable[[HttpRequest], HttpResponse]


class NoTokenError(Exception):
    """A browser has asked for its first board, and must be given a token before a wallet."""


@dataclass(frozen=True)
class Visitor:
    token: str = ""
    player: Player | None = None
    # Why the cookies that came with the request opened no wallet.
    loss: Loss = None
    # Tokens of this database that the browser has no more use for.
    spent: frozenset[str] = frozenset()


def identify(request: HttpRequest) -> Visitor:
    """The newest token that works is the one that counts. Other databases' are passed over."""
    held = cookies.held_tokens(request)
    sent = {digest(token): token for token in [*held, *cookies.reserved_tokens(request)]}
    known = Token.objects.filter(pk__in=sent).select_related("player").order_by("-created_at")
    signed_out = frozenset(sent[each.pk] for each in known if each.is_signed_out)
    if newest := next((each for each in known if not each.is_signed_out), None):
        return Visitor(sent[newest.pk], newest.player, spent=signed_out)
    deleted = frozenset(sent[each.pk] for each in DeletedToken.objects.filter(pk__in=sent))
    if signed_out or deleted:
        return Visitor(loss="signed-out" if signed_out else "deleted", spent=signed_out | deleted)
    return Visitor(loss="unknown" if held else None)


def visitor_of(request: HttpRequest) -> Visitor | None:
    """None unless something has asked who this is."""
    return getattr(request, "visitor", None)


def remember(request: HttpRequest, visitor: Visitor) -> Visitor:
    request.visitor = visitor  # type: ignore[attr-defined]
    return visitor


def find_visitor(request: HttpRequest) -> Visitor:
    return visitor_of(request) or remember(request, identify(request))


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have one. This stores nothing."""
    return find_visitor(request).player


def token_of(request: HttpRequest) -> str:
    return find_visitor(request).token


def loss_of(request: HttpRequest) -> Loss:
    return find_visitor(request).loss


def require_player(request: HttpRequest) -> Player:
    player = find_player(request)
    if player is None:
        raise Http404
    return player


def switch_to(request: HttpRequest, token: str, player: Player | None) -> None:
    before = find_visitor(request)
    spent = before.spent | {before.token}
    remember(request, replace(before, token=token, player=player, spent=spent))


def sign_in(request: HttpRequest, player: Player) -> None:
    token = cookies.new_token()
    Token.objects.create(player=player, digest=digest(token))
    switch_to(request, token, player)


def sign_out(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    switch_to(request, "", None)
    cookies.take_back(request, response, find_visitor(request).spent)
    cookies.end_reservations(request, response)
    return response


def reserved_token(request: HttpRequest) -> str | None:
    spent = find_visitor(request).spent
    return next((token for token in cookies.reserved_tokens(request) if token not in spent), None)


def has_token(request: HttpRequest) -> bool:
    """Whether the browser holds a token that opens a wallet here, or that is waiting for one."""
    return bool(find_player(request) or reserved_token(request))


def is_page_load(request: HttpRequest) -> bool:
    """Browsers send this header when they load a page, over HTTP and HTTPS alike."""
    return request.method == "GET" and "Upgrade-Insecure-Requests" in request.headers


def seat_player(request: HttpRequest) -> Player:
    """The visitor's player, who is given a wallet on first sitting down."""
    # A program, which may follow no redirect, is seated at once.
    if is_page_load(request) and not has_token(request):
        raise NoTokenError
    player = find_player(request)
    if player is None:
        limits.count(request, limits.GUESTS)
        token = reserved_token(request) or cookies.new_token()
        key, _ = Token.objects.get_or_create({"player": wallet.open_wallet}, digest=digest(token))
        player = key.player
        switch_to(request, token, player)
    # Left to itself, Django would give each of two first boards a secret that spoils the other's.
    request.META.setdefault("CSRF_COOKIE", digest(f"forms of {token_of(request)}")[:32])
    return player


class TokenCookies(MiddlewareMixin):
    """Reserves a newcomer's token, and renews a player's cookie."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (isinstance(error, NoTokenError) and request.resolver_match):
            return None
        response = see_other(reverse("table:arrive", args=[request.resolver_match.app_name]))
        cookies.reserve(request, response)
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        visitor = visitor_of(request)
        if visitor and visitor.player:
            cookies.take_back(request, response, visitor.spent)
            cookies.end_reservations(request, response)
            cookies.give(request, response, visitor.token)
        elif visitor and request.META.get("CSRF_COOKIE_NEEDS_UPDATE") and not has_token(request):
            # The page has a form. If that is a slow import, a board opened meanwhile must join it.
            cookies.reserve(request, response)
        return response
