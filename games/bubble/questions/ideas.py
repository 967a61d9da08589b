"""Deals the course's questions. In each, the answer would be the other one without one idea."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from games.bubble.questions import doubts, formats, generator, grading, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import kind_of
from games.bubble.questions.grading import CALL, SHOVE
from games.fair.draws import Draws
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASSES, Floats
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.flips import rival_of, with_seat
from games.poker.pricing.price import Price
from games.poker.solver.tree import NOBODY
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.spot import Seat, Spot
from games.text import InputError

BIG_BLIND = 1000
WINNER_TAKES_ALL, BUBBLE, TICKETS = (100,), (50, 30, 20), (50, 50, 50, 50)
MOST_TABLES, CLEAREST_HANDS = 8, 5
# Only so short a stack, in big blinds, is asked about the coming blinds.
VERY_SHORT = 5
# Twice the either-way band, so that the model's own error does not turn an answer round.
CLEAR_MARGIN = 2 * grading.EITHER_WAY


def table_of(depths: list[float], payouts: tuple[float, ...], bounties: list[int]) -> Spot:
    seats = (
        Seat(depth * BIG_BLIND, bounty)
        for depth, bounty in zip(depths, bounties or [0] * len(depths), strict=True)
    )
    blinds = (BIG_BLIND // 2, BIG_BLIND)
    return Spot(blinds=blinds, seats=tuple(seats), payouts=payouts, all_in_or_fold=True)


def gains_at(other: Spot, price: Price) -> Floats:
    """At another table. A caller faces the range on show, and a shover is answered afresh."""
    return (price.at(other) if other.actions else price_decision(other)).by_class[ALL_IN]


# Each of these gives every hand's gain with one idea taken away. `side` is 1 where the question's
# answer is to be all in, and -1 where it is to be fold.


def at_another_price(price: Price, side: int) -> Floats:
    depth = 30 if side > 0 else 2.5
    seats = (Seat(depth * BIG_BLIND),) * len(price.spot.seats)
    return gains_at(replace(price.spot, seats=seats), price)


def without_fold_equity(price: Price, side: int) -> Floats:
    """For a shove, what it makes only when it is called. For a fold, with just one seat behind."""
    if side < 0:
        return gains_at(replace(price.spot, hero=len(price.spot.seats) - 2), price)
    shove, fold = price.all_in, price.passive
    assert shove.uncalled_value is not None
    pot = shove.uncalled_value - fold.by_class(fold.values)
    everyone_folds = shove.by_class((shove.next_in == NOBODY).astype(float))
    gains: Floats = price.by_class[ALL_IN] - (everyone_folds * pot)[:-1]
    return gains


def in_chips(price: Price, side: int) -> Floats:
    return gains_at(replace(price.spot, payouts=WINNER_TAKES_ALL), price)


def with_stacks_swapped(price: Price, side: int) -> Floats:
    spot, hero, rival = price.spot, price.hero, rival_of(price.spot)
    swapped = with_seat(spot, hero, "stack", spot.seats[rival].stack)
    return gains_at(with_seat(swapped, rival, "stack", spot.seats[hero].stack), price)


def with_another_bystander(price: Price, side: int) -> Floats:
    """The shortest stack outside the hand is made very short for a call, and deep for a fold."""
    seats = price.spot.seats
    bystander = min(price.spot.betting.folded, key=lambda seat: seats[seat].stack, default=None)
    if bystander is None:
        return price.by_class[ALL_IN]
    depth = 2 if side > 0 else 12
    return gains_at(with_seat(price.spot, bystander, "stack", depth * BIG_BLIND), price)


def with_no_ticket_at_stake(price: Price, side: int) -> Floats:
    """A fold is set against ordinary prizes, and a call against having a safe stack."""
    if side > 0:
        return gains_at(with_seat(price.spot, price.hero, "stack", 15 * BIG_BLIND), price)
    return gains_at(replace(price.spot, payouts=(90, 55, 35, 20)), price)


def with_no_bounties(price: Price, side: int) -> Floats:
    seats = tuple(Seat(seat.stack) for seat in price.spot.seats)
    return gains_at(replace(price.spot, seats=seats), price)


@dataclass(frozen=True)
class Idea:
    # A stack in big blinds is drawn from each span, and they are seated in any order.
    spans: list[tuple[int, int]]
    payouts: tuple[float, ...]
    # None for the coming blinds, which this hand's own price already leaves out.
    without: Callable[[Price, int], Floats] | None
    # The decisions that are asked where the answer is all in, and where it is fold.
    to_go_all_in: tuple[str, ...]
    to_fold: tuple[str, ...]
    bounties: tuple[int, ...] = ()


CALLS, SHOVES, EITHER = (CALL,), (SHOVE,), (CALL, SHOVE)
IDEAS = {
    "price": Idea([(3, 6), (8, 15), (8, 15)], WINNER_TAKES_ALL, at_another_price, CALLS, CALLS),
    "shoving": Idea([(9, 14)] * 4, WINNER_TAKES_ALL, without_fold_equity, SHOVES, SHOVES),
    "money": Idea([(15, 20), *[(8, 14)] * 3], BUBBLE, in_chips, SHOVES, EITHER),
    "covering": Idea([(22, 30), *[(7, 12)] * 3], BUBBLE, with_stacks_swapped, CALLS, CALLS),
    "waiting": Idea(
        [(18, 26), (9, 14), (9, 14), (2, 9)], BUBBLE, with_another_bystander, CALLS, CALLS
    ),
    "satellites": Idea(
        [(16, 24), *[(8, 16)] * 3, (3, 5)], TICKETS, with_no_ticket_at_stake, CALLS, CALLS
    ),
    "bounties": Idea(
        [(16, 24), *[(5, 14)] * 3], BUBBLE, with_no_bounties, CALLS, EITHER, (20, 40, 60)
    ),
    "blinds": Idea([(2, 4), (2, 5), (9, 16), (9, 16)], BUBBLE, None, SHOVES, SHOVES),
}


def is_taught(name: str, spot: Spot, side: int) -> bool:
    """Whether the hero is in the position that the chapter's text is about."""
    if name in ("money", "bounties"):
        return side < 0 or grading.covers(spot)
    if name == "waiting":
        return spot.seats[spot.decision.seat].stack > min(seat.stack for seat in spot.seats)
    return name != "satellites" or not grading.covers(spot)


