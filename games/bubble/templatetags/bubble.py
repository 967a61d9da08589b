from typing import Any

from django import template

from games.bubble import labels
from games.bubble.calculator.links import link_to
from games.bubble.explain.amounts import cash, change, prize
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.rulings import Account, Ruling
from games.bubble.explain.scene import Scene
from games.bubble.models import Attempt
from games.bubble.questions.grading import Verdict
from games.poker.cards.deck import CLASS_INDEX, holdings_of
from games.poker.tournament.spot import Spot

register = template.Library()
register.filter(cash)
register.filter(change)
register.filter(prize)


@register.filter
def answer_name(answer: str) -> str:
    return str(labels.ANSWERS[answer])


@register.filter
def calculator_link(scene: Scene) -> str:
    return link_to(scene.spot, scene.currency)


@register.simple_tag
def scene_of(receipt: dict[str, Any]) -> Scene:
    spot = Spot.from_dict(receipt["spot"])
    suits = next(draw["chose"] for draw in receipt["draws"] if draw["for"] == "suits")
    return Scene(spot, holdings_of(spot.hand)[suits] if spot.hand in CLASS_INDEX else "")


@register.simple_tag
def ruling_of(verdict: Verdict, attempt: Attempt | None, scene: Scene | None) -> Ruling:
    """An attempt brings the verdict that graded it."""
    if attempt:
        return Ruling(attempt.verdict, attempt.answer, scene or None)
    return Ruling(verdict, scene=scene or None)


@register.simple_tag
def account_of(why: Explanation, verdict: Verdict | None, attempt: Attempt | None) -> Account:
    return Account(why, ruling_of(verdict or why.verdict, attempt, why.scene))
