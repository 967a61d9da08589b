"""The three routes that a game's odds have: the page, a table as CSV, and the simulator."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_safe

from games.table import limits
from games.table.odds.figure_tables import csv_response
from games.table.odds.what_if import WhatIfForm
from games.table.web import status_of

WHAT_IF_IDS = "what-if-%s"


def with_defaults(form_class: type[forms.Form], given: dict[str, Any]) -> dict[str, Any]:
    """A query may name only the fields that it changes."""
    blank = form_class()
    return {name: blank[name].initial for name in blank.fields} | given


@dataclass(frozen=True)
class OddsViews:
    game: str
    choices: type[forms.Form]
    # Takes the choices as keywords, and has a `tables()` for the downloads.
    figures: Callable[..., Any]
    what_if: type[WhatIfForm]

    def routes(self) -> list[URLPattern]:
        return [
            path("odds/", require_safe(self.page), name="odds"),
            path("odds/what-if/", require_safe(self.simulate), name="what_if"),
            path("odds/<slug:name>.csv", require_safe(self.download), name="odds_csv"),
        ]

    @property
    def tabs(self) -> str:
        return f"{self.game}/_tabs.html"

    def page(self, request: HttpRequest) -> HttpResponse:
        form = self.choices(with_defaults(self.choices, request.GET.dict()))
        # Where a choice cannot be read, the page says so above the usual figures.
        usable = form if form.is_valid() else self.choices(with_defaults(self.choices, {}))
        usable.full_clean()
        chosen = {name: usable[name].value() for name in self.what_if.follows}
        context = {
            "tabs": self.tabs,
            "form": form,
            "odds": self.figures(**usable.cleaned_data),
            "csv_route": f"{self.game}:odds_csv",
            "what_if_address": reverse(f"{self.game}:what_if", query=chosen),
        }
        return render(request, f"{self.game}/odds.html", context, status=status_of(form))

    def download(self, request: HttpRequest, name: str) -> HttpResponse:
        form = self.choices(with_defaults(self.choices, request.GET.dict()))
        if not form.is_valid():
            return self.page(request)
        return csv_response(self.figures(**form.cleaned_data).tables, name)

    def simulate(self, request: HttpRequest) -> HttpResponse:
        form = self.what_if(with_defaults(self.what_if, request.GET.dict()), auto_id=WHAT_IF_IDS)
        context: dict[str, Any] = {"tabs": self.tabs, "form": form}
        if form.is_valid():
            with limits.heavy_work(request, limits.SIMULATORS):
                context["outlook"] = form.outlook()
        return render(request, "table/odds/what_if.html", context, status=status_of(form))
