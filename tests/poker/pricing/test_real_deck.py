"""The plain simulator is checked against figures from outside, and then it checks the engine."""

from statistics import median

import pytest

from games.poker import Spot, price_decision
from tests.poker.real_deck import simulate_gain, simulate_share
from tests.poker.spots import RAISED, all_ins, stack_value, table
from tests.support import known

KNOWN = known("real-table")["real_deck"]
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
    "the raiser behind": table(40000, 8000, 25000, 12000, hero=3, actions=SHOVED_ON, hand="88"),
}
# The hero is very short or faces a very short shove, so a large pot of three is likely.
SHORT = {
    "a short shove": table(40000, 3000, 25000, 3000, hero=3, actions=SHOVED_ON, hand="88"),
    "a flat call": table(3000, 50000, 30000, 15000, hero=3, actions=FLAT_CALLED, hand="88"),
    "a raise and a call": table(30000, 25000, 3000, 20000, hero=2, actions=CALLED, hand="88"),
}


def known_spot(case, row):
    asked = {"hero": row["hero"], "hand": row["hand"], "actions": all_ins(*row["after"])}
    return Spot.from_dict(case["spot"] | asked | {"all_in_or_fold": True})


@pytest.mark.slow
@pytest.mark.parametrize(("case", "row"), [(0, 0), (0, 6), (0, 9), (1, 6)])
def test_the_simulator_gives_the_known_gains(case, row):
    row = KNOWN[case]["gains"][row]
    gain, error = simulate_gain(known_spot(KNOWN[case], row), batches=1, seed=1)
    assert error < 0.004 * row["stack_value"]
    assert gain == pytest.approx(row["gain"], abs=3 * (error + row["standard_error"]))


def test_the_engine_gives_the_known_gains():
    errors = [
        abs(price_decision(known_spot(case, row)).gain - row["gain"]) / row["stack_value"]
        for case in KNOWN
        for row in case["gains"]
    ]
    assert max(errors) <= 0.006
    assert median(errors) <= 0.0015


@pytest.mark.slow
@pytest.mark.parametrize("name", UNUSUAL | SHORT)
def test_the_engine_holds_with_tiny_stacks_limps_and_raises(name):
    spot, within = (UNUSUAL | SHORT)[name], 0.015 if name in SHORT else 0.006
    played = simulate_gain(spot, batches=3, seed=1)
    assert price_decision(spot).gain == pytest.approx(played.mean, abs=within * stack_value(spot))


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.parametrize("hand", ["QQ", "A5o", "87s"])
def test_a_share_of_a_crowded_pot_is_within_a_point(players, hand):
    shoves = [each | {"range": "50%"} for each in all_ins(*range(players - 1))]
    spot = table(*[3000] * players, hero=players - 1, hand=hand, actions=shoves)
    played = simulate_share(spot, players, seed=1)
    assert price_decision(spot).all_in.equity == pytest.approx(played.mean, abs=0.01)
