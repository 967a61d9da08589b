"""Prices the worked hand as its source does: four endings, ICM, and no thought of folded cards."""

from typing import Any

import numpy as np
from django.utils.functional import cached_property

from games.decisions.explain.explanation import Explanation
from games.poker.cards.deck import CLASSES, Floats
from games.poker.cards.ranges import parse_range
from games.poker.equity import matchups
from games.poker.equity.showdown import showdown_odds
from games.poker.pricing.calling import CallPrice
from games.poker.pricing.choice import Choice
from games.poker.solver.tree import NOBODY
from games.poker.tournament.betting import ALL_IN, FOLD, Move
from games.poker.tournament.outcomes import EVERYTHING, FOLDED, Outcomes, value_outcomes
from games.poker.tournament.spot import Spot

# The strengths of the hero's hand and the shover's.
FOLDING, WIN_TIE_LOSE = [(FOLDED, 0)], [(1, 0), (0, 0), (0, 1)]


def showdown_chances(hand: str, shoved: str) -> Floats:
    """`[win | tie | lose, class]`, with the hero's own hand after the 169 classes."""
    wins, ties, deals = (matchups.class_against_holding() @ parse_range(shoved)).T
    own = showdown_odds(hand, shoved)
    by_class = np.array([wins, ties, deals - wins - ties]) / deals
    return np.column_stack([by_class, [own.win, own.tie, own.lose]])


def choice_of(spot: Spot, move: Move, endings: list[tuple[int, int]], chances: Any) -> Choice:
    """The chances stay in double precision, which the known figures need."""
    players = [move.seat, spot.actions[0].seat]
    strengths = np.full((len(endings), len(spot.seats)), FOLDED)
    strengths[:, players] = endings
    outcomes = Outcomes(np.where(strengths == FOLDED, spot.betting.bets, EVERYTHING), strengths)
    nobody_behind = np.full(len(endings), NOBODY)
    valuation = value_outcomes(spot, outcomes)
    return Choice(move, outcomes, valuation, chances, nobody_behind)


def price_by_hand(spot: Spot) -> CallPrice:
    """For a hero who is last to act, against one shove whose range is given."""
    betting, hero = spot.betting, spot.decision.seat
    fold, call = Move(hero, FOLD, betting.bets[hero]), Move(hero, ALL_IN, betting.whole_stack(hero))
    chances = showdown_chances(spot.hand or "", spot.actions[0].range or "")
    choices = {
        FOLD: choice_of(spot, fold, FOLDING, np.ones((1, len(CLASSES) + 1))),
        ALL_IN: choice_of(spot, call, WIN_TIE_LOSE, chances),
    }
    return CallPrice(spot, choices)


class WorkedHand(Explanation):
    @cached_property
    def price(self) -> CallPrice:
        return price_by_hand(self.spot)

    @cached_property
    def strategy(self) -> dict[str, Floats]:
        calls = (self.price.by_class[ALL_IN] > 0).astype(float)
        return {FOLD: 1 - calls, ALL_IN: calls}
