import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.bubble import labels
from games.bubble.questions.edges import SHARE_STRONGER
from games.bubble.ranges.whole import Overlay, question_numbered
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.table import limits
from games.table.web import see_other

# For the slider: each class, its own percentage of all hands, and that of the stronger ones.
CELLS = [
    (hand, f"{own:.4f}", f"{stronger:.2f}")
    for hand, own, stronger in zip(CLASSES, 100 * CLASS_SHARES, 100 * SHARE_STRONGER, strict=True)
]


@require_safe
def new_question(request: HttpRequest) -> HttpResponse:
    return see_other(reverse("bubble:whole_range", args=[secrets.randbelow(10**9)]))


@require_safe
@limits.heavy_view(limits.SOLVER)
def question(request: HttpRequest, number: int) -> HttpResponse:
    asked = question_numbered(number)
    context: dict[str, Any] = {
        "current_tab": "bubble:board",
        "scene": asked.scene,
        "format_name": labels.FORMATS[asked.format],
        "all_in": asked.all_in,
        "cells": CELLS,
        "has_looked_ahead": bool(asked.verdicts[0].doubts),
    }
    if "done" in request.GET:
        context["overlay"] = Overlay(asked.verdicts, set(request.GET.getlist("hand")))
    return render(request, "bubble/ranges/question.html", context)
