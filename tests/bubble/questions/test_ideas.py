"""Each chapter's questions are priced again here, at a table with the chapter's idea taken away."""

from dataclasses import replace
from itertools import product

import pytest

from games.bubble.questions import fives, ideas
from games.bubble.questions.filters import kind_of
from games.decisions import grading
from games.decisions.explain.scene import Scene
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
        return gain_at(spot, hero=3)
    price = price_decision(spot)
    return sum(each.chance * (each.value - price.passive.value) for each in price.all_in.replies)


def with_stacks_swapped(spot, goes_in):
    hero, rival = spot.hero, spot.actions[-1].seat
    return with_stacks(spot, {hero: spot.seats[rival].stack, rival: spot.seats[hero].stack})


def with_another_bystander(spot, goes_in):
    shortest = min(spot.betting.folded, key=lambda seat: spot.seats[seat].stack)
    return with_stacks(spot, {shortest: 2000 if goes_in else 10_000})


def with_no_ticket_at_stake(spot, goes_in):
    assert not grading.covers(spot)
    if goes_in:
        return with_stacks(spot, {spot.hero: 10_000})
    return gain_at(spot, payouts=(90, 55, 35, 20))


def with_another_bounty(spot, goes_in):
    seats, shover = list(spot.seats), spot.actions[0].seat
    seats[shover] = Seat(seats[shover].stack, 5 if goes_in else 60)
    return gain_at(spot, seats=tuple(seats))


WITHOUT = {
    "price": at_another_depth,
    "shoving": without_fold_equity,
    "money": lambda spot, goes_in: gain_at(spot, payouts=(50, 30, 20) if goes_in else (100,)),
    "covering": with_stacks_swapped,
    "waiting": with_another_bystander,
    "satellites": with_no_ticket_at_stake,
    "bounties": with_another_bounty,
    "blinds": lambda spot, _: price_decision(spot).gain,
}


def five(slug, seed):
    dealt = []
    for turn in range(5):
        asked = [fives.Asked(each.spot, each.verdict.best) for each in dealt]
        dealt.append(fives.deal_question(seeded_draws(f"{slug} {seed} {turn}"), slug, asked))
    return dealt


def best_blind_score(slug, dealt):
    """Of every rule that goes only by the kind of question and by what its buttons say."""
    looks = [(kind_of(each.spot), *Scene(each.spot, chapter=slug).names.items()) for each in dealt]
    distinct = list(set(looks))
    scores = []
    for choices in product(*([answer for answer, _ in look[1:]] for look in distinct)):
        answers = [choices[distinct.index(look)] for look in looks]
        pairs = zip(dealt, answers, strict=True)
        scores.append(sum(not each.verdict.is_miss(answer) for each, answer in pairs))
    return max(scores)


def hold_to_its_idea(slug, question):
    spot, goes_in = question.spot, question.verdict.best != "fold"
    assert grading.effective_depth(spot, spot.hero, grading.rivals_of(spot)) <= 10
    assert (WITHOUT[slug](spot, goes_in) > 0) != goes_in
    if len(spot.payouts) > 1:
        assert (look_ahead(spot).gain > 0) == goes_in
    if slug == "price":
        price = price_decision(spot)
        assert (price.odds.equity > price.call / price.final_pot) == goes_in


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("slug", ideas.IDEAS)
def test_only_its_idea_passes_a_chapter(slug, seed):
    dealt = five(slug, seed)
    assert best_blind_score(slug, dealt) == 3
    assert len({each.spot.hand for each in dealt}) == 5
    assert len({each.spot.hero for each in dealt}) > 1
    if slug != "deeper":
        for question in dealt:
            hold_to_its_idea(slug, question)
