from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given

from games.poker import Spot, look_ahead, price_decision
from games.poker.ahead.endings import stacks_after, winners_and_losers
from games.poker.tournament.outcomes import FOLDED, Outcomes, chips_after, starting_stacks
from tests.poker.spots import TABLES
from tests.support import known

SHORT = known("blind-is-coming")


def test_it_agrees_with_tables_that_were_played_from_a_real_deck():
    errors = []
    for table in known("once-round")["tables"]:
        spot = Spot.from_dict(table["spot"])
        values = np.array(look_ahead(spot).values)
        assert values.sum() == pytest.approx(spot.pool)
        errors += list(np.abs(values / table["once_round"] - 1))
    assert np.median(errors) <= 0.004
    assert max(errors) <= 0.04


def test_a_short_stack_gains_by_shoving_before_the_blind_reaches_it():
    spot = Spot.from_dict(SHORT | {"all_in_or_fold": True})
    ahead = look_ahead(spot)
    assert price_decision(spot).gain < 0 < 5 * ahead.error < ahead.gain
    assert look_ahead(spot).gain == ahead.gain


def test_a_table_with_no_hero_has_values_and_no_gain():
    ahead = look_ahead(replace(Spot.from_dict(SHORT), hero=None, hand=None))
    assert (len(ahead.values), ahead.gain, ahead.error) == (4, None, None)


def test_nothing_is_added_when_every_prize_left_is_the_same():
    spot = Spot.from_dict(SHORT | {"payouts": [10, 10, 10, 10]})
    assert look_ahead(spot).values == pytest.approx([10] * 4)
    assert look_ahead(spot).gain == pytest.approx(0)


@pytest.mark.parametrize(
    "change",
    [{"other_tables": [{"stack": 900}]}, {"bounty_model": "one-hand"}, {"dead_blinds": True}],
)
def test_what_it_cannot_play_is_refused_by_name(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        look_ahead(Spot.from_dict(SHORT | change))


@given(TABLES)
def test_its_pots_are_the_solvers(table):
    table = replace(table, dead_blinds=False)
    betting = table.betting_after(())
    assume(not betting.posted_all_in)
    seats = np.arange(len(table.seats))
    winners, losers = (np.equal.outer(each, seats) for each in winners_and_losers(len(seats)))
    outcomes = Outcomes(
        np.where(winners | losers, np.inf, betting.bets),
        np.select([winners, losers], [1, 0], FOLDED),
    )
    quick = stacks_after(table, starting_stacks(table)[:, None])[:, :, 0].T
    assert quick == pytest.approx(chips_after(table, outcomes)[0])
