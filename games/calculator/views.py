import json
from functools import partial
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST, require_safe

from games.bubble.quiz.forms import OwnTableForm
from games.bubble.quiz.views import take_table
from games.calculator import links, old_links
from games.calculator.analysis import SpotAnalysis
from games.calculator.forms import SpotForm, UncheckedSpotForm
from games.calculator.presets import OPENING, PRESETS
from games.calculator.ranges import RangeEditors
from games.calculator.sheet import Sheet
from games.calculator.walk import Walk
from games.decisions.amount_fields import in_plain_digits
from games.decisions.explain.grids import RangeGrid
from games.poker.cards.ranges import gather, parse_range
from games.poker.solver.search import solve
from games.poker.solver.start import Start
from games.poker.tournament.spot import MAX_SEATS, Spot, position_names
from games.table import limits
from games.table.errors import invalid, translate
from games.table.web import HtmxRequest, status_of
from games.text import InputError

POSITIONS_BY_COUNT = {count: position_names(count) for count in range(2, MAX_SEATS + 1)}
# Each has a template in calculator/parts/, and loads after the first answer.
PARTS = ("second_look", "working", "worth", "worth_ahead", "bubble_factors", "sheet")
# With more players left, or more seats that may raise, an answer can take seconds.
MOST_PRICED_AT_ONCE, MOST_SEATS_AT_ONCE = 100, 6
# Any of these in an address makes it a link to a spot.
SPOT_FIELDS = {"v", "stack1", "shover", *SpotForm.base_fields}


def spot_context(request: HttpRequest, given: SpotForm) -> dict[str, Any]:
    analysis = SpotAnalysis(given.spot, given.currency, is_field_estimated=given.is_field_estimated)
    walk = Walk(given.spot, given.typed_table(given.spot))
    query = urlencode(walk.fields)
    return {
        "analysis": analysis,
        "scene": analysis.scene,
        "why": analysis.why,
        "walk": walk,
        "parts": {name: f"{reverse('calculator:part', args=[name])}?{query}" for name in PARTS},
        "sheet": Sheet(walk, request.GET.get("entry", "")),
        # Left uncalled, so that only a template that shows it pays for it.
        "second_look": partial(analysis.second_look, partial(limits.stop_if_abandoned, request)),
    }


def show(
    request: HttpRequest, form: SpotForm, status: int | None = None, **extra: Any
) -> HttpResponse:
    context = {
        "form": form,
        "version": links.VERSION,
        "positions": POSITIONS_BY_COUNT,
        "presets": [(name, links.link_to(spot)) for name, spot in PRESETS],
    }
    status = status or status_of(form)
    return render(request, "calculator/page.html", context | extra, status=status)


def can_show_progress(request: HttpRequest) -> bool:
    """A browser that opens a page asks for HTML by name. Without scripts it follows `wait`."""
    return "text/html" in request.headers.get("Accept", "") and "wait" not in request.GET


def is_slow(spot: Spot) -> bool:
    if len(spot.everyone) > MOST_PRICED_AT_ONCE:
        return True
    is_large = len(spot.seats) > MOST_SEATS_AT_ONCE and not spot.is_all_in_or_fold
    return is_large and solve.cache_key(Start(spot.table)) not in solve.cache


def show_answer(request: HttpRequest, given: SpotForm) -> HttpResponse:
    if not given.is_valid():
        return show(request, given)
    if is_slow(given.spot) and can_show_progress(request):
        return show(request, given, is_pending=True)
    context = spot_context(request, given)
    try:
        price = context["why"].price
    except InputError as error:
        given.add_error(None, invalid(error))
        return show(request, given)
    form = SpotForm(context["walk"].fields)
    editors = list(RangeEditors(context["walk"], form))
    return show(request, form, price=price, editors=editors, left_out=given.left_out, **context)


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    fields = request.GET.dict() if request.GET.keys() & SPOT_FIELDS else links.fields_for(OPENING)
    try:
        with limits.heavy_work(request, limits.SOLVER):
            if old_links.is_old(fields):
                return redirect(links.address_of(old_links.up_to_date(fields)))
            if (plain := in_plain_digits(fields)) != fields:
                return redirect(links.address_of(plain))
            return show_answer(request, SpotForm(fields))
    except limits.BusyError as busy:
        if not can_show_progress(request):
            raise
        form = UncheckedSpotForm(fields)
        response = show(request, form, HTTPStatus.TOO_MANY_REQUESTS, is_pending=True)
        response["Retry-After"] = busy.wait
        return response


@require_safe
@limits.heavy_view(limits.SOLVER)
def part(request: HtmxRequest, name: str) -> HttpResponse:
    if name not in PARTS:
        raise Http404
    form, template = SpotForm(request.GET.dict()), f"calculator/parts/{name}.html"
    whole_page = [f"calculator/{name}.html", "calculator/part.html"]
    page = [template] if request.htmx else whole_page
    try:
        if form.is_valid():
            return render(request, page, {"part": template, **spot_context(request, form)})
    except InputError as error:
        form.add_error(None, invalid(error))
    if not request.htmx:
        return show(request, form)
    return render(request, "calculator/_errors.html", {"form": form}, status=status_of(form))


@require_POST
@limits.heavy_view(limits.SOLVER)
def quiz(request: HtmxRequest) -> HttpResponse:
    """Hands the quiz the table that is in the form, whether or not it has been priced."""
    fields = in_plain_digits(request.POST.dict())
    fields.pop("csrfmiddlewaretoken", None)
    form = SpotForm(fields)
    if not form.is_valid():
        return show(request, form)
    table = {"spot": json.dumps(form.spot.to_dict()), "currency": form.currency}
    return take_table(request, OwnTableForm(table))


@require_safe
def read_range(request: HttpRequest) -> HttpResponse:
    """What some range text is understood to mean, for the page to draw as it is typed."""
    try:
        grid = RangeGrid(gather(parse_range(request.GET.get("text", ""))))
    except InputError as error:
        return JsonResponse({"error": translate(error.phrase)})
    return JsonResponse(
        {"frequencies": grid.frequencies.tolist(), "text": grid.text, "share": grid.share}
    )
