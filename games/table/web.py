"""Small things that views of every kind need."""

from http import HTTPStatus

from django import http
from django.forms import Form
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django_htmx.middleware import HtmxDetails

from games.table.apps import installed_games


class HtmxRequest(http.HttpRequest):
    """For annotations: a request that has been through django-htmx's middleware."""

    htmx: HtmxDetails


def status_of(form: Form) -> int:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=HTTPStatus.SEE_OTHER)


def require_game(game: str) -> None:
    if game not in (each.label for each in installed_games()):
        raise Http404
