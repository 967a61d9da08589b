"""Who is asking: a player is known by a random token in a long-lived cookie."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Literal

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse

from games.table import limits
from games.table.models import Player, Token
from games.table.players import wallet

COOKIE = "glasshouse_player"
# The longest that browsers allow. Every visit starts it again.
COOKIE_AGE = timedelta(days=400)

Loss = Literal["signed-out", "deleted"] | None
Handler = Callable[[HttpRequest], HttpResponse]


@dataclass(frozen=True)
class Visitor:
    token: str
    player: Player | None
    # Why the cookie that came with the request opened no wallet, once a new one has replaced it.
    loss: Loss = None


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def visitor_of(request: HttpRequest) -> Visitor | None:
    return getattr(request, "visitor", None)


def remember(request: HttpRequest, visitor: Visitor) -> None:
    request.visitor = visitor  # type: ignore[attr-defined]


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have one. This stores nothing."""
    visitor = visitor_of(request)
    if visitor is None:
        token = request.COOKIES.get(COOKIE, "")
        holders = Player.objects.filter(tokens=digest(token), tokens__is_signed_out=False)
        visitor = Visitor(token, holders.first() if token else None)
        remember(request, visitor)
    return visitor.player


def token_of(request: HttpRequest) -> str:
    visitor = visitor_of(request)
    return visitor.token if visitor else ""


def require_player(request: HttpRequest) -> Player:
    player = find_player(request)
    if player is None:
        raise Http404
    return player


def loss_of(request: HttpRequest) -> Loss:
    """Why the cookie that came with the request opens no wallet, if it does not."""
    token = request.COOKIES.get(COOKIE)
    if not token or find_player(request):
        visitor = visitor_of(request)
        return visitor.loss if visitor else None
    return "signed-out" if Token.objects.filter(digest=digest(token)).exists() else "deleted"


def sign_in(request: HttpRequest, player: Player, loss: Loss = None) -> None:
    token = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=digest(token))
    remember(request, Visitor(token, player, loss))


def sign_out(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    remember(request, Visitor("", None))
    response.delete_cookie(COOKIE, samesite="Lax")
    return response


def seat_player(request: HttpRequest) -> Player:
    """The visitor's player, who is given a wallet on first sitting down."""
    player = find_player(request)
    if player is None:
        limits.count(request, limits.GUESTS)
        with transaction.atomic():
            player = wallet.open_wallet()
            sign_in(request, player, loss_of(request))
    return player


def renew_cookie(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        visitor = visitor_of(request)
        if visitor and visitor.player:
            response.set_cookie(
                COOKIE,
                visitor.token,
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return middleware
