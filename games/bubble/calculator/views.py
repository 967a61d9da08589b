import json
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from games.bubble.calculator import links
from games.bubble.calculator.forms import SpotForm
from games.bubble.calculator.presets import OPENING, PRESETS
from games.bubble.calculator.ranges import range_editors
from games.bubble.calculator.solution import seat_rows, shortcuts_in
from games.bubble.calculator.walk import Walk
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.grids import RangeGrid
from games.bubble.explain.scene import Scene
from games.bubble.questions import doubts
from games.poker.ahead.once_round import look_ahead, refusal_of
from games.poker.cards.deck import CLASSES
from games.poker.cards.ranges import gather, parse_range
from games.poker.pricing.decisions import price_decision
from games.poker.solver.solutions import equilibrium
from games.poker.tournament.spot import MAX_SEATS, position_names
from games.table import limits
from games.table.errors import invalid, translate
from games.table.web import status_of
from games.text import InputError

POSITIONS_BY_COUNT = {count: position_names(count) for count in range(2, MAX_SEATS + 1)}


def analyse(given: SpotForm) -> dict[str, Any]:
    spot, solved = given.spot, equilibrium(given.spot)
    cards = spot.hand if spot.hand and spot.hand not in CLASSES else ""
    why = Explanation(Scene(spot, cards, given.currency, solved.profile))
    price = why.price
    walk = Walk(spot, given.typed_table(spot))
    form = SpotForm(walk.fields)
    return {
        "form": form,
        "scene": why.scene,
        "why": why,
        "price": price,
        "solved": solved,
        "shortcuts": shortcuts_in(spot),
        "is_capped": doubts.is_capped(price),
        "looks_ahead": refusal_of(spot) is None,
        "is_field_in_doubt": given.is_field_estimated and len(spot.other_tables) > 1,
        "query": urlencode(walk.fields),
        "walk": walk,
        "editors": list(range_editors(walk, solved.profile, form)),
        "seats": seat_rows(why.scene, solved, walk.decisions),
        "spot_json": json.dumps(spot.to_dict()),
    }


@require_safe
@limits.heavy_view(limits.SOLVER)
def calculator(request: HttpRequest) -> HttpResponse:
    names_a_spot = request.GET.keys() & links.FIRST_FIELDS
    form = SpotForm(request.GET.dict() if names_a_spot else links.fields_for(OPENING))
    context: dict[str, Any] = {
        "form": form,
        "version": links.VERSION,
        "positions": POSITIONS_BY_COUNT,
        "presets": [(name, links.link_to(spot)) for name, spot in PRESETS],
    }
    if form.is_valid():
        try:
            context |= analyse(form)
        except InputError as error:
            form.add_error(None, invalid(error))
    return render(request, "bubble/calculator.html", context, status=status_of(form))


def doubted(given: SpotForm) -> dict[str, Any]:
    spot, price = given.spot, price_decision(given.spot)
    context: dict[str, Any] = {"currency": given.currency}
    if refusal_of(spot):
        gains = doubts.doubts_about(price, is_field_estimated=given.is_field_estimated)
    else:
        ahead = look_ahead(spot)
        gains = {doubts.NEXT_HANDS: [ahead.gain or 0]}
        context["ahead"] = ahead
    return context | {"verdict": doubts.verdict_of(spot, price.gain, gains)}


@require_safe
@limits.heavy_view(limits.SOLVER)
def second_look(request: HttpRequest) -> HttpResponse:
    """The slower step that follows the answer: the next hands, or other stacks elsewhere."""
    form = SpotForm(request.GET.dict())
    try:
        if form.is_valid():
            return render(request, "bubble/calculator/_second_look.html", doubted(form))
    except InputError as error:
        form.add_error(None, invalid(error))
    return render(request, "bubble/calculator/_errors.html", {"form": form}, status=status_of(form))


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
