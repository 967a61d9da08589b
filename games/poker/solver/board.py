"""How the hands that folded change the board.

People fold low cards, so after each fold the rest of the deck is a little richer in high ones.
Thirteen numbers, a rank each, carry nearly all of that.
"""

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import RANKS, Integers, Singles
from games.poker.equity import board_ranks
from games.poker.solver.flow import Flow, beside
from games.poker.solver.tree import HANDS

# A rival's range enters the table as so many numbers, which are ample for a small correction.
VECTORS = 10


def richness(flow: Flow, nodes: Integers, players: Integers) -> Singles:
    """`[node, rank]`: the share by which the other seats have left the deck richer in that rank.

    A random hand has 2/13 of an ace. A seat that plays every ace has none when it folds, which
    leaves about 4% more aces.
    """
    holders = flow.tree.holders[nodes]
    taken = flow.surplus[holders].sum(axis=1) - flow.surplus[
        np.take_along_axis(holders, players, 1)
    ].sum(1)
    folded = holders.shape[1] - players.shape[1]
    richer: Singles = -taken / (4 - folded * 2 / len(RANKS))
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
    """`[node, player, win | tie, class]`: what a richer deck adds to those chances against a
    range. `rivals` is `[node, player, class]`, and `richer` is `[node, rank]`."""
    basis, table = compressed()
    vectors = (rivals.reshape(-1, HANDS) @ basis).reshape(*rivals.shape[:2], VECTORS, 1)
    joint = (vectors * richer[:, None, None]).reshape(-1, len(table))
    moved: Singles = (joint @ table).reshape(*rivals.shape[:2], 2, HANDS)
    return moved
