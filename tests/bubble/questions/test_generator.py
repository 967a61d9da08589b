from statistics import fmean

import pytest
from games.poker.pricing.shoving import price_decision

from games.bubble.calculator.forms import SpotForm, fields_for
from games.bubble.calculator.views import analyse
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.questions import scene_of
from games.bubble.models import Question
from games.bubble.questions import grading
from games.bubble.questions.generator import Filters, deal_question
from games.poker import Spot
from tests.bubble.playing import seeded_draws, seeded_question

SEEDS = range(200)


def margin(dealt):
    return price_decision(dealt.spot, dealt.profile).gain / grading.stack_value(dealt.spot)


def test_the_picture_the_grade_and_the_calculator_always_agree():
    for dealt in map(seeded_question, SEEDS):
        question = Question.priced(dealt.spot, dealt.profile, range_style=dealt.range_style)
        quiz = Explanation(scene_of(question))
        form = SpotForm(fields_for(dealt.spot))
        assert form.is_valid(), form.errors
        calculator = analyse(form.spot, "$")["price"]
        assert [quiz.price.gain, calculator.gain] == pytest.approx([question.gain] * 2, abs=1e-9)
        all_in_is_right = question.loss_share(question.kind) == 0
        if quiz.is_call:
            assert (quiz.bar.equity > quiz.bar.needed) == all_in_is_right
        else:
            assert (quiz.price.shove_value > quiz.price.fold_value) == all_in_is_right
        (held,) = [cell for row in quiz.grid.rows for cell in row if cell.hand == quiz.hand]
        assert held.shade.startswith("gain" if all_in_is_right else "loss")


def test_always_folding_scores_about_half():
    assert 0.4 < fmean(margin(seeded_question(seed)) < 0 for seed in SEEDS) < 0.6


def test_the_tables_are_believable():
    spots = [dealt.spot for dealt in map(seeded_question, SEEDS) if dealt.format != "lesson"]
    depths = [seat.stack / spot.big_blind for spot in spots for seat in spot.seats]
    assert min(depths) >= 3
    assert 0.75 < fmean(depth <= 20 for depth in depths) < 0.95
    assert len({spot.seats for spot in spots}) == len(spots)
    for spot in spots:
        assert Spot.from_dict(spot.to_dict()) == spot
        assert 1 <= len(spot.everyone) - len(spot.payouts) <= 5
        assert grading.effective_depth(spot, spot.hero, grading.rivals_of(spot)) <= 20


def test_progressive_bounties_add_up_to_a_possible_pool():
    for dealt in (each for each in map(seeded_question, SEEDS) if each.format == "pko"):
        chosen = {draw["for"]: draw["chose"] for draw in dealt.draws}
        start, left = chosen["starting bounty"], len(dealt.spot.everyone)
        assert min(seat.bounty for seat in dealt.spot.everyone) >= start
        assert (
            left * start < dealt.spot.bounties <= (left + (chosen["entrants"] - left) / 2) * start
        )
        assert sum(dealt.spot.payouts) == chosen["entrants"] * start


def test_easy_hands_lie_further_from_the_edge():
    def distance(difficulty):
        filters = Filters("sng6", "shove", difficulty=difficulty)
        return fmean(abs(margin(deal_question(seeded_draws(seed), filters))) for seed in range(20))

    assert distance("easy") > 1.5 * distance("normal")


@pytest.mark.parametrize(
    ("share", "band"),
    [(0, "best"), (0.001, "best"), (0.005, "inaccuracy"), (0.04, "mistake"), (0.2, "blunder")],
)
def test_a_grade_is_a_band_of_the_loss(share, band):
    assert grading.band_of(share) == band
