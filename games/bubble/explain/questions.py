"""What a template is given of a stored question."""

from typing import Any

from cachetools.func import lru_cache
from django.urls import reverse

from games.bubble import labels
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.scene import Scene
from games.bubble.models import Question


def scene_of(question: Question) -> Scene:
    return Scene(
        question.spot, question.cards, question.currency, question.profile, question.range_style
    )


@lru_cache(maxsize=64)
def explanation_of(question: Question, version: object) -> Explanation:
    """Kept a while, so that reloading an answer costs no second search for what would flip it.

    `version` is in the key because an imported hand is priced again when its details change.
    """
    return Explanation(scene_of(question))


def without_the_idea(question: Question) -> str:
    sentences, idea = labels.WITHOUT_THE_IDEA, question.idea
    own = sentences.get(f"{idea} all in" if question.gain > 0 else f"{idea} fold")
    return str(own or sentences.get(idea) or "")


def question_context(question: Question, *, is_answered: bool) -> dict[str, Any]:
    """Until it is answered, a template is given nothing that could give the answer away."""
    scene = scene_of(question)
    context = {
        "scene": scene,
        "format_name": question.format_name,
        "hides_field": not question.has_real_field,
        "all_in": question.kind,
        "hides_range": question.hides_range and not is_answered,
    }
    if is_answered:
        context |= {
            "why": explanation_of(question, (question.public_id, question.spot, question.currency)),
            "verdict": question.verdict,
            "gain_ahead": question.gain if question.idea == "blinds" else None,
            # The first two chapters have one prize, so the next hands change next to nothing.
            "is_for_chips": question.idea in ("price", "shoving"),
            "without_the_idea": without_the_idea(question),
            "attempt": question.first_attempt,
            "picture_address": reverse("bubble:picture", args=[question.public_id]),
            "working_address": reverse("bubble:working", args=[question.public_id]),
        }
    return context
