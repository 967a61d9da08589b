import numpy as np
import pytest

from games.poker import Spot, price_call
from games.poker.cards.deck import CLASS_SHARES, holdings_of
from games.text import InputError
from tests.poker.spots import lesson
from tests.support import known


def price_of(data):
    return price_call(Spot.from_dict(data))


def test_a_tie_is_worth_more_than_half_a_win_under_icm():
    case = known("poker")["four_equal_stacks"]
    price = price_of(case["spot"])
    assert (price.to_dict()["icm"], price.to_dict()["required"]) == (case["icm"], case["required"])
    assert round(price.tie_worth, 3) == 0.652


def test_equal_prizes_for_everyone_have_no_price_and_fold():
    price = price_of(lesson(payouts=[40] * 10, **{"seats.6.bounty": 0})).to_dict()
    assert (price["required"]["icm"], price["bubble_factor"], price["decision"]) == (
        None,
        None,
        "fold",
    )


def test_a_big_blind_ante_never_counts_toward_the_call():
    price = price_of(lesson(ante=0, big_blind_ante=1000, dead_blinds=False))
    assert (price.call, price.final_pot) == (11_100, 25_700)


def test_exact_cards_average_to_their_class():
    heads_up = {"blinds": [0.5, 1], "seats": [{"stack": 10}] * 2, "payouts": [1]}
    spot = heads_up | {"shover": 0, "hero": 1, "range": "AhKh, QQ, AsQs:0.5"}
    exact = [price_of(spot | {"hand": hand}).odds.equity for hand in holdings_of("99")]
    assert len(set(exact)) > 1
    assert np.mean(exact) == pytest.approx(price_of(spot | {"hand": "99"}).odds.equity, abs=1e-4)


def test_a_fold_is_worth_more_when_someone_behind_may_call():
    table = {"blinds": [200, 400], "seats": [{"stack": 3375}] * 4, "payouts": [50, 30, 20]}
    price = price_of(table | {"shover": 0, "hero": 1, "hand": "AKo", "range": "random"})
    assert price.icm.fold > 25.5
    assert price.stacks.fold == pytest.approx(3375)


def test_without_a_range_the_shover_plays_the_equilibrium():
    heads_up = {"blinds": [0.5, 1], "seats": [{"stack": 10}] * 2, "payouts": [1]}
    price = price_of(heads_up | {"shover": 0, "hero": 1, "hand": "A2o", "all_in_or_fold": True})
    assert price.steps[0].hands @ CLASS_SHARES == pytest.approx(0.583, abs=0.01)
    assert (price.by_class["all in"] > 0) @ CLASS_SHARES == pytest.approx(0.374, abs=0.01)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bounty_modle": "one-hand"}, "unknown key, “bounty_modle”"),
        ({"seats.2.stak": 5}, r"seats\[2\] has an unknown key"),
        ({"seats.5.stack": 10, "seats.4.stack": 10}, "not a call of a single all-in"),
        ({"seats.0.stack": "18,600"}, r"seats\[0\].stack must be"),
        ({"seats.0.stack": True}, r"seats\[0\].stack must be"),
        ({"ante": float("nan")}, "ante must be"),
        ({"seats": [{"stack": 5000}]}, "from 2 to 10"),
        ({"other_tables": [{"stack": 1}] * 991}, "up to 1,000 players"),
        ({"blinds": [1000, 500]}, "no smaller than"),
        ({"payouts": [10, 20]}, "Place 2 pays more"),
        ({"payouts": None}, "needs the key “payouts”"),
        ({"hero": 3}, "cannot act"),
        ({"hero": 10}, "from 0 to 9"),
        ({"hand": None}, "needs: hand"),
        ({"hand": "AhAd", "range": "AhKh"}, "shares a card"),
        ({"range": "22+, AZs"}, "AZs"),
        ({"bounty_cash_share": 50}, "from 0 to 1"),
        ({"dead_blinds": "yes"}, "true or false"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_spot_is_refused_by_name(change, cause):
    with pytest.raises(InputError, match=cause):
        price_of(lesson(**change))
