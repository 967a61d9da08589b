import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.poker import Spot
from games.poker.solver.options import options_at
from games.poker.tournament.outcomes import FOLDED, Outcomes, value_outcomes
from tests.poker import real_deck
from tests.poker.spots import TABLES, table
from tests.support import known


def all_in_with(spot, strengths):
    """`strengths` is by seat. Every other seat folds."""
    row = np.array([[strengths.get(seat, FOLDED) for seat in range(len(spot.seats))]])
    bets = np.where(row == FOLDED, spot.betting_after(()).bets, np.inf)
    return value_outcomes(spot, Outcomes(bets, row))


@pytest.mark.parametrize("case", known("real-table")["pots"])
def test_pots_bounties_and_places_are_settled_exactly(case):
    strengths = {int(seat): strength for seat, strength in case["strength"].items()}
    valuation = all_in_with(Spot.from_dict(case["spot"]), strengths)
    assert valuation.stacks[0].tolist() == case["stacks"]
    assert valuation.total[0].round(4).tolist() == case["values"]


def test_equal_stacks_that_bust_together_share_their_prizes():
    valuation = all_in_with(table(5000, 5000, 9000, ante=0), {0: 0, 1: 1, 2: 2})
    assert valuation.icm[0].tolist() == [160, 160, 300]


@given(TABLES, st.randoms(use_true_random=False))
def test_any_hand_is_settled_as_the_plain_simulator_settles_it(spot, random):
    betting = spot.betting
    while (seat := betting.next_seat) is not None:
        betting.make(random.choice(options_at(spot, betting, seat)))
    strengths = np.full(len(spot.seats), FOLDED)
    strengths[betting.players] = shown = [random.randrange(3) for _ in betting.players]
    valuation = value_outcomes(spot, Outcomes(np.array([betting.bets]), strengths[None]))
    assert valuation.stacks.min() >= 0
    assert valuation.stacks.sum() == pytest.approx(spot.chips)
    assert valuation.total.sum() == pytest.approx(spot.pool)
    assert valuation.total[0] == pytest.approx(real_deck.values_after(spot, betting, tuple(shown)))
