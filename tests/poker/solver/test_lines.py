"""How what was really done is followed through a solution."""

from dataclasses import replace

import pytest

from games.poker import Spot, price_call, price_decision, solve_push_fold
from games.poker.cards.deck import CLASS_SHARES
from games.poker.cards.ranges import frequencies_in
from games.poker.solver.search import solve
from tests.poker.spots import all_ins, table
from tests.support import known

STACKS = (20000, 15000, 9000, 22000)


def entries_in(spot):
    return [step for step in price_decision(spot).steps if step.move.option != "fold"]


def test_another_seat_or_hand_at_the_same_table_is_not_solved_again():
    price_decision(table(*STACKS, hero=0, hand="AA"))
    solves = solve.cache_info().misses
    for asked in (
        {"hero": 0, "hand": "7h6h"},
        {"hero": 2},
        {"hero": 3, "actions": [{"seat": 0, "to": 2000}]},
        {"hero": 3, "actions": all_ins(2)},
    ):
        price_decision(table(*STACKS, **{"hand": "KQo"} | asked))
    assert solve.cache_info().misses == solves


def test_a_raise_of_any_size_has_a_solved_range_and_its_own_price():
    asked = {"hero": 3, "hand": "J8s"}
    small, large = (table(*STACKS, actions=[{"seat": 0, "to": to}], **asked) for to in (2000, 2300))
    (step,) = entries_in(large)
    assert (step.move.to, step.source) == (2300, "solved")
    assert price_decision(large).choices["call"].move.to == 2300
    assert price_decision(large).gains["call"] < price_decision(small).gains["call"]


def test_the_heros_own_size_takes_the_place_of_the_usual_one():
    price = price_decision(table(*STACKS, hero=0, hand="AJs", hero_to=2500))
    assert [each.move.to for each in price.choices.values()] == [0, 2500, 19900]


def test_a_deep_open_shove_has_an_assumed_range_that_can_be_replaced():
    asked = {"hero": 2, "hand": "QQ", "shover": 0}
    (assumed,) = entries_in(table(75000, 80000, 90000, **asked))
    (given,) = entries_in(table(75000, 80000, 90000, range="random", **asked))
    assert (assumed.source, given.source) == ("assumed", "given")
    assert 0.01 < assumed.hands @ CLASS_SHARES < given.hands @ CLASS_SHARES


def test_a_limper_who_shoves_and_is_flat_called_holds_only_hands_that_limp():
    limp, call = {"seat": 0, "to": 1000, "range": "22-99"}, {"seat": 1, "to": 5900, "range": "9%"}
    raised = {"seat": 1, "to": 2500, "range": "20%"}
    blind = {"seat": 3, "to": 2500, "range": "30%"}
    shove = {"seat": 0, "all_in": True, "range": "77+, AK"}
    actions = [limp, raised, blind, shove, call]
    steps = entries_in(table(6000, 30000, 9000, 12000, actions=actions, hero=3, hand="AQs"))
    assert steps[3].hands.tolist() == frequencies_in("77-99").tolist()


def test_a_shover_is_short_for_one_all_in():
    asked = {"hero": 2, "hand": "AhJd"}
    short = table(*STACKS, shover=0, range="20%", **asked)
    held = table(*STACKS, actions=all_ins(0), ranges=[{"seat": 0, "range": "20%"}], **asked)
    assert price_call(short).gain == pytest.approx(price_decision(held).gain, abs=0.05)


def test_a_saved_choice_of_model_changes_nothing():
    spot = known("wrong-by-default")
    saved = Spot.from_dict(spot | {"most_all_in": 2, "folded_cards": False})
    assert saved == Spot.from_dict(spot)
    assert price_decision(saved).best == "fold"
    assert price_decision(replace(saved, all_in_or_fold=True)).gain == pytest.approx(
        -12.77, abs=0.3
    )


@pytest.mark.parametrize(
    ("stacks", "keys", "message"),
    [
        ((9000, 300), {}, "With BB all in, nobody is left to act: no other seat has anything"),
        ((9000,) * 4, {"actions": all_ins(1, 0)}, "CO cannot act"),
        ((9000,) * 4, {"actions": [{"seat": 0}]}, "either all_in or to"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 500}]}, "at least call"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 8900}]}, "keep some chips"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 1500}]}, "smallest raise is to 2000"),
        ((9000,) * 4, {"actions": [{"seat": 0, "to": 3000}], "hero": 1, "hero_to": 4000}, "5000"),
        ((9000,) * 4, {"actions": all_ins(0), "shover": 0}, "either a shover or actions"),
        ((9000,) * 4, {"ranges": [{"seat": 1, "after": [2], "range": "AA"}]}, "no such decision"),
        ((9000,) * 4, {"ranges": [{"seat": 7, "range": "AA"}]}, "from 0 to 3"),
    ],
)
def test_an_impossible_hand_is_refused_by_name(stacks, keys, message):
    with pytest.raises(ValueError, match=message):
        solve_push_fold(table(*stacks, **keys))


def test_a_small_tree_with_a_narrow_range_and_a_bluff_converges():
    actions = [{"seat": 0, "to": 200}, {"seat": 1, "to": 500, "range": "KK+"}]
    seats = [{"stack": stack} for stack in (2000, 1500, 1800)]
    spot = {"seats": seats, "blinds": [50, 100], "payouts": [70, 30], "actions": actions}
    assert price_decision(Spot.from_dict(spot | {"hero": 0, "hand": "AKo"})).converged
