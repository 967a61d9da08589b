"""Who is behind a proxy, and what to tell a host whose proxy is set up wrongly."""

import logging
from collections.abc import Mapping
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from waitress.proxy_headers import MalformedProxyHeader, parse_proxy_headers

from games.table import limits

logger = logging.getLogger(__name__)

UNNAMED = (
    "A request from %s looks as if it came through a proxy. If that is your proxy, set "
    "GLASSHOUSE_TRUSTED_PROXY to its address, and have it send X-Forwarded-Proto: https. "
    "Until then, no form can be sent over HTTPS."
)
NO_SCHEME = "The proxy at %s must send X-Forwarded-Proto, or visitors are redirected without end."
HOST_CHANGED = (
    "A form was refused, because the browser's name for this site is not the Host header, %r. "
    "Have your proxy keep that header, and list the name in GLASSHOUSE_ALLOWED_HOSTS."
)
HOST_UNKNOWN = (
    "A request for %r was refused. If that name is yours, add it to GLASSHOUSE_ALLOWED_HOSTS."
)


def advise(message: str, detail: str) -> None:
    """At most once a minute, since any visitor can send the headers that bring it on."""
    if cache.add(f"advice-{hash(message)}", True, timeout=60):
        logger.warning(message, detail[:100])


def visitor_address(peer: str, headers: Mapping[str, str]) -> str:
    """The address that the rate limits will see, for a request that has no thread yet."""
    forwarded_for = headers.get("X_FORWARDED_FOR", "")
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded_for}
    if forwarded_for and settings.TRUSTED_PROXY in (peer, "*"):
        if "X_FORWARDED_PROTO" not in headers:
            advise(NO_SCHEME, peer)
        # Waitress refuses a malformed header itself, once the request has its turn.
        with suppress(MalformedProxyHeader):
            parse_proxy_headers(environ, settings.PROXY_COUNT, {"x-forwarded-for"})
    elif forwarded_for:
        advise(UNNAMED, peer)
    return limits.address_in(environ)


def explain_refused_form(request: HttpRequest) -> bool:
    """Whether a proxy is why a form failed the CSRF check. If so, the log says what to change."""
    scheme, _, name = request.headers.get("Origin", "").partition("://")
    if scheme != "https":
        return False
    if name != request.get_host():
        # Without this header it may be another site's form, which the check is there to refuse.
        is_own_form = request.headers.get("Sec-Fetch-Site") == "same-origin"
        if is_own_form:
            advise(HOST_CHANGED, request.get_host())
        return is_own_form
    if not request.is_secure():
        advise(UNNAMED, request.META["REMOTE_ADDR"])
    return not request.is_secure()
