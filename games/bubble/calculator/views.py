import json
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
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
from games.poker.cards.deck import CLASSES
from games.poker.cards.ranges import gather, parse_range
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
