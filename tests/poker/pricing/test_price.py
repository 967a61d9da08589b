from dataclasses import replace

import numpy as np
import pytest

from games.poker import Spot, price_call, price_decision
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.pricing.flips import find_flips, with_seat
from games.poker.solver.endings import Settlements
from games.poker.solver.flow import TRACE, Flow
from games.poker.solver.game import Game
from games.poker.solver.lines import place_of
from games.poker.tournament import example
from games.poker.tournament.spot import Held
from tests.poker.spots import RAISED, all_ins, stack_value, table
from tests.support import known

STACKS = (20000, 15000, 9000, 22000, 18000)
SPOTS = {
    "first in": table(*STACKS, hero=1),
    "the small blind": table(*STACKS, hero=3),
    "facing a raise": table(*STACKS, hero=4, actions=[{"seat": 0, "to": 2000}]),
    "a check": table(*STACKS, hero=4, actions=[{"seat": 3, "to": 1000}]),
    "a tiny shove": table(600, 15000, 9000, 22000, hero=1, actions=all_ins(0)),
    "all in from posting": table(8000, 15000, 9000, 700, hero=0),
    "all in on the ante": table(8000, 60, 9000, 7000, 12000, hero=0),
    "a limp and a raise": table(*STACKS, hero=3, actions=RAISED),
    "three are in": table(*[9000] * 5, hero=3, actions=all_ins(0, 1, 2)),
}
each_spot = pytest.mark.parametrize(
    "spot", [replace(spot, hand="A9s") for spot in SPOTS.values()], ids=SPOTS
)


@each_spot
def test_a_price_agrees_with_the_solvers_own_gains(spot):
    """The solver works backward and a price works forward, so each checks the other."""
    place, price = place_of(spot), price_decision(spot)
    tree = place.solved.tree
    game, flow = Game(tree, Settlements(spot.table)), Flow(tree, place.solved.strategy)
    game.refresh(flow)
    backward = game.gains(game.appraise(flow), np.array([*place.children.values()]))
    forward = np.array([*price.by_class.values()])
    assert np.median(np.abs(backward - backward[0] - forward)) <= 0.001 * stack_value(spot)
    assert price.converged


@each_spot
def test_each_options_parts_add_up(spot):
    price = price_decision(spot)
    for option, choice in price.choices.items():
        assert choice.chances.min() > -1e-6
        assert choice.chances.sum(axis=0) == pytest.approx(1, abs=1e-4)
        assert choice.valuation.total.sum(axis=1) == pytest.approx(spot.pool)
        parts = sum(reply.chance * reply.value for reply in choice.replies)
        parts += choice.everyone_folds * (choice.uncalled_value or 0)
        assert parts == pytest.approx(choice.value)
        assert price.options[option]["A9s"] == pytest.approx(price.gains[option], abs=1e-4)
    assert price.gains[price.best] == max(price.gains.values())


@pytest.mark.parametrize(
    "row", known("real-table")["reshove"]["gains"], ids=lambda row: row["hand"]
)
def test_a_shove_over_a_raise_is_exact(row):
    spot = known("real-table")["reshove"]["spot"] | {"hand": row["hand"]}
    # The known figures count no folded cards, so the small blind folds every hand alike.
    spot["ranges"].append({"seat": 1, "range": "random:0.5"})
    price = price_decision(Spot.from_dict(spot))
    assert price.gain == pytest.approx(row["gain"], abs=0.0001)
    assert 1 - price.all_in.everyone_folds == pytest.approx(row["called"], abs=0.0001)


@pytest.mark.parametrize("hand", ["AKo", "33"])
def test_a_raiser_who_always_calls_comes_in_once_whatever_the_hero_holds(hand):
    actions = [{"seat": 0, "to": 2000, "range": "19%"}, *all_ins(1)]
    spot = table(40000, 3000, 25000, 3000, hero=3, actions=actions, hand=hand)
    price = price_decision(replace(spot, ranges=(Held(0, "random", (1, 3)),)))
    assert [reply.chance for reply in price.all_in.replies] == [pytest.approx(1, abs=2 * TRACE)]


def test_each_flip_is_the_smallest_step_that_turns_the_decision():
    price = price_call(example.SPOT)
    flips = list(find_flips(price))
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
        assert [price.at(trial).best for trial in trials] == ["all in", "fold"]


def test_bubble_factors_between_equal_stacks_follow_from_the_prizes():
    factors = bubble_factors(Spot.from_dict(known("poker")["four_equal_stacks"]["spot"]))
    assert factors[0] == [None, *[pytest.approx(25 / (38 + 1 / 3 - 25))] * 3]
