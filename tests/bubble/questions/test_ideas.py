"""Each chapter's questions are priced again here, at a table with the chapter's idea taken away."""

from dataclasses import replace

import pytest

from games.bubble.questions import grading, ideas
from games.poker import look_ahead, price_decision
from games.poker.tournament.spot import Seat
from tests.bubble.playing import seeded_draws


def gain_at(spot, **changes):
    """A caller still faces the range that was on show."""
    other = replace(spot, **changes)
    return (price_decision(spot).at(other) if spot.actions else price_decision(other)).gain


def with_stacks(spot, stacks):
    seats = (replace(seat, stack=stacks.get(at, seat.stack)) for at, seat in enumerate(spot.seats))
    return gain_at(spot, seats=tuple(seats))


def at_another_depth(spot, goes_in):
    return with_stacks(spot, dict.fromkeys(range(3), 30_000 if goes_in else 2500))


def without_fold_equity(spot, goes_in):
    if not goes_in:
        return gain_at(spot, hero=2)
    price = price_decision(spot)
    return sum(each.chance * (each.value - price.passive.value) for each in price.all_in.replies)


def with_stacks_swapped(spot, goes_in):
    hero, rival = spot.hero, spot.actions[-1].seat
    return with_stacks(spot, {hero: spot.seats[rival].stack, rival: spot.seats[hero].stack})


def with_another_bystander(spot, goes_in):
    shortest = min(spot.betting.folded, key=lambda seat: spot.seats[seat].stack)
    return with_stacks(spot, {shortest: 2000 if goes_in else 12_000})


def with_no_ticket_at_stake(spot, goes_in):
    assert not grading.covers(spot)
    if goes_in:
        return with_stacks(spot, {spot.hero: 15_000})
    return gain_at(spot, payouts=(90, 55, 35, 20))


WITHOUT = {
    "price": at_another_depth,
    "shoving": without_fold_equity,
    "money": lambda spot, _: gain_at(spot, payouts=(100,)),
    "covering": with_stacks_swapped,
    "waiting": with_another_bystander,
    "satellites": with_no_ticket_at_stake,
    "bounties": lambda spot, _: gain_at(spot, seats=tuple(Seat(each.stack) for each in spot.seats)),
    "blinds": lambda spot, _: price_decision(spot).gain,
}


@pytest.mark.slow
@pytest.mark.parametrize("slug", ideas.IDEAS)
def test_its_idea_decides_each_of_its_questions_and_both_answers_come_up(slug):
    answers = set()
    for seed in range(6):
        dealt = ideas.deal_question(seeded_draws(seed), slug)
        goes_in = dealt.verdict.best != "fold"
        assert (look_ahead(dealt.spot).gain > 0) == goes_in
        assert (WITHOUT[slug](dealt.spot, goes_in) > 0) != goes_in
        assert dealt.verdict.misses
        assert bool(dealt.verdict.doubts) == (slug not in ("price", "shoving", "blinds"))
        answers.add(goes_in)
    assert answers == {True, False}
