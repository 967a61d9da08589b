"""The tables of the course's questions. At each, one chapter's idea decides the answer.

A chapter asks one kind of question, and has a case for each answer. In the chapter on the bubble,
the fold is dealt with three prizes, and would be a call if the winner took all. The call is dealt
with one prize, and would be a fold on the bubble.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from games.bubble.questions.filters import RESHOVE
from games.decisions import grading
from games.decisions.grading import CALL, FOLD, RAISE, SHOVE
from games.poker.cards.deck import Floats
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.decisions import price_decision
from games.poker.pricing.flips import rival_of, with_seat
from games.poker.pricing.price import Price
from games.poker.solver.tree import NOBODY
from games.poker.tournament.betting import ALL_IN
from games.poker.tournament.spot import Seat, Spot

Span = tuple[float, float]

BIG_BLIND = 1000
WINNER_TAKES_ALL, BUBBLE, TICKETS = (100,), (50, 30, 20), (50, 50, 50, 50)
SMALL_BOUNTY, LARGE_BOUNTY = 5, 60
# In big blinds. Only one stack at a table is big, so that no more than ten are ever at stake.
TINY, SHORT, MIDDLING, BIG = (1.5, 2.5), (3, 5), (7, 10), (18, 26)


def table_of(depths: list[float], payouts: tuple[float, ...], bounties: list[int]) -> Spot:
    seats = (
        Seat(depth * BIG_BLIND, bounty)
        for depth, bounty in zip(depths, bounties or [0] * len(depths), strict=True)
    )
    blinds = (BIG_BLIND // 2, BIG_BLIND)
    return Spot(blinds=blinds, seats=tuple(seats), payouts=payouts, all_in_or_fold=True)


def with_raises(table: Spot) -> Spot:
    return replace(table, all_in_or_fold=False, big_blind_ante=BIG_BLIND)


def depth_of(spot: Spot, seat: int) -> float:
    return spot.seats[seat].stack / BIG_BLIND


# Each of these gives every hand's gain from going all in, with one thing changed.


def gains_at(other: Spot, price: Price) -> Floats:
    """At another table. A caller faces the range on show, and a shover is answered afresh."""
    return (price.at(other) if other.actions else price_decision(other)).by_class[ALL_IN]


def at_depth(depth: float, price: Price) -> Floats:
    seats = (Seat(depth * BIG_BLIND),) * len(price.spot.seats)
    return gains_at(replace(price.spot, seats=seats), price)


def without_fold_equity(price: Price) -> Floats:
    shove, fold = price.all_in, price.passive
    assert shove.uncalled_value is not None
    pot = shove.uncalled_value - fold.by_class(fold.values)
    everyone_folds = shove.by_class((shove.next_in == NOBODY).astype(float))
    gains: Floats = price.by_class[ALL_IN] - (everyone_folds * pot)[:-1]
    return gains


def from_the_small_blind(price: Price) -> Floats:
    return gains_at(replace(price.spot, hero=len(price.spot.seats) - 2), price)


def with_prizes(payouts: tuple[float, ...], price: Price) -> Floats:
    return gains_at(replace(price.spot, payouts=payouts), price)


def with_stacks_swapped(price: Price) -> Floats:
    spot, hero, rival = price.spot, price.hero, rival_of(price.spot)
    swapped = with_seat(spot, hero, "stack", spot.seats[rival].stack)
    return gains_at(with_seat(swapped, rival, "stack", spot.seats[hero].stack), price)


def with_shortest_bystander_at(depth: float, price: Price) -> Floats:
    bystander = min(price.spot.betting.folded, key=partial(depth_of, price.spot))
    return gains_at(with_seat(price.spot, bystander, "stack", depth * BIG_BLIND), price)


def with_a_safe_stack(price: Price) -> Floats:
    return gains_at(with_seat(price.spot, price.hero, "stack", 10 * BIG_BLIND), price)


def with_shovers_bounty(bounty: int, price: Price) -> Floats:
    return gains_at(with_seat(price.spot, rival_of(price.spot), "bounty", bounty), price)


def by_pot_odds(price: Price) -> Floats:
    """As if nobody behind could join in."""
    assert isinstance(price, CallPrice)
    wins, ties, _losses = price.results
    chips = price.all_in.by_class(wins + ties / 2)[:-1] * price.final_pot - price.call
    return chips * price.spot.pool / price.spot.chips


def by_this_hand_alone(price: Price) -> Floats:
    return price.by_class[ALL_IN]


# Each of these says whether the hero is where a chapter's text has them.


def anywhere(spot: Spot) -> bool:
    return True


def is_covered(spot: Spot) -> bool:
    return not grading.covers(spot)


def is_big_blind(spot: Spot) -> bool:
    return spot.decision.seat == len(spot.seats) - 1


def has_stack(span: Span, spot: Spot) -> bool:
    return span[0] <= depth_of(spot, spot.decision.seat) <= span[1]


def is_behind_a_bystander(spot: Spot) -> bool:
    return bool(spot.betting.folded) and has_stack(MIDDLING, spot)


def is_before_the_blinds(spot: Spot) -> bool:
    return spot.decision.seat < len(spot.seats) - 2


def is_safe_and_covered(spot: Spot) -> bool:
    return has_stack(MIDDLING, spot) and is_covered(spot)


def is_next_short_stack_to_post(spot: Spot) -> bool:
    """The big blind reaches the seats in their order of acting."""
    earlier = range(spot.decision.seat)
    return has_stack(SHORT, spot) and all(depth_of(spot, seat) > SHORT[1] for seat in earlier)


def could_win(bounty: int, spot: Spot) -> bool:
    return grading.covers(spot) and spot.seats[rival_of(spot)].bounty == bounty


@dataclass(frozen=True)
class Case:
    """A kind of question that has one answer."""

    kind: str
    answer: str
    # A stack in big blinds is drawn from each span, and they are seated in any order.
    spans: Sequence[Span]
    payouts: tuple[float, ...]
    # Where the answer would be the other one.
    otherwise: Callable[[Price], Floats] | None = None
    fits: Callable[[Spot], bool] = anywhere
    bounties: tuple[int, ...] = ()
    # Spans for the first seats, which are not shuffled with the rest.
    first_to_act: tuple[Span, ...] = ()
    # The gain of going all in by the chapter's own sum, which has to give the same answer.
    by_the_rule: Callable[[Price], Floats] | None = None


def both_ways(*cases: Case) -> list[Case]:
    """Five are dealt of these six, so either answer is right two or three times."""
    return 3 * [*cases]


calling, folding = partial(Case, CALL, CALL), partial(Case, CALL, FOLD)
shoving, not_shoving = partial(Case, SHOVE, SHOVE), partial(Case, SHOVE, FOLD)
THREE_LEFT, FOUR_LEFT = [MIDDLING, MIDDLING, SHORT], [BIG, MIDDLING, MIDDLING, MIDDLING]
SATELLITE, BOUNTIES = [BIG, MIDDLING, MIDDLING, SHORT, TINY], (SMALL_BOUNTY, LARGE_BOUNTY)
DEEP = [(20, 25)] * 5
BLINDS, DEEPER = "blinds", "deeper"

IDEAS: dict[str, list[Case]] = {
    "price": both_ways(
        calling(THREE_LEFT, WINNER_TAKES_ALL, partial(at_depth, 30), by_the_rule=by_pot_odds),
        folding(THREE_LEFT, WINNER_TAKES_ALL, partial(at_depth, 2.5), by_the_rule=by_pot_odds),
    ),
    "shoving": both_ways(
        shoving([MIDDLING] * 5, WINNER_TAKES_ALL, without_fold_equity),
        not_shoving([MIDDLING] * 5, WINNER_TAKES_ALL, from_the_small_blind),
    ),
    "money": both_ways(
        calling(FOUR_LEFT, WINNER_TAKES_ALL, partial(with_prizes, BUBBLE), is_covered),
        folding(FOUR_LEFT, BUBBLE, partial(with_prizes, WINNER_TAKES_ALL), is_covered),
    ),
    "covering": both_ways(
        calling(FOUR_LEFT, BUBBLE, with_stacks_swapped),
        folding(FOUR_LEFT, BUBBLE, with_stacks_swapped),
    ),
    "waiting": both_ways(
        calling(FOUR_LEFT, BUBBLE, partial(with_shortest_bystander_at, 2), is_behind_a_bystander),
        folding(
            [BIG, MIDDLING, MIDDLING, TINY],
            BUBBLE,
            partial(with_shortest_bystander_at, 10),
            is_behind_a_bystander,
        ),
    ),
    "satellites": both_ways(
        calling(SATELLITE, TICKETS, with_a_safe_stack, is_covered),
        folding(SATELLITE, TICKETS, partial(with_prizes, (90, 55, 35, 20)), is_safe_and_covered),
    ),
    "bounties": both_ways(
        calling(
            FOUR_LEFT,
            BUBBLE,
            partial(with_shovers_bounty, SMALL_BOUNTY),
            partial(could_win, LARGE_BOUNTY),
            BOUNTIES,
        ),
        folding(
            FOUR_LEFT,
            BUBBLE,
            partial(with_shovers_bounty, LARGE_BOUNTY),
            partial(could_win, SMALL_BOUNTY),
            BOUNTIES,
        ),
    ),
    BLINDS: both_ways(
        shoving(
            [SHORT, SHORT, MIDDLING, MIDDLING],
            BUBBLE,
            by_this_hand_alone,
            is_next_short_stack_to_post,
        ),
        not_shoving(
            [SHORT, MIDDLING, BIG],
            BUBBLE,
            by_this_hand_alone,
            partial(has_stack, SHORT),
            first_to_act=(TINY,),
        ),
    ),
    # All five are dealt. Any one answer to each kind of question misses one of each kind.
    DEEPER: [
        Case(SHOVE, RAISE, DEEP, WINNER_TAKES_ALL, fits=is_before_the_blinds),
        Case(SHOVE, FOLD, DEEP, WINNER_TAKES_ALL, fits=is_before_the_blinds),
        *[Case(RESHOVE, CALL, DEEP, WINNER_TAKES_ALL, fits=is_big_blind)] * 2,
        Case(RESHOVE, SHOVE, DEEP, WINNER_TAKES_ALL, fits=is_big_blind),
    ],
}
