from dataclasses import replace

import pytest

from games.poker import Spot, price_call, solve_push_fold
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.pricing.decisions import price_decision, profile_for
from games.poker.pricing.flips import find_flips, with_seat
from games.poker.tournament import example
from tests.bubble.playing import simplified_tables
from tests.poker.best_response import best_response, vector
from tests.support import known

FIGURES = known("poker")


def percent(frequencies):
    return 100 * vector(frequencies) @ CLASS_SHARES


@pytest.mark.parametrize("row", FIGURES["heads_up"]["rows"], ids=lambda row: str(row["big_blinds"]))
def test_heads_up_ranges_are_the_published_ones(row):
    table = {"blinds": [0.5, 1], "seats": [{"stack": row["big_blinds"]}] * 2, "payouts": [1]}
    solved = solve_push_fold(Spot.from_dict(table))
    found = [percent(solved.shove[0]), percent(solved.call[0, 1])]
    assert found == pytest.approx([row["shove"], row["call"]], abs=1)


def test_five_handed_ranges_and_values_are_the_published_ones():
    case = FIGURES["five_handed"]
    solved = solve_push_fold(Spot.from_dict(case["spot"]))
    assert list(map(percent, solved.shove.values())) == pytest.approx(case["shove"], abs=2.5)
    calls = [percent(solved.call[shover, 4]) for shover in range(4)]
    assert calls == pytest.approx(case["big_blind_calls"], abs=2.5)
    assert solved.values == pytest.approx(case["values"], abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, *range(50)])
def test_a_separate_best_response_gains_almost_nothing(seed):
    spot = example.SPOT if seed is None else next(simplified_tables(seed))
    solved = solve_push_fold(spot)
    exploitability, values = best_response(spot, solved)
    assert exploitability <= 1e-5
    assert solved.exploitability == pytest.approx(exploitability, abs=1e-9)
    assert solved.values == pytest.approx(values)


def test_the_best_response_does_find_a_bad_strategy():
    solved = solve_push_fold(example.SPOT)
    reckless = replace(solved, call=solved.call | {(6, 9): dict.fromkeys(CLASSES, 1.0)})
    assert best_response(example.SPOT, reckless)[0] > 1e-4


def test_a_locked_range_is_held_and_answered():
    solved = solve_push_fold(example.SPOT)
    assert percent(solved.shove[6]) == pytest.approx(100 * 234 / 1326)
    calls = {name for name, frequency in solved.call[6, 9].items() if frequency > 0.5}
    assert calls == {"AA", "KK", "QQ", "JJ", "TT", "AKs"}


def test_a_table_with_nothing_to_play_for_folds():
    spot = Spot.from_dict({"blinds": [1, 2], "seats": [{"stack": 20}] * 3, "payouts": [5, 5, 5]})
    assert percent(solve_push_fold(spot).shove[0]) == 0
    assert not price_call(replace(spot, shover=0, hero=1, hand="KK")).goes_all_in


def test_a_shoves_parts_add_up_to_its_value():
    spot = replace(example.SPOT, shover=None, range=None, hero=4, hand="A9s")
    price = price_decision(spot, profile_for(spot))
    called = [each for each in price.callers if each.chance]
    assert price.everyone_folds + sum(each.chance for each in called) == pytest.approx(1)
    parts = price.everyone_folds * price.uncalled_value + sum(
        each.chance * each.value for each in called
    )
    assert parts == pytest.approx(price.shove_value)
    assert price.gain == pytest.approx(price.gains[CLASSES.index("A9s")])


def test_each_flip_is_the_smallest_step_that_turns_the_decision():
    flips = list(find_flips(price_call(example.SPOT)))
    assert [(flip.seat, flip.field) for flip in flips] == [
        (6, "bounty"),
        (6, "stack"),
        (9, "stack"),
    ]
    for flip in flips:
        back = (1 if flip.field == "bounty" else 500) * (1 if flip.before > flip.after else -1)
        trials = [
            with_seat(example.SPOT, flip.seat, flip.field, flip.after + by) for by in (0, back)
        ]
        assert [price_call(trial).goes_all_in for trial in trials] == [True, False]


def test_bubble_factors_between_equal_stacks_follow_from_the_prizes():
    factors = bubble_factors(Spot.from_dict(FIGURES["four_equal_stacks"]["spot"]))
    assert factors[0] == [None, *[pytest.approx(25 / (38 + 1 / 3 - 25))] * 3]
