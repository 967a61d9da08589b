from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from games.bubble.calculator.analysis import SpotAnalysis
from games.bubble.calculator.forms import SpotForm
from games.bubble.calculator.links import fields_for
from games.bubble.explain.explanation import Explanation
from games.bubble.explain.questions import scene_of
from games.bubble.models import Question
from games.bubble.questions import grading, seating
from games.bubble.questions.filters import Filters, kind_of
from games.bubble.questions.generator import deal_question
from games.poker import Spot, price_decision
from games.poker.solver.solutions import equilibrium
from games.poker.tournament import example
from games.text import InputError
from tests.bubble.playing import seeded_draws, seeded_question
from tests.poker.pricing.real_deck import likely_holdings, shuffle

SEEDS = range(200)


def margin(dealt):
    return price_decision(dealt.spot, dealt.profile).gain / grading.stack_value(dealt.spot)


@pytest.mark.slow
def test_the_picture_the_grade_and_the_calculator_always_agree():
    for dealt in map(seeded_question, SEEDS):
        question = Question.priced(
            dealt.spot, dealt.profile, dealt.verdict, range_style=dealt.range_style
        )
        quiz = Explanation(scene_of(question))
        form = SpotForm(fields_for(dealt.spot))
        assert form.is_valid(), form.errors
        calculator = SpotAnalysis(form.spot, form.currency, is_field_estimated=False).why.price
        assert [quiz.price.gain, calculator.gain] == pytest.approx([question.gain] * 2, abs=1e-9)
        all_in_is_right = question.verdict.loss_share(question.kind) == 0
        if quiz.is_call:
            assert (quiz.bar.equity > quiz.bar.needed) == all_in_is_right
        else:
            assert (quiz.price.shove_value > quiz.price.fold_value) == all_in_is_right
        (held,) = [cell for row in quiz.grid.rows for cell in row if cell.hand == quiz.hand]
        assert held.shade.startswith("gain" if all_in_is_right else "loss")


@pytest.mark.slow
def test_always_folding_scores_about_half():
    assert 0.4 < fmean(margin(seeded_question(seed)) < 0 for seed in SEEDS) < 0.6


@pytest.mark.slow
def test_the_answer_is_a_coin_toss():
    for dealt in map(seeded_question, SEEDS):
        (toss,) = [draw for draw in dealt.draws if draw["for"] == "side of the edge"]
        assert toss["options"] == ["all in", "fold"]
        assert (toss["chose"] == "fold") == (dealt.verdict.gain < 0)


@pytest.mark.slow
def test_only_the_lessons_table_keeps_the_simplified_model():
    for dealt in map(seeded_question, SEEDS):
        assert (dealt.spot.most_all_in, dealt.spot.folded_cards) == (3, True)
    assert deal_question(seeded_draws(1), Filters("lesson")).spot.is_simplified


@pytest.mark.slow
def test_every_hand_is_clear_of_even():
    for dealt in map(seeded_question, SEEDS):
        assert abs(dealt.verdict.gain) >= 0.006 * grading.stack_value(dealt.spot)


@pytest.mark.slow
def test_the_folds_before_the_hero_happen_one_time_in_twenty():
    def estimate(dealt):
        return seating.chance_of_the_folds(dealt.spot, dealt.profile)

    rarest = min(map(seeded_question, SEEDS), key=estimate)
    holdings = likely_holdings(rarest.spot, rarest.profile)
    decks = shuffle(np.random.default_rng(1), holdings)
    # Seats with narrow ranges are dealt from them, so their chance is not in the weights.
    narrow = [holdings[seat].mean() for seat in rarest.spot.betting.folded]
    assert decks.weights.mean() * np.prod([each for each in narrow if each < 0.5]) >= 0.05


def test_a_seat_that_is_never_folded_to_is_not_asked_about():
    seats = [{"stack": 2600, "bounty": 500}] + [{"stack": 9000, "bounty": 5}] * 4
    table = Spot.from_dict({"blinds": [500, 1000], "seats": seats, "payouts": [30, 20]})
    spot = replace(table.at_a_real_table(), shover=0, hero=4)
    assert not seating.is_plausible(spot, equilibrium(spot).profile)


def test_a_table_that_has_not_converged_is_never_asked_about(monkeypatch):
    monkeypatch.setattr(
        "games.bubble.questions.generator.equilibrium",
        lambda spot: replace(equilibrium(spot), converged=False),
    )
    with pytest.raises(InputError, match="gave no question"):
        deal_question(seeded_draws(1), Filters("sng6"))


