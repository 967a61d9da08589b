"""Whatever a public function is given, it answers properly or raises ValueError."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from math import inf, isfinite, nan

import numpy as np
import pytest

from games.poker import (
    Spot,
    icm_values,
    price_call,
    price_decision,
    read_hands,
    showdown_odds,
    solve_push_fold,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ODD_VALUES = [
    *(None, True, "", "a", b"a", 1j, object(), np.array(1.0), np.ones((2, 2))),
    *(0, -1, nan, inf, 1e-320, 1e-6, 1e12, 1e308, 10**400, Decimal("sNaN")),
    *([], [[]], {}, {1: 2}, {1}, range(10**30), reduce(lambda inner, _: [inner], range(5000), [])),
]
SPOT = {
    "seats": [{"stack": 900, "bounty": 5}, {"stack": 1200, "bounty": 5}],
    "other_tables": [{"stack": 1000}] * 10,
    "blinds": [50, 100],
    "payouts": [70, 30],
    "shover": 0,
    "hero": 1,
    "hand": "AKs",
    "range": "22+",
}


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (icm_values, ([1, 2], ["a"]), r"payouts\[0\] must be a number, not str"),
        (icm_values, ([1e-320, *[1] * 11], [1]), "at least 1e-18"),
        (icm_values, ([1e308, 1e308], [1]), r"stacks\[0\] must be a number from 0"),
        (icm_values, (None, [1]), "stacks must be a list"),
        (icm_values, ([1, 2], {1: 70, 2: 30}), "payouts must be a list"),
        (showdown_odds, ("AA", ["KK"]), "villain must be range text"),
        (price_call, (SPOT,), "Spot.from_dict"),
        (solve_push_fold, (None,), "Spot.from_dict"),
        (read_hands, ("text",), "must be bytes, not str"),
    ],
)
def test_a_refusal_names_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)


def test_icm_takes_any_kind_of_number():
    assert icm_values(np.array([3, 1]), (Decimal(6), Fraction(2))) == [5, 3]


@pytest.mark.parametrize("players", [3, 12])
@pytest.mark.parametrize("rest", [1e-18, 1e18])
def test_icm_adds_up_at_its_extremes(players, rest):
    values = icm_values([1e-18, 1e18, *[rest] * (players - 2)], range(players, 0, -1))
    assert sum(values) == pytest.approx(players * (players + 1) / 2)


def spots_with(value):
    for key in (
        *SPOT,
        "ante",
        "bounty_model",
        "bounty_cash_share",
        "dead_blinds",
        "all_in_or_fold",
        "hero_to",
        "actions",
        "ranges",
    ):
        yield SPOT | {key: value}
    for key in ("seat", "to", "range"):
        yield SPOT | {
            "shover": None,
            "range": None,
            "actions": [{"seat": 0, "to": 200, key: value}],
        }
    yield SPOT | {"payouts": [value]}
    yield SPOT | {"blinds": [0, value]}
    yield SPOT | {"seats": [{"stack": value}, {"stack": 900}]}
    yield SPOT | {"other_tables": [{"stack": value, "bounty": value}] * 10}


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: type(value).__name__)
def test_nothing_raises_anything_but_value_error(value):
    for function in (Spot.from_dict, price_call, solve_push_fold, read_hands):
        with suppress(ValueError):
            function(value)
    with suppress(ValueError):
        showdown_odds(value, value)
    for arguments in [(value, [1]), ([1], value), ([value, *[1] * 11], [2, 1]), ([1, 2], [value])]:
        with suppress(ValueError):
            assert all(map(isfinite, icm_values(*arguments)))
    for data in spots_with(value):
        with suppress(ValueError):
            spot = Spot.from_dict(data)
            assert all(map(isfinite, price_decision(spot).gains.values()))
            price_call(spot).to_dict()
            assert all(map(isfinite, solve_push_fold(spot).values))
