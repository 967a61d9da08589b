"""How two or three ranges finish, from the shipped tables.

Each function takes `[ending, player, class]`, the players' ranges. It gives `[ending, player,
order, class]`: the chance of each order of finishing, when that player holds that class.
"""

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import CLASS_SHARES, Singles
from games.poker.equity import matchups, triples
from games.poker.solver import board
from games.poker.solver.tree import HANDS

# The strengths of two hands, when the first wins, ties and loses.
TWO_WAY = [(1, 0), (0, 0), (0, 1)]
# The compressed table can put a rare order a little below zero.
LEAST = np.float32(1e-9)


@lru_cache(maxsize=None)
def two_way_table() -> Singles:
    """`[rival's class, win | tie | any result and own class]`, weighted by card removal."""
    chances = matchups.by_class() / np.outer(CLASS_SHARES, CLASS_SHARES)
    return chances.transpose(2, 0, 1).reshape(HANDS, -1).astype(np.float32)


def against_each(ranges: Singles) -> Singles:
    """`[win | tie | any result, ending, player, class]`: a hand's weights against that player."""
    weights = (ranges.reshape(-1, HANDS) @ two_way_table()).reshape(*ranges.shape[:2], 3, HANDS)
    return np.moveaxis(weights, 2, 0)


def of_two(ranges: Singles, richer: Singles) -> Singles:
    """`richer` is `[ending, rank]`, from `board.richness`."""
    rivals = ranges[:, ::-1].copy()
    weights = against_each(rivals)
    weights[:2] = np.maximum(weights[:2] + board.shifts(rivals, richer), 0) / weights[2]
    weights[2] = 1 - weights[0] - weights[1]
    chances = np.moveaxis(weights, 0, 2)
    # The second player's win is the first one's loss.
    chances[:, 1] = chances[:, 1, ::-1].copy()
    return chances


def log_odds_added(ranges: Singles, weights: Singles, richer: Singles) -> Singles:
    """`[ending, player, class]`: what a richer deck adds to its log odds of beating everyone.

    `weights` are from `against_each`, since only the table of two hands knows the board. Against
    two to four rivals on real decks, the log odds move 1.2 times as far as against each alone.
    """
    (wins, ties, deals), (more_wins, more_ties) = weights, board.shifts(ranges, richer)
    share = (wins + ties / 2) / deals
    alone = (more_wins + more_ties / 2) / deals / (share * (1 - share))
    rivals = ranges.shape[1] - 1
    mean: Singles = (alone.sum(axis=1, keepdims=True) - alone) / rivals
    return 1.2 * mean if rivals > 1 else mean


@lru_cache(maxsize=None)
def three_way_table(vectors: int) -> Singles:
    """`[two rivals' vectors, order and own vector]`, with the own hand first in each order."""
    return triples.cores(vectors).transpose(2, 3, 0, 1).reshape(vectors**2, -1).astype(np.float32)


def against_two(first: Singles, second: Singles, table: Singles) -> Singles:
    """`[..., order, class]`, not yet scaled to add up to 1. The two ranges are `[..., vector]`."""
    *shape, vectors = first.shape
    pairs = (first[..., :, None] * second[..., None, :]).reshape(-1, vectors**2)
    basis = triples.basis(vectors)
    weights: Singles = ((pairs @ table).reshape(-1, vectors) @ basis.T).reshape(*shape, -1, HANDS)
    return np.maximum(weights, LEAST, out=weights)


def as_vectors(ranges: Singles, vectors: int) -> Singles:
    return (ranges.reshape(-1, HANDS) @ triples.basis(vectors)).reshape(*ranges.shape[:-1], vectors)


# [player, order]: the same order, as the table has it with that player's hand moved to the front.
FROM_THE_FRONT = np.array([
    [triples.ORDERS.index(order[player:] + order[:player]) for order in triples.ORDERS]
    for player in range(3)
])  # fmt: skip
# [player, order]: its part of what is added to the log odds. A first gains what a last loses.
LEADS = 0.35 * np.array(
    [
        [np.sign(order[player] - np.array(order)).sum() for order in triples.ORDERS]
        for player in range(3)
    ],
    np.float32,
)


def of_three(ranges: Singles, richer: Singles, vectors: int) -> Singles:
    """More `vectors` take a finer and slower table."""
    own = as_vectors(ranges, vectors)
    weights = against_two(own[:, [1, 2, 0]], own[:, [2, 0, 1]], three_way_table(vectors))
    chances: Singles = weights[:, np.arange(3)[:, None], FROM_THE_FRONT]
    chances *= np.exp(
        log_odds_added(ranges, against_each(ranges), richer)[:, :, None] * LEADS[:, :, None]
    )
    chances /= chances.sum(axis=2, keepdims=True)
    return chances


def of_few(ranges: Singles, richer: Singles, vectors: int) -> Singles:
    return of_two(ranges, richer) if ranges.shape[1] == 2 else of_three(ranges, richer, vectors)
