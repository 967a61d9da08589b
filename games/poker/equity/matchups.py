"""Exact results of every preflop matchup, unpacked from the shipped table."""

from math import comb
from pathlib import Path

import numpy as np
from cachetools.func import lru_cache
from numpy.typing import NDArray

from games.poker.cards.deck import CLASS_OF_HOLDING, CLASSES, HOLDINGS, Floats, suit_relabellings

TABLE_PATH = Path(__file__).with_name("matchups.npz")
BOARDS = comb(48, 5)
SIZE = len(HOLDINGS)
WINS, TIES, DEALS = range(3)


@lru_cache(maxsize=None)
def by_holding() -> NDArray[np.float32]:
    """`[hero, WINS | TIES | DEALS, villain]` in boards; all zero where the two share a card.

    Single precision holds these counts exactly. Sums of them must be made in double.
    """
    with np.load(TABLE_PATH) as table:
        first, second, wins, ties = (table[key] for key in ("first", "second", "wins", "ties"))
    counts = np.zeros((SIZE, 3, SIZE), dtype=np.float32)
    deals = np.full(len(wins), BOARDS)
    forward = np.column_stack([wins, ties, deals])
    backward = np.column_stack([deals - wins - ties, ties, deals])
    for renamed in suit_relabellings():
        counts[renamed[first], :, renamed[second]] = forward
        counts[renamed[second], :, renamed[first]] = backward
    return counts


@lru_cache(maxsize=None)
def class_against_holding() -> Floats:
    """The same counts, added up over each of the hero's 169 classes."""
    counts = by_holding()
    return np.array(
        [
            counts[index == CLASS_OF_HOLDING].sum(axis=0, dtype=float)
            for index in range(len(CLASSES))
        ]
    )


@lru_cache(maxsize=None)
def by_class() -> Floats:
    """`[WINS | TIES | DEALS, hero class, villain class]`, as chances; DEALS adds up to 1."""
    counts = class_against_holding() @ np.eye(len(CLASSES))[CLASS_OF_HOLDING]
    chances: Floats = np.ascontiguousarray(counts.transpose(1, 0, 2)) / counts[:, DEALS].sum()
    return chances
