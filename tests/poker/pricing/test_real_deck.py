"""The plain simulator is checked against figures from outside, and then it checks the model.

Its results are stored. `python -m benchmarks.played_out` works them out again.
"""

from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from games.bubble.questions import grading
from games.poker import Spot, price_decision
from games.poker.equity.triples import PRICING_VECTORS
from games.poker.pricing.decisions import profile_for
from games.poker.solver.game import Game
from games.poker.tournament.spot import Held
from tests.poker.pricing.real_deck import simulate_gain
from tests.poker.pricing.unusual_spots import ROUGH, UNUSUAL
from tests.poker.solver.test_real_table import KNOWN, all_ins
from tests.support import known

PLAYED_OUT = known("played-out")


def played_gain(spot):
    (gain,) = (row["gain"] for row in PLAYED_OUT["unusual"] if Spot.from_dict(row["spot"]) == spot)
    return gain


@pytest.mark.slow
def test_the_stored_gains_are_the_simulators():
    spot = UNUSUAL["over a raise"]
    played = simulate_gain(spot, profile_for(spot), batches=2, seed=1)
    assert played.gain == pytest.approx(played_gain(spot), abs=played.standard_error)


@pytest.mark.slow
@pytest.mark.parametrize(("case", "row"), [(0, 0), (0, 6), (0, 9), (1, 6)])
def test_the_simulator_gives_the_known_gains(case, row):
    spot, row = KNOWN["real_deck"][case]["spot"], KNOWN["real_deck"][case]["gains"][row]
    asked = {"hero": row["hero"], "hand": row["hand"], "actions": all_ins(*row["after"])}
    gain, error = simulate_gain(Spot.from_dict(spot | asked), {}, batches=1, seed=1)
    assert error < 0.004 * row["stack_value"]
    assert gain == pytest.approx(row["gain"], abs=3 * (error + row["standard_error"]))


@pytest.mark.parametrize("spot", UNUSUAL.values(), ids=UNUSUAL)
def test_the_model_holds_with_tiny_stacks_limps_and_raises(spot):
    assert price_decision(spot).gain == pytest.approx(
        played_gain(spot), abs=0.006 * grading.stack_value(spot)
    )


@pytest.mark.parametrize("spot", ROUGH.values(), ids=ROUGH)
def test_in_a_rough_spot_the_error_is_within_the_wider_band(spot):
    assert grading.either_way_in(spot) == 0.015
    assert price_decision(spot).gain == pytest.approx(
        played_gain(spot), abs=0.015 * grading.stack_value(spot)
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


@pytest.mark.parametrize("kind", ["quiz", "after a small bet", "with the raiser behind"])
def test_the_answers_hold_at_a_real_table(kind):
    errors = []
    for row in PLAYED_OUT[kind]:
        spot, played = Spot.from_dict(row["spot"]), row["gain"]
        price, worth = price_decision(spot), grading.stack_value(spot)
        assert (played if price.goes_all_in else -played) > -0.003 * worth
        errors.append(abs(played - price.gain) / worth)
    assert median(errors) <= 0.002
