from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.bubble.lesson import steps
from games.bubble.lesson.pricing import WorkedHand, price_by_hand
from games.decisions.explain.scene import Scene
from games.poker.tournament import example
from games.table import limits


@require_safe
@limits.heavy_view(limits.SOLVER)
def show(request: HttpRequest) -> HttpResponse:
    form = steps.LessonForm(request.GET.dict())
    why = WorkedHand(Scene(form.spot, "9s9d"))
    context = {
        "current_tab": "bubble:course",
        "form": form,
        "seen": form.seen_steps,
        "scene": why.scene,
        "why": why,
        "price": why.price,
        "is_changed": why.spot != example.SPOT,
        # Left uncalled, so that only the steps on show are priced.
        "other_hands": partial(steps.other_hands, why.spot),
        "five_changes": steps.five_changes,
        "four_models": partial(steps.four_models, why.spot),
        "original": partial(price_by_hand, example.SPOT),
        "original_range": Scene(example.SPOT).shover_range,
        "with_folded_cards": steps.with_folded_cards,
        "smaller_bounties": steps.with_smaller_bounties,
    }
    return render(request, "bubble/lesson/page.html", context)
