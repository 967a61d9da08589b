from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from games.table.models import Player
from games.table.web import see_other


@require_safe
def choose_language(request: HttpRequest, code: str) -> HttpResponse:
    """A link and not Django's form, whose CSRF token would set a cookie on the home page."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "")
    is_ours = back.isprintable() and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = see_other(back if is_ours else "/")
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
def health(request: HttpRequest) -> HttpResponse:
    """200 while the database answers; otherwise the middleware makes it 503."""
    Player.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")
