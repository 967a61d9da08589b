from typing import Any

from django import template

from games.bubble import labels
from games.bubble.calculator.links import link_to
from games.bubble.explain.amounts import cash, prize
from games.bubble.explain.scene import Scene
from games.poker.cards.deck import CLASS_INDEX, holdings_of
from games.poker.tournament.spot import Spot

register = template.Library()
register.filter(cash)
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
