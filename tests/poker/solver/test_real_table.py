"""The model with three-way pots and folded cards, against figures from outside it."""

from dataclasses import replace
from statistics import median

import numpy as np
import pytest
from games.poker.solver.solutions import equilibrium

from games.poker import Spot, price_call, price_decision, solve_push_fold
from games.poker.cards.deck import CLASS_SHARES
from games.poker.equity.triples import PRICING_VECTORS
from games.poker.solver.game import Game
from games.poker.solver.tree import Tree, frequencies_in
from games.poker.tournament.outcomes import Outcome, starting_values, value_outcomes
from tests.poker.best_response import vector
from tests.support import known

KNOWN = known("real-table")
TABLE = {
    "blinds": [500, 1000],
    "ante": 100,
    "payouts": [300, 200, 120],
    "most_all_in": 3,
    "folded_cards": True,
}


def table(*stacks, **keys):
    seats = [{"stack": stack, "bounty": 20} for stack in stacks]
    return Spot.from_dict({**TABLE, "seats": seats, **keys})


def all_ins(*seats):
    return [{"seat": seat, "all_in": True} for seat in seats]


@pytest.mark.parametrize("case", KNOWN["pots"])
def test_pots_bounties_and_places_are_settled_exactly(case):
    spot = Spot.from_dict(case["spot"] | {"most_all_in": 3})
    outcome = Outcome(tuple(map(int, case["strength"])), tuple(case["strength"].values()))
    valuation = value_outcomes(spot, [outcome])
    assert valuation.stacks[0].tolist() == case["stacks"]
    assert valuation.total[0].round(4).tolist() == case["values"]


def test_equal_stacks_that_bust_together_share_their_prizes():
    spot = table(5000, 5000, 9000, payouts=[300, 200, 120], ante=0)
    assert value_outcomes(spot, [Outcome((0, 1, 2), (0, 1, 2))]).icm[0].tolist() == [160, 160, 300]


def test_gains_are_those_of_a_real_deck():
    errors = []
    for case in KNOWN["real_deck"]:
        for row in case["gains"]:
            asked = {"hero": row["hero"], "hand": row["hand"], "actions": all_ins(*row["after"])}
            gain = price_decision(Spot.from_dict(case["spot"] | asked)).gain
            errors.append(abs(gain - row["gain"]) / row["stack_value"])
    assert max(errors) <= 0.006
    assert median(errors) <= 0.0015


def test_ranges_are_as_wide_as_holdemresources_has_them():
    solved = solve_push_fold(Spot.from_dict(KNOWN["holdemresources"]["spot"]))
    ranges = {(seat,): each for seat, each in solved.shove.items()} | solved.call | solved.overcall
    for row in KNOWN["holdemresources"]["shares"]:
        share = 100 * vector(ranges[*row["after"], row["seat"]]) @ CLASS_SHARES
        assert share == pytest.approx(row["percent"], abs=2), row
    assert solved.converged


@pytest.mark.parametrize("row", KNOWN["reshove"]["gains"], ids=lambda row: row["hand"])
def test_a_shove_over_a_raise_is_exact(row):
    price = price_decision(Spot.from_dict(KNOWN["reshove"]["spot"] | {"hand": row["hand"]}))
    assert price.gain == pytest.approx(row["gain"], abs=0.0001)
    assert 1 - price.everyone_folds == pytest.approx(row["called"], abs=0.0001)


@pytest.mark.slow
def test_a_seat_that_could_gain_much_of_its_own_value_has_not_converged():
    solved = solve_push_fold(Spot.from_dict(known("unconverged-spot")))
    assert solved.exploitability < 1e-5
    assert not solved.converged


RAISED = [{"seat": 0, "to": 1000, "range": "40%"}, {"seat": 1, "to": 3000, "range": "15%"}]
HANDS = {
    "plain": table(4000, 15000, 9000, 22000, 18000),
    "a tiny stack": table(600, 15000, 9000, 22000),
    "all in from posting": table(8000, 15000, 9000, 700),
    "all in on the ante": table(8000, 60, 9000, 7000, 12000),
    "a limp and a raise": table(20000, 15000, 9000, 22000, 18000, actions=RAISED),
}


def solvers_gain_shares(game, profile):
    """The solver leaves an overcall's gain times the class's fit with the other two ranges."""
    appraisal = game.appraise(game.tree.strategy_of(profile), PRICING_VECTORS)
    shares, three_way = game.gain_shares(appraisal), appraisal.flow.three_way
    fits = (three_way.awaiting @ three_way.basis.T).sum(axis=1) / three_way.totals[:, None]
    shares[game.shape.overcalls] /= fits
    return shares


