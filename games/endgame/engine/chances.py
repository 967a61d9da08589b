"""Each hand's share of a showdown, with some of the board still to come."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from games.endgame.engine.rules import BOARD_CARDS, split_pair
from games.poker import showdown_odds
from games.poker.cards.deck import CARDS, Integers
from games.poker.cards.evaluator import evaluate

# Good to about half a point, for a figure that is shown in whole points.
SAMPLED_BOARDS = 8000


def boards_to_come(deck: list[int], count: int) -> Integers:
    if count < BOARD_CARDS:
        return np.array(list(combinations(deck, count)))
    decks = np.tile(deck, (SAMPLED_BOARDS, 1))
    return np.random.default_rng(0).permuted(decks, axis=1)[:, :count]


def chances(pairs: Sequence[str], board: Sequence[str]) -> list[float]:
    """Exact, except for three hands or more before the flop. Folded cards count as unseen.

    >>> [round(each, 3) for each in chances(["AhAd", "KsKc"], ["2c", "7d", "9h", "Js"])]
    [0.955, 0.045]
    """
    if len(pairs) == 2 and not board:
        equity = showdown_odds(pairs[0], pairs[1]).equity
        return [equity, 1 - equity]
    known = [[CARDS.index(card) for card in (*split_pair(pair), *board)] for pair in pairs]
    deck = sorted(set(range(len(CARDS))).difference(*known))
    rest = boards_to_come(deck, BOARD_CARDS - len(board))
    strengths = np.array(
        [evaluate(np.hstack([np.tile(cards, (len(rest), 1)), rest])) for cards in known]
    )
    wins = strengths == strengths.max(axis=0)
    found: list[float] = (wins / wins.sum(axis=0)).mean(axis=1).tolist()
    return found
