import pytest

from games.decisions import doubts, grading
from games.decisions.grading import FOLD, SHOVE, Verdict
from games.poker import Spot, price_decision
from tests.support import known

SHORT = Spot.from_dict(known("blind-is-coming") | {"all_in_or_fold": True})


def verdict(gain, *doubted):
    first, *others = ({FOLD: 0, SHOVE: each} for each in (gain, *doubted))
    return Verdict(first, 100, grading.EITHER_WAY, {"unseen_field": others} if others else {})


def test_the_shove_before_the_blind_depends_on_the_next_hands():
    price = price_decision(SHORT)
    assert grading.verdict_of(price).band(SHOVE) == "mistake"
    ruled = grading.verdict_of(price, doubts.doubts_about(price))
    for answer in (SHOVE, FOLD):
        assert ruled.depends_on(answer) == "next_hands"
        assert (ruled.band(answer), ruled.cost(answer)) == ("depends", 0)
        assert not ruled.counts(answer)


@pytest.mark.parametrize(
    ("gains", "band", "cost"),
    [
        ((0,), "best", 0),
        ((0.3,), "best", 0),
        ((0.5,), "inaccuracy", 0.5),
        ((4,), "mistake", 4),
        ((8,), "blunder", 8),
        ((8, 12, 2), "mistake", 2),
        ((2, 12, 8), "mistake", 2),
        ((8, 12, 0.3), "depends", 0),
        ((8, -5, 9), "depends", 0),
        ((0.2, -5, 9), "best", 0),
    ],
)
def test_a_miss_costs_the_least_that_any_price_says(gains, band, cost):
    assert (verdict(*gains).band(FOLD), verdict(*gains).cost(FOLD)) == (band, pytest.approx(cost))


def test_accuracy_leaves_out_an_obvious_answer_but_never_a_miss():
    assert [verdict(-6).counts(FOLD), verdict(-4).counts(FOLD), verdict(-6).counts(SHOVE)] == [
        False,
        True,
        True,
    ]
