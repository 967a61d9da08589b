import logging
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from casino.serving.breaker import fail_fast
from casino.version import page_version
from games.table.limits import BusyError, TooManyError
from games.table.players.guests import Handler

logger = logging.getLogger(__name__)

LARGEST_REQUEST = 1024 * 1024
CONTENT_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)


def response_policies(get_response: Handler) -> Handler:
    """Give every response a strict content policy and no caching, unless its view chose its own."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        # The back button must never bring back an old board, nor a fragment in place of a page.
        response.headers.setdefault("Cache-Control", "no-store")
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def database_breaker(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with connection.execute_wrapper(fail_fast):
            return get_response(request)

    return middleware


class PageLocale(LocaleMiddleware):
    """Answers a page in its own language, though another tab may since have chosen a second."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        language = request.headers.get("Page-Language", "")
        if language in dict(settings.LANGUAGES):
            translation.activate(language)
            request.LANGUAGE_CODE = language


def outdated_pages(get_response: Handler) -> Handler:
    """Turns away a page from another release before it plays anything. The page then reloads."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Pages name their language and version. Older ones named only their language.
        is_from_a_page = "Page-Language" in request.headers
        if not is_from_a_page or request.headers.get("Page-Version") == page_version():
            return get_response(request)
        response = render(request, "errors/412.html", status=HTTPStatus.PRECONDITION_FAILED)
        response["Page-Version"] = page_version()
        return response

    return middleware


class Refusals(MiddlewareMixin):
    """Answers with a clear page when a request is too large or too frequent, or storage fails."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *arguments: object
    ) -> HttpResponse | None:
        # This runs before the CSRF check, which would read the whole body.
        limit = LARGEST_REQUEST + getattr(view, "extra_bytes", 0)
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal() or int(length) <= limit:
            return None
        context = {"megabytes": max(limit // LARGEST_REQUEST - 1, 1)}
        return render(
            request, "errors/413.html", context, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        )

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooManyError):
            context = {"wait": error.wait, "is_busy": isinstance(error, BusyError)}
            response = render(
                request, "errors/429.html", context, status=HTTPStatus.TOO_MANY_REQUESTS
            )
            response["Retry-After"] = error.wait
            return response
        # SQLite reports a damaged file as a bare DatabaseError.
        if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
            logger.error("The database failed: %s", error)
            return render(request, "errors/503.html", status=HTTPStatus.SERVICE_UNAVAILABLE)
        return None
