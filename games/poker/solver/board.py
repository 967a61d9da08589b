"""How the hands that folded change the board.

People fold low cards, so after each fold the rest of the deck is a little richer in high ones.
Thirteen numbers, a rank each, carry nearly all of that.
"""

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import Integers, Singles
from games.poker.equity import board_ranks
from games.poker.solver.flow import Flow, beside
from games.poker.solver.tree import HANDS

# A rival's range enters the table as so many numbers, which are ample for a small correction.
VECTORS = 10
SUITS = 4


def richness(flow: Flow, nodes: Integers, players: Integers) -> Singles:
    """`[node, rank]`: the share by which the other seats have left the deck richer in that rank.

    Beside four cards that are out, a random hand holds the ace of spades 2/48 of the time. A seat
    that plays every ace never folds it, so after that fold it is in the deck 48/46 as often.
    """
    cards = flow.cards[flow.tree.holders[nodes]]
    is_out = np.ones(cards.shape[:2], dtype=bool)
    np.put_along_axis(is_out, players, False, axis=1)
    # [node, seat, rank]. A range with few of its cards left holds each of those more often.
    taken = (cards * ~is_out[:, :, None]).sum(axis=1)
    holds = cards / SUITS / np.maximum(1 - cards @ taken[:, :, None] / (2 * SUITS), 0.5)
    usual = 2 / (52 - 2 * players.shape[1]) * (cards.shape[1] - players.shape[1])
    richer: Singles = (usual - (holds * is_out[:, :, None]).sum(axis=1)) / (1 - usual)
    return richer


@lru_cache(maxsize=None)
def compressed() -> tuple[Singles, Singles]:
    """A basis as `[rival's class, vector]`, and the table of covariances in that basis, as
    `[vector and rank, win or tie and class]`."""
    fit = beside(np.eye(HANDS, dtype=np.float32))
    table = (board_ranks.covariances() * fit[:, :, None]).transpose(2, 3, 0, 1).reshape(HANDS, -1)
    basis = np.linalg.eigh(table @ table.T).eigenvectors[:, -VECTORS:]
    return basis.astype("f"), (basis.T @ table).reshape(-1, 2 * HANDS).astype("f")


def shifts(rivals: Singles, richer: Singles) -> Singles:
    """`[win | tie, node, player, class]`: what a richer deck adds to those chances against a
    range. `rivals` is `[node, player, class]`, and `richer` is `[node, rank]`."""
    basis, table = compressed()
    vectors = (rivals.reshape(-1, HANDS) @ basis).reshape(*rivals.shape[:2], VECTORS, 1)
    joint = (vectors * richer[:, None, None]).reshape(-1, len(table))
    return np.moveaxis((joint @ table).reshape(*rivals.shape[:2], 2, HANDS), 2, 0)
