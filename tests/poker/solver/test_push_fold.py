from dataclasses import replace

import pytest

from games.poker import Spot, price_call, price_decision, solve_push_fold
from games.poker.cards.deck import CLASS_SHARES
from games.poker.tournament import example
from tests.poker.spots import all_ins, percent, stack_value, table
from tests.support import known

FIGURES = known("poker")


@pytest.mark.parametrize("row", FIGURES["heads_up"]["rows"], ids=lambda row: str(row["big_blinds"]))
def test_heads_up_ranges_are_the_published_ones(row):
    spot = {"blinds": [0.5, 1], "seats": [{"stack": row["big_blinds"]}] * 2, "payouts": [1]}
    solved = solve_push_fold(Spot.from_dict(spot))
    found = [percent(solved.shove[0]), percent(solved.call[0, 1])]
    assert found == pytest.approx([row["shove"], row["call"]], abs=1)


def test_five_handed_calls_and_values_are_the_published_ones():
    case = FIGURES["five_handed"]
    solved = solve_push_fold(Spot.from_dict(case["spot"]))
    calls = [percent(solved.call[shover, 4]) for shover in range(4)]
    assert calls == pytest.approx(case["big_blind_calls"], abs=2.5)
    assert solved.values == pytest.approx(case["values"], abs=0.02)


def test_ranges_are_as_wide_as_holdemresources_has_them():
    case = known("real-table")["holdemresources"]
    solved = solve_push_fold(Spot.from_dict(case["spot"]))
    ranges = {(seat,): each for seat, each in solved.shove.items()} | solved.call | solved.overcall
    published = {(*row["after"], row["seat"]): row["percent"] for row in case["shares"]}
    on_the_button = published.pop((2,))
    assert {line: percent(ranges[line]) for line in published} == pytest.approx(published, abs=2)
    assert solved.converged
    # That calculator counts no folded cards. They move the button's weakest shoves, which are worth
    # next to nothing, by a few points of range.
    button = Spot.from_dict(case["spot"] | {"all_in_or_fold": True, "hero": 2, "hand": "AA"})
    gains = price_decision(button).by_class["all in"] / stack_value(button)
    assert 100 * (gains > -0.0005) @ CLASS_SHARES == pytest.approx(on_the_button, abs=2)


def test_a_seat_that_could_gain_much_of_its_own_value_has_not_converged():
    solved = solve_push_fold(Spot.from_dict(known("unconverged-spot")))
    assert solved.exploitability < 1e-5
    assert not solved.converged


def test_a_shovers_range_is_held_and_answered():
    solved = solve_push_fold(example.SPOT)
    assert percent(solved.shove[6]) == pytest.approx(100 * 234 / 1326)
    calls = {name for name, frequency in solved.call[6, 9].items() if frequency > 0.5}
    assert calls == {"AA", "KK", "QQ", "JJ", "AKs", "AKo"}


def test_any_decision_can_be_held_and_the_others_respond():
    spot = table(9000, 15000, 9000, 12000)
    loose = table(9000, 15000, 9000, 12000, ranges=[{"seat": 3, "after": [2], "range": "random"}])
    free, held = solve_push_fold(spot), solve_push_fold(loose)
    assert set(held.call[2, 3].values()) == {1}
    assert percent(held.shove[2]) < percent(free.shove[2])
    assert Spot.from_dict(loose.to_dict()) == loose


def test_a_table_with_nothing_to_play_for_folds():
    spot = {"blinds": [1, 2], "seats": [{"stack": 20}] * 3, "payouts": [5, 5, 5]}
    assert percent(solve_push_fold(Spot.from_dict(spot)).shove[0]) == 0
    asked = Spot.from_dict(spot | {"shover": 0, "hero": 1, "hand": "KK"})
    assert price_call(asked).best == "fold"


def test_a_seat_that_owes_nothing_never_folds():
    assert set(solve_push_fold(table(600, 15000, 9000, 22000)).call[0, 3].values()) == {1}
    spot = table(600, 15000, 9000, 22000, actions=all_ins(0), hero=3)
    with pytest.raises(ValueError, match="BB owes nothing"):
        price_decision(replace(spot, hand="72o"))