def deal_table(chooser: Chooser, idea: Idea) -> Spot:
    drawn = [low + chooser.index("stack", 2 * (high - low) + 1) / 2 for low, high in idea.spans]
    depths = [drawn.pop(chooser.index("seat", len(drawn))) for _ in idea.spans]
    bounties = [chooser.choose("bounty", idea.bounties) for _ in depths if idea.bounties]
    return table_of(depths, idea.payouts, bounties)


def verdict_in(name: str, price: Price) -> grading.Verdict:
    """A chapter's grade, which is the same when it is first asked and in review."""
    if IDEAS[name].payouts == WINNER_TAKES_ALL:
        # With one prize the hand is priced in chips, and the next hands cast no doubt on that.
        return grading.verdict_of(price)
    verdict = grading.verdict_of(price, doubts.doubts_about(price))
    if IDEAS[name].without:
        return verdict
    return replace(verdict, gains=verdict.doubts[doubts.NEXT_HANDS][0], doubts={})


def clearest_hands(idea: Idea, price: Price, side: int) -> list[str]:
    least, gains = CLEAR_MARGIN * grading.stack_value(price.spot), price.by_class[ALL_IN]
    # By how much each hand has the wanted answer, and would have the other without the idea.
    margins = -side * gains
    if idea.without:
        margins = np.minimum(side * gains, -side * idea.without(price, side))
    if not (margins > least).any():
        return []
    ahead, errors = (each[ALL_IN][:-1] for each in gains_ahead(price))
    margins = np.minimum(margins, side * ahead - 2 * errors)
    clearest = np.argsort(-margins, kind="stable")[:CLEAREST_HANDS]
    return [CLASSES[index] for index in clearest if margins[index] > least]


def pose(chooser: Chooser, name: str, spot: Spot, side: int) -> generator.Problem | None:
    idea = IDEAS[name]
    if not idea.without and spot.seats[spot.decision.seat].stack > VERY_SHORT * BIG_BLIND:
        return None
    # The gains of all 169 classes come with the price of any one.
    price = price_decision(replace(spot, hand="72o"))
    if not (hands := clearest_hands(idea, price, side)):
        return None
    hand, cards = generator.draw_cards(chooser, hands)
    asked = replace(spot, hand=hand)
    return generator.Problem(
        spot=asked,
        format=formats.COURSE + name,
        range_style=generator.EQUILIBRIUM,
        cards=cards,
        verdict=verdict_in(name, price_decision(asked)),
        draws=chooser.record,
    )


def questions_with_answer(chooser: Chooser, name: str, side: int) -> Iterator[generator.Problem]:
    idea = IDEAS[name]
    kinds = idea.to_go_all_in if side > 0 else idea.to_fold
    for _ in range(MOST_TABLES):
        decisions = seating.real_choices(deal_table(chooser, idea))
        spots = [
            each for each in decisions if kind_of(each) in kinds and is_taught(name, each, side)
        ]
        if not spots:
            continue
        first = chooser.index("first decision tried", len(spots))
        for spot in filter(seating.is_plausible, spots[first:] + spots[:first]):
            if problem := pose(chooser, name, spot, side):
                yield problem


def deal_question(draws: Draws, name: str) -> generator.Problem:
    """If no table gives the answer that was drawn, the other one will do."""
    chooser = Chooser(draws)
    drawn = 1 if chooser.choose("side of the edge", ["all in", "fold"]) == "all in" else -1
    for side in (drawn, -drawn):
        if problem := next(questions_with_answer(chooser, name, side), None):
            return problem
    raise InputError("No table gave a clear question. Change your salt, and deal again.")
