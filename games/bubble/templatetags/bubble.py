from typing import Any

from django import template

from games.bubble import labels
from games.bubble.calculator.links import link_to
from games.bubble.explain.scene import Scene
from games.poker.cards.deck import CLASS_INDEX, holdings_of
from games.poker.tournament.spot import Spot
from games.table.formatting import number

register = template.Library()


def with_currency(text: str, currency: str) -> str:
    return f"−{currency}{text[1:]}" if text.startswith("−") else f"{currency}{text}"


@register.filter
def cash(amount: float | None, currency: str = "$") -> str:
    """A value in the model, to the cent."""
    return number(None) if amount is None else with_currency(number(amount, 2), currency)


@register.filter
def prize(amount: float, currency: str = "$") -> str:
    """A prize or a bounty, with cents only if it has any."""
    return with_currency(number(amount, 0 if amount == int(amount) else 2), currency)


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
