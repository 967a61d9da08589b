from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import count

import numpy as np

from games.bubble.questions import formats, grading, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.doubts import looks_ahead
from games.bubble.questions.filters import NORMAL, Filters
from games.bubble.questions.generator import deal_question, draw_side, is_sound, pose
from games.fair.draws import Draws
from games.poker import price_decision
from games.poker.cards.deck import CLASSES
from games.poker.pricing.flips import with_seat
from games.poker.tournament.assumptions import Entry, assumed_range
from games.poker.tournament.betting import Action
from games.poker.tournament.spot import BOUNTY_MODELS, WHOLE_POOL


def seeded_draws(seed):
    return Draws(sha256(str(seed).encode()).hexdigest(), "salt", 1)


def seeded_filters(seed):
    """Goes through every format that is dealt, with one bounty model and then the other."""
    turn, place = divmod(seed, len(formats.TOURNAMENTS))
    return Filters(format=list(formats.TOURNAMENTS)[place], bounty_model=BOUNTY_MODELS[turn % 2])


@cache
def seeded_question(seed):
    return deal_question(seeded_draws(seed), seeded_filters(seed))


def small_draws(seed):
    """Draws and filters whose first table has everyone left at it, and six seats at most."""
    filters = Filters(("sng6", "sng9", "pko", "knockout", "satellite", "pko-final")[seed % 6])
    for draws in map(seeded_draws, count(seed, 1002)):
        chooser = Chooser(draws)
        draw_side(chooser)
        if looks_ahead(formats.deal_table(chooser, filters.format, WHOLE_POOL)):
            yield draws, filters


def small_question(seed):
    dealt = (deal_question(*each) for each in small_draws(seed))
    return next(each for each in dealt if looks_ahead(each.spot))


def simplified_tables(seed):
    """The quiz's tables in the simplified model, where every seat can raise."""
    filters, chooser = seeded_filters(seed), Chooser(seeded_draws(seed))
    while True:
        table = formats.deal_table(chooser, filters.format, filters.bounty_model)
        if min(seat.stack for seat in table.seats) >= 3 * table.big_blind:
            yield table


def simplified_question(seed):
    chooser, tables = Chooser(seeded_draws(seed)), simplified_tables(seed)
    side = draw_side(chooser)
    while True:
        spots = list(filter(seating.is_short, seating.real_choices(next(tables))))
        if dealt := pose(chooser, "any", spots, NORMAL, side):
            return dealt


def seeded_reshove(seed):
    return deal_question(seeded_draws(seed), replace(seeded_filters(seed), kind="reshove")).spot


def after_a_small_bet(seed):
    """A re-shove question, or its table with limps, or with the raiser facing that re-shove."""
    spot = seeded_reshove(seed)
    (raised,), variant = spot.actions, spot
    if seed % 3 == 1:
        shove = Action(spot.hero, all_in=True)
        variant = replace(spot, hero=raised.seat, actions=(raised, shove))
    if seed % 3 == 2 and spot.positions[spot.hero] != "BB":
        behind = [seat for seat in range(raised.seat + 1, spot.hero) if can_limp(spot, seat)]
        limps = (
            Action(seat, to=spot.big_blind, range=assumed_range(spot, seat, Entry.LIMP))
            for seat in (raised.seat, *behind[:1])
        )
        variant = replace(spot, actions=tuple(limps))
    return variant if is_sound(variant) else spot


def can_limp(spot, seat):
    return spot.seats[seat].stack > 3 * spot.big_blind


def with_the_raiser_behind(seed, depths=()):
    """A raise, a shove, and the hero to call. `depths` are new stacks for the last two."""
    for each in count(seed, 1001):
        spot = seeded_reshove(each)
        (raised,), last = spot.actions, len(spot.seats) - 1
        shover, hero = (spot.hero, spot.hero + 1) if spot.hero < last else (last - 1, last)
        for seat, depth in zip((shover, hero), depths, strict=False):
            spot = with_seat(spot, seat, "stack", depth * spot.big_blind)
        spot = replace(spot, hero=hero, actions=(raised, Action(shover, all_in=True)))
        is_a_shove = shover != raised.seat and spot.seats[shover].stack >= 3 * spot.big_blind
        if is_a_shove and is_sound(spot):
            return with_the_closest_graded_hand(spot)
    raise AssertionError


def with_a_short_shove_and_the_raiser_behind(seed):
    """The shover has three to five big blinds, and half the time so has the hero."""
    return with_the_raiser_behind(seed, [3 + seed % 3] * (1 + seed // 3 % 2))


def with_the_closest_graded_hand(spot):
    """Just outside the either-way band, an error is likeliest to give a wrong grade."""
    shares = np.abs(price_decision(spot).gains) / grading.stack_value(spot)
    closest = np.where(shares > grading.either_way_in(spot), shares, np.inf).argmin()
    return replace(spot, hand=CLASSES[closest])


def answers_to(question):
    """The right answer, and the wrong one."""
    return [question.kind, "fold"] if question.gain > 0 else ["fold", question.kind]


def answer_one(guest, *, misses, **filters):
    assert guest.deal(**filters).status_code == 303
    question = guest.last_round().question
    guest.answer(answers_to(question)[misses])
    return question
