"""What a template is given of a stored question."""

from dataclasses import replace
from typing import Any

from cachetools.func import lru_cache
from django.urls import reverse

from games.bubble import labels
from games.bubble.models import Attempt, Question
from games.decisions import grading
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.options import Option
from games.decisions.explain.scene import Scene


def scene_of(question: Question) -> Scene:
    return Scene(
        question.spot, question.cards, question.currency, question.range_style, question.idea
    )


@lru_cache(maxsize=8)
def explanation_of(scene: Scene) -> Explanation:
    """Kept a while, so that reloading an answer costs no second search for what would flip it."""
    return Explanation(scene)


def options_asked(scene: Scene, verdict: grading.Verdict) -> list[Option]:
    """A question that was stored with two answers is still all in or fold."""
    options, answers = scene.options, verdict.answers
    if len(answers) == len(options):
        return options
    return [options[0], replace(options[-1], answer=answers[-1])]


def question_context(
    question: Question, *, is_answered: bool, attempt: Attempt | None = None
) -> dict[str, Any]:
    """Until it is answered, a template is given nothing that could give the answer away."""
    scene = scene_of(question)
    context = {
        "scene": scene,
        "options": options_asked(scene, (attempt or question).verdict),
        "format_name": question.format_name,
        "hides_field": not question.has_real_field,
        "hides_range": question.hides_range and not is_answered,
        "public_id": question.public_id,
    }
    if is_answered:
        attempt = attempt or question.first_attempt
        verdict = (attempt or question).verdict
        is_graded_ahead = question.idea == "blinds"
        context |= {
            "why": explanation_of(scene),
            "verdict": verdict,
            "gain_ahead": verdict.gains[verdict.answers[-1]] if is_graded_ahead else None,
            "without_the_idea": labels.WITHOUT_THE_IDEA.get((question.idea, verdict.best), ""),
            "attempt": attempt,
            "picture_address": reverse("bubble:picture", args=[question.public_id]),
            "working_address": reverse("bubble:working", args=[question.public_id]),
        }
    return context
