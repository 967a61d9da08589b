from datetime import timedelta
from http import HTTPStatus
from typing import cast

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import DisallowedHost, TooManyFilesSent
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import defaults
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from casino.serving import proxies
from casino.serving.health import WRITE_TRIALS
from games.table.models import Player
from games.table.web import see_other

LONGEST_REDIRECT = 16_384  # Django's own limit.


@require_safe
def choose_language(request: HttpRequest, code: str) -> HttpResponse:
    """A link and not Django's form, whose CSRF token would set a cookie on the home page."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "")
    # Only the path can lead off the site, and Django would refuse a long query with it.
    path = back.partition("?")[0]
    is_ours = back.isprintable() and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    whole = back if len(iri_to_uri(back)) <= LONGEST_REDIRECT else path
    response = see_other(whole if is_ours else "/")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=timedelta(days=400),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


@require_safe
@cache_control(public=True, max_age=365 * 24 * 60 * 60)
def translations(request: HttpRequest, code: str) -> HttpResponse:
    """A page puts its language and version in this address, so a browser can keep it for good."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    catalogue = JavaScriptCatalog.as_view(packages=["casino"])
    with translation.override(code):
        built = cache.get_or_set(f"translations-{code}", lambda: catalogue(request), timeout=None)
    return cast(HttpResponse, built)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """200 while the database can be written and read; otherwise the middleware makes it 503."""
    WRITE_TRIALS.require_success()
    Player.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


def refused_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    page = (
        "errors/403_proxy.html" if proxies.explain_refused_form(request) else "errors/403_csrf.html"
    )
    return render(request, page, status=HTTPStatus.FORBIDDEN)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        proxies.advise(proxies.HOST_UNKNOWN, request.headers.get("Host", ""))
    if not isinstance(exception, TooManyFilesSent):
        return defaults.bad_request(request, exception)
    context = {"most": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
    return render(request, "errors/too_many_files.html", context, status=HTTPStatus.BAD_REQUEST)
