from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.bubble.calculator.forms import SpotForm, fields_for, link_to
from games.bubble.calculator.presets import PRESETS
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.grids import RangeGrid
from games.bubble.explain.scene import Scene
from games.bubble.questions import example
from games.poker.cards.deck import CLASSES
from games.poker.cards.ranges import gather, parse_range
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.solver.solutions import Equilibrium, equilibrium
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Spot
from games.table import limits
from games.table.errors import invalid, translate
from games.table.web import status_of
from games.text import InputError


def seat_rows(scene: Scene, solved: Equilibrium) -> list[dict[str, Any]]:
    prizes, bounties = starting_values(scene.spot)
    factors, profile = bubble_factors(scene.spot), solved.profile
    return [
        {
            "seat": seat,
            "prizes": prizes[index],
            "bounties": bounties[index],
            "played": solved.values[index],
            "factors": factors[index],
            "shove": RangeGrid(profile[Decision(index)]) if Decision(index) in profile else None,
            "calls": [
                (scene.seats[after[0]].position, RangeGrid(frequencies))
                for (caller, after), frequencies in profile.items()
                if caller == index and len(after) == 1
            ],
        }
        for index, seat in enumerate(scene.seats)
    ]


def analyse(spot: Spot, currency: str) -> dict[str, Any]:
    solved = equilibrium(spot)
    cards = spot.hand if spot.hand and spot.hand not in CLASSES else ""
    why = Explanation(Scene(spot, cards, currency, solved.profile))
    return {
        "scene": why.scene,
        "why": why,
        "price": why.price,
        "seats": seat_rows(why.scene, solved),
        "exploitability": solved.exploitability,
    }


@require_safe
@limits.heavy_view(limits.SOLVER)
def calculator(request: HttpRequest) -> HttpResponse:
    names_a_spot = request.GET.keys() & SpotForm.base_fields
    form = SpotForm(request.GET if names_a_spot else fields_for(example.SPOT))
    context: dict[str, Any] = {
        "form": form,
        "classes": CLASSES,
        "presets": [(name, link_to(spot)) for name, spot in PRESETS],
    }
    if form.is_valid():
        try:
            context |= analyse(form.spot, form.currency)
        except InputError as error:
            form.add_error("hand", invalid(error))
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
