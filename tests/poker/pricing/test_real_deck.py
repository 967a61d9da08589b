"""The plain simulator is checked against figures from outside, and then it checks the model."""

from statistics import median

import pytest

from games.bubble.questions import grading
from games.poker import Spot, price_decision
from games.poker.pricing.decisions import profile_for
from games.poker.pricing.real_deck import simulate_gain
from tests.bubble.playing import after_a_small_bet, seeded_question
from tests.poker.solver.test_real_table import KNOWN, RAISED, all_ins, table

LIMPED = [{"seat": 0, "to": 1000, "range": "35%"}, {"seat": 1, "to": 1000, "range": "30%"}]
OWN_RAISE = [{"seat": 1, "to": 2200, "range": "25%"}, *all_ins(3)]
STACKS = (20000, 15000, 9000, 12000, 18000)
UNUSUAL = {
    "a tiny shove": table(600, 15000, 9000, 22000, hero=2, actions=all_ins(0), hand="K9s"),
    "all in from posting": table(8000, 15000, 9000, 700, hero=0, hand="A9o"),
    "over limpers": table(*STACKS, hero=2, actions=LIMPED, hand="KQs"),
    "over a raise": table(*STACKS, hero=3, actions=RAISED, hand="TT"),
    "after a raise of one's own": table(*STACKS, hero=1, actions=OWN_RAISE, hand="AJo"),
}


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


@pytest.mark.parametrize("spot_for", [lambda seed: seeded_question(seed).spot, after_a_small_bet])
def test_the_answers_hold_at_a_real_table(spot_for):
    errors = []
    for seed in range(8):
        spot = spot_for(seed)
        price, worth = price_decision(spot), grading.stack_value(spot)
        played = simulate_gain(spot, profile_for(spot), batches=2, seed=seed).gain
        assert (played if price.goes_all_in else -played) > -0.003 * worth
        errors.append(abs(played - price.gain) / worth)
    assert median(errors) <= 0.002
