import numpy as np
import pytest

from games.bubble.lesson.pricing import price_by_hand
from games.poker import Spot
from games.poker.cards.deck import CLASS_INDEX, holdings_of
from games.poker.tournament import example
from tests.poker.spots import lesson
from tests.support import known

LESSON = known("lesson")


def price_of(data):
    return price_by_hand(Spot.from_dict(data))


def test_the_lesson_has_the_known_price():
    assert Spot.from_dict(lesson()) == example.SPOT
    assert price_of(lesson()).to_dict().items() >= LESSON["lesson"].items()


@pytest.mark.parametrize("case", LESSON["hands"], ids=lambda case: case["hand"])
def test_each_hand_has_the_known_price_alone_and_in_the_grid(case):
    price = price_of(lesson(hand=case["hand"])).to_dict()
    found = [price["equity"], price["ev"]["bounty"], price["decision"]]
    assert found == [case["equity"], case["ev"], case["decision"]]
    assert round(price_of(lesson()).by_class["all in"][CLASS_INDEX[case["hand"]]], 4) == case["ev"]


@pytest.mark.parametrize("case", LESSON["what_if"], ids=lambda case: "+".join(case["change"]))
def test_each_what_if_has_the_known_price(case):
    price = price_of(lesson(**case["change"])).to_dict()
    found = price | {"required": price["required"]["bounty"], "ev": price["ev"]["bounty"]}
    assert found.items() >= {key: value for key, value in case.items() if key != "change"}.items()


def test_exact_cards_average_to_their_class():
    spot = lesson(range="AhKh, QQ, AsQs:0.5")
    exact = [price_of(spot | {"hand": hand}).odds.equity for hand in holdings_of("99")]
    assert len(set(exact)) > 1
    assert np.mean(exact) == pytest.approx(price_of(spot).odds.equity)
