"""The plain simulator is checked against figures from outside, and then it checks the model."""

from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from games.bubble.questions import grading
from games.poker import Spot, price_decision
from games.poker.equity.triples import PRICING_VECTORS
from games.poker.pricing.decisions import profile_for
from games.poker.pricing.real_deck import simulate_gain
from games.poker.solver.game import Game
from games.poker.tournament.spot import Held
from tests.bubble.playing import after_a_small_bet, seeded_question, with_the_raiser_behind
from tests.poker.solver.test_real_table import KNOWN, RAISED, all_ins, table

LIMPED = [{"seat": 0, "to": 1000, "range": "35%"}, {"seat": 1, "to": 1000, "range": "30%"}]
OWN_RAISE = [{"seat": 1, "to": 2200, "range": "25%"}, *all_ins(3)]
OPENED = {"seat": 0, "to": 2000, "range": "19%"}
SHOVED_ON = [OPENED, *all_ins(1)]
FLAT_CALLED = [*all_ins(0), {"seat": 1, "to": 2900, "range": "12%"}]
CALLED = [OPENED, {"seat": 1, "to": 2000, "range": "12%"}]
STACKS = (20000, 15000, 9000, 12000, 18000)
UNUSUAL = {
    "a tiny shove": table(600, 15000, 9000, 22000, hero=2, actions=all_ins(0), hand="K9s"),
    "all in from posting": table(8000, 15000, 9000, 700, hero=0, hand="A9o"),
    "over limpers": table(*STACKS, hero=2, actions=LIMPED, hand="KQs"),
    "over a raise": table(*STACKS, hero=3, actions=RAISED, hand="TT"),
    "after a raise of one's own": table(*STACKS, hero=1, actions=OWN_RAISE, hand="AJo"),
    "with the raiser behind": table(
        40000, 8000, 25000, 12000, hero=3, actions=SHOVED_ON, hand="88"
    ),
}
ROUGH = {
    "a short shove over a raise": table(40000, 3000, 25000, 3000, hero=3, actions=SHOVED_ON),
    "a flat call of a short shove": table(3000, 50000, 30000, 15000, hero=3, actions=FLAT_CALLED),
    "a short stack over a raise and a call": table(
        30000, 25000, 3000, 20000, hero=2, actions=CALLED
    ),
}
ROUGH = {name: replace(spot, hand="88") for name, spot in ROUGH.items()}


@pytest.mark.parametrize(("case", "row"), [(0, 0), (0, 6), (0, 9), (1, 6)])
def test_the_simulator_gives_the_known_gains(case, row):
    spot, row = KNOWN["real_deck"][case]["spot"], KNOWN["real_deck"][case]["gains"][row]
    asked = {"hero": row["hero"], "hand": row["hand"], "actions": all_ins(*row["after"])}
    gain, error = simulate_gain(Spot.from_dict(spot | asked), {}, batches=1, seed=1)
    assert error < 0.004 * row["stack_value"]
    assert gain == pytest.approx(row["gain"], abs=3 * (error + row["standard_error"]))


@pytest.mark.parametrize("spot", UNUSUAL.values(), ids=UNUSUAL)
def test_the_model_holds_with_tiny_stacks_limps_and_raises(spot):
    played = simulate_gain(spot, profile_for(spot), batches=2, seed=1)
    assert price_decision(spot).gain == pytest.approx(
        played.gain, abs=0.006 * grading.stack_value(spot)
    )


@pytest.mark.parametrize("spot", ROUGH.values(), ids=ROUGH)
def test_in_a_rough_spot_the_error_is_within_the_wider_band(spot):
    played = simulate_gain(spot, profile_for(spot), batches=2, seed=1)
    assert grading.either_way_in(spot) == 0.015
    assert price_decision(spot).gain == pytest.approx(
        played.gain, abs=0.015 * grading.stack_value(spot)
    )


def test_other_spots_keep_the_narrow_band():
    assert {grading.either_way_in(spot) for spot in UNUSUAL.values()} == {0.003}


@pytest.mark.parametrize("spot", (ROUGH | UNUSUAL).values(), ids=ROUGH | UNUSUAL)
def test_no_chance_is_negative_and_they_add_up_to_one(spot):
    chances = price_decision(spot).chances
    for side in (chances.all_in, chances.fold):
        assert side.min() > -1e-6
        assert side[:, -1].sum() == pytest.approx(1)


def test_a_raiser_who_always_calls_comes_in_once_whatever_the_hero_holds():
    held = (Held(0, "random", (1, 3)),)
    for hand in ("AKo", "33"):
        price = price_decision(replace(ROUGH["a short shove over a raise"], ranges=held, hand=hand))
        assert [caller.chance for caller in price.callers] == [pytest.approx(1)]


def test_the_solver_counts_what_a_caller_blocks_of_the_raiser_behind():
    spot = UNUSUAL["with the raiser behind"]
    game = Game(spot)
    appraisal = game.appraise(game.tree.strategy_of(profile_for(spot)), PRICING_VECTORS)
    backward = game.gain_shares(appraisal)[game.tree.rows[spot.decision]]
    forward = price_decision(spot).gains / grading.stack_value(spot)
    assert np.abs(backward - forward).max() < 0.002


@pytest.mark.parametrize(
    "spot_for", [lambda seed: seeded_question(seed).spot, after_a_small_bet, with_the_raiser_behind]
)
def test_the_answers_hold_at_a_real_table(spot_for):
    errors = []
    for seed in range(8):
        spot = spot_for(seed)
        price, worth = price_decision(spot), grading.stack_value(spot)
        played = simulate_gain(spot, profile_for(spot), batches=2, seed=seed).gain
        assert (played if price.goes_all_in else -played) > -0.003 * worth
        errors.append(abs(played - price.gain) / worth)
    assert median(errors) <= 0.002
