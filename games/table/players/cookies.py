"""The cookies that carry a browser's tokens.

A browser sends its cookies to every server on a host, whatever the port or the database. So each
token has a cookie named after it, such as `glasshouse_player_3fa9c2d1`, and giving a browser one
token can never replace another.

A reserved token is one that was handed out before it had a wallet. Its cookie is signed, so that
a server takes up only those that it made itself.
"""

import secrets
from collections.abc import Collection
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse

PLAYER = "glasshouse_player"
RESERVED = "glasshouse_reserved"
# The longest that browsers allow. Every visit starts it again.
PLAYER_AGE = timedelta(days=400)
RESERVED_AGE = timedelta(days=1)
# A browser keeps at most 180 cookies for one host.
MOST_READ = 200


def new_token() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def name_for(kind: str, token: str) -> str:
    return f"{kind}_{digest(token)[:8]}"


def names_sent(request: HttpRequest, kind: str) -> list[str]:
    names = [name for name, value in request.COOKIES.items() if value and name.startswith(kind)]
    return names[:MOST_READ]


def held_tokens(request: HttpRequest) -> list[str]:
    return [request.COOKIES[name] for name in names_sent(request, PLAYER)]


def reserved_tokens(request: HttpRequest) -> list[str]:
    """In the order in which they reached the browser, which is how it sends its cookies."""
    names = names_sent(request, RESERVED)
    tokens = (request.get_signed_cookie(name, None, max_age=RESERVED_AGE) for name in names)
    return [token for token in tokens if token]


def attributes(request: HttpRequest) -> dict[str, Any]:
    return {"httponly": True, "samesite": "Lax", "secure": request.is_secure()}


def give(request: HttpRequest, response: HttpResponse, token: str) -> None:
    response.set_cookie(name_for(PLAYER, token), token, PLAYER_AGE, **attributes(request))


def reserve(request: HttpRequest, response: HttpResponse) -> None:
    token = new_token()
    name = name_for(RESERVED, token)
    response.set_signed_cookie(name, token, max_age=RESERVED_AGE, **attributes(request))


def end_reservations(request: HttpRequest, response: HttpResponse) -> None:
    for token in reserved_tokens(request):
        response.delete_cookie(name_for(RESERVED, token), samesite="Lax")


def take_back(request: HttpRequest, response: HttpResponse, tokens: Collection[str]) -> None:
    for name in names_sent(request, PLAYER):
        if request.COOKIES[name] in tokens:
            response.delete_cookie(name, samesite="Lax")
