from dataclasses import replace

import pytest

from games.poker import price_decision
from games.poker.cards.deck import CLASS_INDEX, CLASS_SHARES
from games.poker.pricing.widths import WIDER, flipping_width, with_width
from games.poker.solver.tree import frequencies_in
from games.poker.tournament.assumptions import Entry, assumed_range, resized
from games.poker.tournament.betting import Action
from tests.poker.solver.test_real_table import table


def share(frequencies):
    return (frequencies > 0) @ CLASS_SHARES


@pytest.mark.parametrize(
    ("stack", "seat", "entry", "width"),
    [
        (30_000, 0, Entry.RAISE, 0.16),
        (30_000, 6, Entry.RAISE, 0.42),
        (20_000, 6, Entry.RAISE, 0.36),
        (10_000, 6, Entry.RAISE, 0.29),
        (30_000, 7, Entry.LIMP, 0.65),
        (30_000, 8, Entry.CALL, 0.45),
    ],
)
def test_a_default_goes_by_position_depth_and_action(stack, seat, entry, width):
    assumed = frequencies_in(assumed_range(table(*[stack] * 9), seat, entry))
    assert share(assumed) == pytest.approx(width, abs=0.006)
    assert assumed[CLASS_INDEX["AA"]] == (1 if entry == Entry.RAISE else 0.5)


def test_a_wider_range_keeps_its_hands_and_a_tighter_one_adds_none():
    typed = frequencies_in("22+, 72o, A2s+, K9o:0.5")
    assert (resized(typed, 2) >= typed).all()
    assert (resized(typed, 0.5) <= typed).all()
    assert share(resized(typed, 2)) == pytest.approx(2 * share(typed), abs=0.006)


def test_the_width_that_is_named_is_the_first_to_turn_the_answer():
    raised = replace(
        table(30_000, 12_000, 16_000, hero=2, hand="K9s"),
        actions=(Action(0, to=2000, range="20%"),),
    )
    price = price_decision(raised)
    factor = flipping_width(price)
    shoves = [price_decision(with_width(raised, each)).goes_all_in for each in WIDER]
    assert (price.goes_all_in, factor) == (False, WIDER[shoves.index(True)])
    assert flipping_width(price_decision(replace(raised, hand="AA"))) is None
