from dataclasses import replace

import pytest

from games.bubble.explain.causes import Cause
from games.bubble.explain.grids import RangeGrid
from games.bubble.explain.scene import Scene
from games.poker import Spot, price_decision
from games.poker.pricing.flips import with_seat
from games.poker.solver.tree import frequencies_in
from games.poker.tournament.spot import Seat
from tests.bubble.playing import seeded_question


def cause_at(stacks, **rest):
    data = {"blinds": [500, 1000], "seats": [{"stack": 1000 * each} for each in stacks]}
    spot = Spot.from_dict(data | {"payouts": [50, 30, 20]} | rest).at_a_real_table()
    return Cause(Scene(spot), price_decision(spot))


def test_it_names_who_covers_and_the_stack_that_is_waiting():
    cause = cause_at([3, 25, 12, 12], shover=1, hero=3, hand="AJo", range="random")
    points = 100 * (cause.price.required["icm"] - cause.price.required["chips"])
    assert cause.sentence.startswith("BTN covers you and a 3 BB stack is waiting, so you need")
    assert float(cause.sentence.split()[13]) == pytest.approx(points, abs=1.5)
    assert "waiting" not in cause_at([12, 25, 12, 12], shover=1, hero=3, hand="A5o").sentence


def test_a_weak_hand_that_shoves_because_nobody_dares_call_is_not_called_strong():
    cause = cause_at([3, 12, 30, 12], hero=2, hand="J4o")
    assert (cause.price.goes_all_in, cause.name) == (True, "steal")


@pytest.mark.parametrize(
    ("text", "brief"),
    [
        ("88+, AKs", "88+ and AKs"),
        ("random", "any two cards"),
        ("55+, A7s+, KTs+, ATo+, KQo", "12% of hands, down to 55, KTs and KQo"),
    ],
)
def test_the_edge_of_a_range_is_brief(text, brief):
    assert RangeGrid(frequencies_in(text)).in_brief == brief


def gain_without(dealt, **changes):
    return price_decision(replace(dealt.spot, **changes), dealt.profile).gain


@pytest.mark.slow
def test_the_cause_is_most_of_the_gain_or_the_answer_changes_without_it():
    """Each cause is taken away from the table itself, which is then priced again."""
    seen = set()
    for dealt in map(seeded_question, range(64)):
        spot, price = dealt.spot, price_decision(dealt.spot, dealt.profile)
        cause = Cause(Scene(spot, profile=dealt.profile), price)
        no_bounties = {
            key: tuple(Seat(seat.stack) for seat in getattr(spot, key))
            for key in ("seats", "other_tables")
        }
        in_prizes = gain_without(dealt, **no_bounties)
        in_chips = gain_without(dealt, **no_bounties, payouts=(spot.chips,))
        if_called = price.gain - price.everyone_folds * (price.uncalled_value - price.fold_value)
        is_true = {
            "steal": if_called < price.gain / 2,
            "knockout": in_prizes < price.gain / 2 and cause.knockouts > 0,
            "later bounties": in_prizes < price.gain / 2,
            "strong": in_chips > 0 and in_prizes >= price.gain / 2,
            "prizes": in_prizes >= price.gain / 2 and cause.chips < in_prizes / 2,
            "risk": in_chips > 0 or cause.chips > in_prizes / 2,
            "weak": in_chips < 0,
        }
        assert is_true[cause.name], (cause.name, spot)
        if cause.name == "risk" and cause.waiting:
            deeper = with_seat(spot, cause.waiting.number - 1, "stack", spot.seats[spot.hero].stack)
            assert gain_without(dealt, seats=deeper.seats) > price.gain
        assert "None" not in cause.sentence
        # The sentence follows a grade that may be about folding, where "it" would mislead.
        assert not cause.sentence.startswith("It ")
        seen.add(cause.name)
    assert seen >= {"steal", "knockout", "strong", "risk", "weak"}
