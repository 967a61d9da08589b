from typing import Any, Protocol

from django import template

from games.decisions.explain.amounts import cash, change, prize
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.rulings import Account, Ruling
from games.decisions.explain.scene import Scene
from games.decisions.grading import Verdict
from games.decisions.labels import ANSWERS
from games.poker.cards.deck import CLASS_INDEX, holdings_of
from games.poker.tournament.spot import Spot

register = template.Library()
register.filter(cash)
register.filter(change)
register.filter(prize)


class Graded(Protocol):
    @property
    def answer(self) -> str: ...

    @property
    def verdict(self) -> Verdict: ...


@register.filter
def answer_name(answer: str) -> str:
    return str(ANSWERS[answer])


@register.simple_tag
def scene_of(receipt: dict[str, Any]) -> Scene:
    spot = Spot.from_dict(receipt["spot"])
    suits = next(draw["chose"] for draw in receipt["draws"] if draw["for"] == "suits")
    return Scene(spot, holdings_of(spot.hand)[suits] if spot.hand in CLASS_INDEX else "")


@register.simple_tag
def ruling_of(verdict: Verdict, attempt: Graded | None, scene: Scene | None) -> Ruling:
    """An attempt brings the verdict that graded it."""
    if attempt:
        return Ruling(attempt.verdict, attempt.answer, scene or None)
    return Ruling(verdict, scene=scene or None)


@register.simple_tag
def account_of(why: Explanation, verdict: Verdict | None, attempt: Graded | None) -> Account:
    return Account(why, ruling_of(verdict or why.verdict, attempt, why.scene))
