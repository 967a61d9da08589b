from dataclasses import replace

import pytest

from games.bubble.models import Question
from games.bubble.questions import doubts, grading
from games.bubble.questions.grading import FOLD, SHOVE, Verdict
from games.poker import Spot, look_ahead, price_decision
from games.poker.tournament.betting import Action
from tests.bubble.playing import seeded_question
from tests.support import known

SHORT = Spot.from_dict(known("blind-is-coming"))


def verdict(gain, *doubted):
    return Verdict(gain, 100, grading.EITHER_WAY, {"unseen_field": [*doubted]} if doubted else {})


def test_the_shove_before_the_blind_depends_on_the_next_hands():
    price = price_decision(SHORT)
    assert doubts.verdict_of(SHORT, price.gain, {}).band(SHOVE) == "mistake"
    ruled = doubts.verdict_of(SHORT, price.gain, doubts.doubts_about(price))
    assert ruled.depends_on == "next_hands"
    for answer in (SHOVE, FOLD):
        assert (ruled.band(answer), ruled.cost(answer)) == ("depends", 0)
        assert not ruled.counts(answer)


@pytest.mark.parametrize(
    ("gains", "band", "cost"),
    [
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


def test_best_is_said_only_where_there_was_no_other_play():
    def name(spot, gain, answer):
        return Question.priced(spot, {}, verdict(gain)).graded(answer).band_name

    raised = replace(SHORT, hero=3, actions=(Action(1, to=800, range="30%"),))
    assert name(raised, -4, FOLD) == "Better than shoving"
    assert name(SHORT, 4, SHOVE) == "Better than folding"
    assert name(replace(SHORT, shover=1, hero=3), -4, FOLD) == "Best"


@pytest.mark.slow
def test_the_quiz_asks_only_where_looking_ahead_agrees():
    small = [each for each in map(seeded_question, range(40)) if doubts.looks_ahead(each.spot)]
    assert len(small) >= 5
    for dealt in small:
        ahead = look_ahead(dealt.spot)
        assert ahead.gain * dealt.verdict.gain > 0
        assert abs(ahead.gain) > 2 * ahead.error
        assert dealt.verdict.doubts == {"next_hands": [pytest.approx(ahead.gain)]}
