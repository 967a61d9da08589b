"""Seeded tables near the money, and the kinds of decision that are hardest to price."""

from dataclasses import replace
from random import Random

import numpy as np

from games.decisions import grading
from games.poker import Spot, price_decision
from games.poker.cards.deck import CLASSES
from games.poker.solver.lines import place_of
from games.poker.tournament.assumptions import Entry, assumed_range
from games.poker.tournament.betting import ALL_IN, Action
from games.poker.tournament.example import SPOT
from games.poker.tournament.outcomes import FOLDED
from games.poker.tournament.spot import Seat

BIG_BLIND = 1000


def table_of(random: Random, seats: int, *, tiny: int = 0, bounties: bool = False) -> Spot:
    """A bubble with stacks of 6 to 30 big blinds, of which `tiny` have two or less."""
    tenths = [random.randint(4, 20) for _ in range(tiny)]
    tenths += [random.randint(60, 300) for _ in range(seats - tiny)]
    random.shuffle(tenths)
    return Spot(
        blinds=(BIG_BLIND // 2, BIG_BLIND),
        ante=BIG_BLIND // 10,
        seats=tuple(Seat(100 * each, bounties * random.choice([20, 40, 80])) for each in tenths),
        payouts=SPOT.payouts[: seats - 1],
    )


def all_in_or_fold(random: Random) -> Spot:
    table = table_of(random, random.randint(4, 9), bounties=random.random() < 0.5)
    return replace(table, all_in_or_fold=True)


def with_depth(spot: Spot, seat: int, big_blinds: int) -> Spot:
    seats = list(spot.seats)
    seats[seat] = replace(seats[seat], stack=big_blinds * BIG_BLIND)
    return replace(spot, seats=tuple(seats))


def small_bet(table: Spot, seat: int, entry: Entry) -> Action:
    to = BIG_BLIND * (2 if entry == Entry.RAISE else 1)
    return Action(seat, to=to, range=assumed_range(table, seat, entry))


def with_the_closest_hand(spot: Spot, margin: float) -> Spot:
    """Just outside that share of the stack's value, an error is likeliest to turn the answer."""
    spot = replace(spot, hand="72o")
    shares = np.abs(price_decision(spot).by_class[ALL_IN]) / grading.stack_value(spot)
    is_possible = (shares > margin) & (place_of(spot).hands > 0)
    return replace(spot, hand=CLASSES[np.where(is_possible, shares, np.inf).argmin()])


def after_a_small_bet(seed: int) -> Spot:
    """A shove over a raise, the raiser's call of one, or a shove over two limps."""
    random = Random(seed)
    table = all_in_or_fold(random)
    first, second, third = sorted(random.sample(range(len(table.seats) - 1), 3))
    table = with_depth(table, first, random.randint(12, 30))
    raised = small_bet(table, first, Entry.RAISE)
    hero, *actions = [
        (third + 1, raised),
        (first, raised, Action(third, all_in=True)),
        (third, *(small_bet(table, seat, Entry.LIMP) for seat in (first, second))),
    ][seed % 3]
    return with_the_closest_hand(replace(table, hero=hero, actions=tuple(actions)), 0.006)


def with_the_raiser_behind(seed: int, depths: tuple[int, ...] = (), margin: float = 0.003) -> Spot:
    """A raise, a shove, and the hero to call. `depths` are new stacks for the last two."""
    random = Random(seed)
    table = all_in_or_fold(random)
    raiser, shover, hero = sorted(random.sample(range(len(table.seats)), 3))
    for seat, depth in zip((raiser, shover, hero), (random.randint(12, 30), *depths), strict=False):
        table = with_depth(table, seat, depth)
    actions = (small_bet(table, raiser, Entry.RAISE), Action(shover, all_in=True))
    return with_the_closest_hand(replace(table, hero=hero, actions=actions), margin)


def behind_a_short_shove(seed: int) -> Spot:
    """The shover has three to five big blinds, and half the time so has the hero."""
    depths = (3 + seed % 3,) * (1 + seed // 3 % 2)
    return with_the_raiser_behind(seed, depths, grading.EITHER_WAY_IF_WIDE)


def in_a_crowd(seed: int) -> Spot:
    """At a knockout table with tiny stacks, where going all in makes a pot of four or more at least
    a quarter of the time."""
    random = Random(seed)
    while True:
        table = table_of(random, random.randint(5, 7), tiny=random.randint(2, 3), bounties=True)
        seats = tuple(replace(seat, bounty=3 * seat.bounty) for seat in table.seats)
        spot = replace(table, seats=seats, all_in_or_fold=True, hand="72o")
        waiting = spot.betting.still_to_act[:-1]
        *shovers, hero = sorted(random.sample(waiting, min(random.randint(1, 3), len(waiting))))
        spot = replace(
            spot, hero=hero, actions=tuple(Action(each, all_in=True) for each in shovers)
        )
        if not spot.betting_after(()).owes(hero) or grading.is_assumed(
            price := price_decision(spot)
        ):
            continue
        players = (price.all_in.outcomes.strengths != FOLDED).sum(axis=1)
        if price.all_in.own @ (players > 3) >= 0.25:
            return with_the_closest_hand(spot, grading.either_way_in(price))
