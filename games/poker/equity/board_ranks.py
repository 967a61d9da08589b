"""How a matchup's result goes with the ranks on the board, unpacked from the shipped table."""

from pathlib import Path

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import Floats

TABLE_PATH = Path(__file__).with_name("board_ranks.npz")


@lru_cache(maxsize=None)
def covariances() -> Floats:
    """`[WINS | TIES, hero class, villain class, rank]`, with ranks in the order of `RANKS`.

    Each is the covariance, given that matchup, of the hero's win or tie with the number of cards
    of that rank on the board. It says how far the result moves when the deck is rich in a rank.
    """
    with np.load(TABLE_PATH) as table:
        unpacked: Floats = table["covariances"] * table["step"]
    return unpacked
