import pytest

from games.bubble.questions import grading, ideas
from games.poker import look_ahead, price_decision
from games.poker.cards.deck import CLASS_INDEX
from tests.bubble.playing import seeded_draws


@pytest.mark.slow
@pytest.mark.parametrize("slug", ideas.IDEAS)
def test_its_idea_decides_each_of_its_questions_and_both_answers_come_up(slug):
    idea, sides = ideas.IDEAS[slug], set()
    for seed in range(6):
        dealt = ideas.deal_question(seeded_draws(seed), slug)
        price, side = price_decision(dealt.spot), 1 if dealt.verdict.gain > 0 else -1
        assert side * look_ahead(dealt.spot).gain > 0
        without = idea.without(price, side) if idea.without else price.gains
        assert side * without[CLASS_INDEX[dealt.spot.hand]] < 0
        assert dealt.verdict.is_miss(dealt.verdict.miss)
        assert bool(dealt.verdict.doubts) == (slug not in ("price", "shoving", "blinds"))
        assert not (slug == "satellites" and grading.covers(dealt.spot))
        sides.add(side)
    assert sides == {1, -1}