@pytest.mark.parametrize("spot", HANDS.values(), ids=HANDS)
def test_the_ranges_on_show_agree_with_the_gains(spot):
    """The solver works backward and a price works forward, so each checks the other."""
    solved, game = equilibrium(spot), Game(spot)
    assert solved.converged
    assert solved.values.sum() == pytest.approx(spot.pool)
    backward = solvers_gain_shares(game, solved.profile)
    for (seat, after), row in game.tree.rows.items():
        # A price takes a seat that never goes all in, and has, to hold aces.
        on_the_way = (solved.profile[each, after[:place]] for place, each in enumerate(after))
        if not game.tree.is_free[row] or not all(each.any() for each in on_the_way):
            continue
        asked = {"actions": spot.to_dict().get("actions", []) + all_ins(*after), "hero": seat}
        price = price_decision(Spot.from_dict(spot.to_dict() | asked | {"hand": "99"}))
        for chances in (price.chances.all_in, price.chances.fold):
            assert chances.sum(axis=0) == pytest.approx(1, abs=1e-6)
        shares = price.gains / sum(starting_values(spot))[seat]
        assert np.abs(backward[row] - shares).max() <= 0.004, (seat, after)
        is_clear = np.abs(shares) > 0.006
        can_hold = game.dealer.priors[row] > 0
        wrong = (solved.profile[seat, after].round() != (shares > 0)) & is_clear & can_hold
        assert shares[wrong].tolist() == [], (seat, after)


def test_a_seat_that_owes_nothing_never_folds():
    spot = table(600, 15000, 9000, 22000)
    assert set(solve_push_fold(spot).call[0, 3].values()) == {1}
    with pytest.raises(ValueError, match="BB owes nothing"):
        price_decision(replace(spot, shover=0, hero=3, hand="72o"))


def test_any_decision_can_be_held_and_the_others_respond():
    spot = table(9000, 15000, 9000, 12000)
    loose = table(9000, 15000, 9000, 12000, ranges=[{"seat": 3, "after": [2], "range": "random"}])
    free, held = solve_push_fold(spot), solve_push_fold(loose)
    assert set(held.call[2, 3].values()) == {1}
    assert vector(held.shove[2]).sum() < vector(free.shove[2]).sum()
    assert Spot.from_dict(loose.to_dict()) == loose


def test_a_limper_who_shoves_and_is_flat_called_holds_only_hands_that_limp():
    limp, call = {"seat": 0, "to": 1000, "range": "22-99"}, {"seat": 1, "to": 5900, "range": "9%"}
    raised = {"seat": 1, "to": 2500, "range": "20%"}
    blind = {"seat": 3, "to": 2500, "range": "30%"}
    shove = {"seat": 0, "all_in": True, "range": "77+, AK"}
    spot = table(6000, 30000, 9000, 12000, actions=[limp, raised, blind, shove, call])
    assert Tree(spot).priors[0].tolist() == frequencies_in("77-99").tolist()


def test_a_shover_is_short_for_one_all_in():
    asked = {"hero": 2, "hand": "AhJd"}
    short = table(9000, 15000, 9000, 12000, shover=0, range="20%", **asked)
    held = [{"seat": 0, "after": [], "range": "20%"}]
    long = table(9000, 15000, 9000, 12000, actions=all_ins(0), ranges=held, **asked)
    assert price_call(short).gain == price_decision(long).gain


@pytest.mark.parametrize(
    ("stacks", "keys", "message"),
    [
        ((50, 50, 50, 9000, 9000), {}, "With HJ, CO, BTN all in"),
        ((9000, 300), {}, "With BB all in, nobody is left to act: no other seat has anything"),
        ((9000,) * 4, {"actions": all_ins(0, 1, 2), "hero": 3}, "lets 3 be all in"),
        ((9000,) * 4, {"actions": all_ins(1, 0)}, "CO cannot act"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 2000}]}, "both to and range"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 500, "range": "AA"}]}, "at least call"),
        ((9000,) * 4, {"actions": all_ins(0), "shover": 0}, "either a shover or actions"),
        ((9000,) * 4, {"ranges": [{"seat": 1, "after": [2], "range": "AA"}]}, "no such decision"),
        ((9000,) * 4, {"ranges": [{"seat": 7, "range": "AA"}]}, "from 0 to 3"),
        ((9000,) * 4, {"most_all_in": 4}, "2 or 3"),
    ],
)
def test_an_impossible_hand_is_refused_by_name(stacks, keys, message):
    with pytest.raises(ValueError, match=message):
        solve_push_fold(table(*stacks, **keys))
