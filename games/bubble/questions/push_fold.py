"""The decisions at a table that is all in or fold, for the course and for whole ranges."""

from dataclasses import replace
from itertools import combinations
from math import prod

from games.poker.cards.deck import CLASS_SHARES
from games.poker.pricing.price import Price
from games.poker.solver.start import Source
from games.poker.tournament.betting import FOLD, Action
from games.poker.tournament.spot import Spot

# One time in twenty, with room for the card removal that the product of the folds leaves out.
RAREST_FOLDS = 0.06
# Any hand will do where only the gains by class are wanted.
ANY_HAND = "72o"


def decisions_at(table: Spot) -> list[Spot]:
    """First in, or facing one shove. There are none where the blinds leave a seat no choice."""
    posted, seats = table.betting, range(len(table.seats))
    if posted.posted_all_in or min(map(posted.whole_stack, seats)) <= table.big_blind:
        return []
    table = replace(table, hand=ANY_HAND)
    first_in = [replace(table, hero=hero) for hero in seats[:-1]]
    return first_in + [
        replace(table, hero=hero, actions=(Action(shover, all_in=True),))
        for shover, hero in combinations(seats, 2)
    ]


def is_sound(price: Price) -> bool:
    """Whether the solution can be relied on, and really leads to this decision."""
    folds = (step.frequencies @ CLASS_SHARES for step in price.steps if step.move.option == FOLD)
    is_solved = all(step.source == Source.SOLVED for step in price.steps)
    return price.converged and is_solved and bool(prod(folds) >= RAREST_FOLDS)
