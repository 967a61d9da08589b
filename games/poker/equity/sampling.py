"""Random holdings and boards, for the tables that are too large to count exactly.

A round picks one holding of every class for each seat and plays them all on the same boards, so
a board costs 169 evaluations a seat and tells something about every meeting of classes. Holdings
that share a card with each other or with the board are left out afterwards, which leaves every
real deal of those classes equally likely.
"""

import numpy as np
from numpy.typing import NDArray

from games.poker.cards.deck import CLASS_OF_HOLDING, CLASS_SIZES, HOLDING_CARDS, Integers
from games.poker.cards.evaluator import evaluate
from games.poker.equity.matchup_builder import HOLDING_MASKS

# Single precision holds a strength or a round's count exactly, and multiplies twice as fast.
Singles = NDArray[np.float32]

DECKS_A_ROUND = 50
HOLDINGS_BY_CLASS = np.argsort(CLASS_OF_HOLDING, kind="stable")
CLASS_STARTS = np.cumsum(CLASS_SIZES) - CLASS_SIZES


def one_of_each_class(random: np.random.Generator) -> Integers:
    return HOLDINGS_BY_CLASS[CLASS_STARTS + random.integers(CLASS_SIZES)]


def deal_boards(random: np.random.Generator, decks: int = DECKS_A_ROUND) -> Integers:
    """Ten boards from each deck, so that the cards come up more evenly than by chance."""
    shuffled = random.permuted(np.tile(np.arange(52), (decks, 1)), axis=1)
    return shuffled[:, :50].reshape(-1, 5)


def apart(holdings: Integers, others: Integers) -> NDArray[np.bool_]:
    """`[holding, other]`: whether the two have no card in common."""
    shared: Integers = HOLDING_MASKS[holdings, None] & HOLDING_MASKS[others]
    return np.logical_not(shared)


def strengths_on(boards: Integers, holdings: Integers) -> Singles:
    """`[board, holding]`. NaN where the two share a card: it neither wins, ties nor loses."""
    board_masks = (1 << boards).sum(axis=1)
    board, holding = np.nonzero(board_masks[:, None] & HOLDING_MASKS[holdings] == 0)
    hands = np.hstack([boards[board], HOLDING_CARDS[holdings[holding]]])
    strengths = np.full((len(boards), len(holdings)), np.nan, dtype=np.float32)
    strengths[board, holding] = evaluate(hands)
    return strengths
