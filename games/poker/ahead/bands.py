"""The 169 classes in a few bands by strength, which is as finely as the next hands are played."""

from functools import cache
from typing import cast

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.poker.equity import matchups

# Where each band but the last ends, in percent of all hands. Tight ranges need the finest steps.
ENDS = (1, 2.7, 5, 8, 12, 17, 23, 30, 38, 47, 57, 68, 82)


def members() -> Floats:
    """`[band, class]`: 1 where the class is in the band."""
    band_of = np.empty(len(CLASS_SHARES), dtype=int)
    so_far = 100 * np.cumsum(CLASS_SHARES[CLASSES_BY_STRENGTH])
    band_of[CLASSES_BY_STRENGTH] = np.searchsorted(ENDS, so_far)
    return np.eye(len(ENDS) + 1)[:, band_of]


# `[band]`: how often it is dealt. Single precision halves the time, and is ample.
SHARES = cast(Floats, (members() @ CLASS_SHARES).astype(np.float32))


@cache
def equities() -> Floats:
    """`[band, other band]`: the chance that the first wins, with a tie as half a win."""
    wins, ties, deals = members() @ matchups.by_class() @ members().T
    shares: Floats = ((wins + ties / 2) / deals).astype(np.float32)
    return shares