@pytest.mark.slow
def test_there_are_overcalls_and_tiny_stacks():
    spots = [seeded_question(seed).spot for seed in SEEDS]
    assert set(map(kind_of, spots)) == {"shove", "call", "overcall", "reshove"}
    assert any(seat.stack <= spot.big_blind for spot in spots for seat in spot.seats)


@pytest.mark.parametrize(
    ("filters", "all_in", "positions", "depths"),
    [
        (Filters("sng9", "overcall"), 2, {"BTN", "SB", "BB"}, (0, 20)),
        (Filters("sng9", "shove", position="late", depth="short"), 0, {"CO", "BTN"}, (0, 6.9)),
        (Filters("sng9", "call", position="sb", depth="medium"), 1, {"SB"}, (7, 12.9)),
        (Filters("sng6", "call", position="bb", depth="deep"), 1, {"BB"}, (13, 20)),
        (Filters("lesson", "shove", position="early"), 0, example.SPOT.positions[:6], (0, 20)),
    ],
)
def test_a_question_fits_its_filters(filters, all_in, positions, depths):
    for seed in range(3):
        spot = deal_question(seeded_draws(seed), filters).spot
        depth = grading.effective_depth(spot, spot.hero, grading.rivals_of(spot))
        assert len(spot.decision.after) == all_in
        assert spot.positions[spot.hero] in positions
        assert depths[0] <= depth <= depths[1]


@pytest.mark.parametrize("name", ["sng6", "pko", "lesson"])
def test_a_reshove_faces_one_small_raise_with_a_range(name):
    dealt = deal_question(seeded_draws(2), Filters(name, "reshove"))
    (action,) = dealt.spot.actions
    assert (action.to, action.all_in) == (2 * dealt.spot.big_blind, False)
    assert action.seat < dealt.spot.hero
    assert dealt.verdict.gain == pytest.approx(price_decision(dealt.spot).gain)


@pytest.mark.slow
def test_the_tables_are_believable():
    real = list(map(seeded_question, SEEDS))
    depths = [seat.stack / dealt.spot.big_blind for dealt in real for seat in dealt.spot.seats]
    assert fmean(depth < 3 for depth in depths) < 0.05
    assert 0.75 < fmean(depth <= 20 for depth in depths) < 0.95
    assert len({dealt.spot.seats for dealt in real}) == len(real)
    for dealt in real:
        spot = dealt.spot
        assert Spot.from_dict(spot.to_dict()) == spot
        assert grading.effective_depth(spot, spot.hero, grading.rivals_of(spot)) <= 20
        if dealt.format == "pko-final":
            assert len(spot.everyone) == len(spot.seats) < len(spot.payouts)
        else:
            assert 1 <= len(spot.everyone) - len(spot.payouts) <= 5
        if dealt.format == "pko-field":
            assert len(spot.everyone) > 27


@pytest.mark.slow
def test_progressive_bounties_add_up_to_a_possible_pool():
    for dealt in (each for each in map(seeded_question, SEEDS) if "pko" in each.format):
        chosen = {draw["for"]: draw["chose"] for draw in dealt.draws}
        start, left = chosen["starting bounty"], len(dealt.spot.everyone)
        assert min(seat.bounty for seat in dealt.spot.everyone) >= start
        assert (
            left * start < dealt.spot.bounties <= (left + (chosen["entrants"] - left) / 2) * start
        )
        assert round(sum(dealt.spot.payouts), 2) == chosen["entrants"] * start


@pytest.mark.slow
def test_a_close_hand_is_never_an_obvious_one():
    assert max(abs(margin(seeded_question(seed))) for seed in SEEDS) <= 0.05


def test_easy_hands_lie_further_from_the_edge():
    def distance(difficulty):
        filters = Filters("sng6", "shove", difficulty=difficulty)
        return fmean(abs(margin(deal_question(seeded_draws(seed), filters))) for seed in range(20))

    assert distance("easy") > 1.5 * distance("normal")


@pytest.mark.parametrize(
    ("share", "band"),
    [(0, "best"), (0.003, "best"), (0.005, "inaccuracy"), (0.04, "mistake"), (0.2, "blunder")],
)
def test_a_grade_is_a_band_of_the_loss(share, band):
    assert grading.band_of(share, grading.EITHER_WAY) == band
