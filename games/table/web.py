"""Small things that views of every kind need."""

from http import HTTPStatus

from django import http
from django.forms import Form
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django_htmx.middleware import HtmxDetails

from games.table.apps import GameConfig, installed_games


class HtmxRequest(http.HttpRequest):
    """For annotations: a request that has been through django-htmx's middleware."""

    htmx: HtmxDetails


def status_of(form: Form) -> int:
    return HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=HTTPStatus.SEE_OTHER)


def require_game(label: str) -> GameConfig:
    for game in installed_games():
        if game.label == label:
            return game
    raise Http404
