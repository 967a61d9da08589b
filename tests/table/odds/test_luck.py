from collections import Counter
from math import comb

import pytest

from games.keno.odds.bets import ticket_bet
from games.table.odds.luck import BetOdds, Crowd

COIN = BetOdds((-100, 100), (1, 1))


def crowd_after(bet, times):
    crowd = Crowd()
    crowd.make(Counter({bet: times}))
    return crowd


def chance_of_at_most(wins, tosses):
    return sum(comb(tosses, each) for each in range(wins + 1)) / 2**tosses


def test_thirty_straight_losses_at_even_odds_are_one_in_a_billion():
    crowd = crowd_after(COIN, 30)
    place = crowd.place_of(-3000)
    assert place.rarity == pytest.approx(2**-30)
    assert (place.one_in, place.is_extraordinary, place.is_bound) == (1_100_000_000, True, False)
    assert crowd.band == (-800, 800)


def test_missing_a_rare_prize_is_ordinary():
    ticket = ticket_bet("high", 3, 100)
    assert ticket.profits == (-100, 8050)
    place = crowd_after(ticket, 30).place_of(-3000)
    assert (place.behind, place.is_unusual) == (0, False)
    assert place.ahead == pytest.approx(1 - (1 - comb(10, 3) / comb(40, 3)) ** 30)


def test_a_long_history_is_estimated_closely():
    crowd = crowd_after(COIN, 2000)
    assert not crowd.is_exact
    assert crowd.band == pytest.approx((-7400, 7400), abs=400)
    assert crowd.place_of(-2000).behind == pytest.approx(chance_of_at_most(989, 2000), abs=0.025)


@pytest.mark.parametrize("wins", [920, 900, 870])
def test_a_bound_never_makes_a_result_rarer_than_it_is(wins):
    place = crowd_after(COIN, 2000).place_of(200 * (wins - 1000))
    truth = chance_of_at_most(wins, 2000)
    assert place.is_bound
    assert truth <= 1 / place.one_in <= 20 * truth
