"""The 52 cards, the 1,326 holdings and the 169 classes, and the indexes that stand for them."""

from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Integers = NDArray[np.int64]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARDS = [rank + suit for rank in RANKS for suit in SUITS]

# Each holding has its higher card first.
HOLDING_CARDS: Integers = np.array([(high, low) for low, high in combinations(range(52), 2)])
HOLDINGS = [CARDS[high] + CARDS[low] for high, low in HOLDING_CARDS]
HOLDING_INDEX = {
    name: index
    for index, holding in enumerate(HOLDINGS)
    for name in (holding, holding[2:] + holding[:2])
}


def class_name(first: str, second: str, *, suited: bool) -> str:
    high, low = sorted((first, second), key=RANKS.index, reverse=True)
    return high + low + ("" if high == low else "s" if suited else "o")


def class_of(hand: str) -> str:
    """
    >>> class_of("8sAh"), class_of("AKs")
    ('A8o', 'AKs')
    """
    return hand if len(hand) < 4 else class_name(hand[0], hand[2], suited=hand[1] == hand[3])


# In the order of the usual 13×13 grid: pairs on the diagonal, and suited hands above it.
CLASSES = [
    class_name(row, column, suited=RANKS.index(row) > RANKS.index(column))
    for row in reversed(RANKS)
    for column in reversed(RANKS)
]
CLASS_INDEX = {name: index for index, name in enumerate(CLASSES)}
CLASS_OF_HOLDING: Integers = np.array([CLASS_INDEX[class_of(holding)] for holding in HOLDINGS])
CLASS_SIZES: Integers = np.bincount(CLASS_OF_HOLDING)
CLASS_SHARES: Floats = CLASS_SIZES / len(HOLDINGS)


def by_name(figures: Floats) -> dict[str, float]:
    return dict(zip(CLASSES, figures.tolist(), strict=True))


def holdings_of(name: str) -> list[str]:
    """A class's holdings, ordered by the first card's suit and then by the second's.

    >>> holdings_of("AKs"), holdings_of("99")[:4]
    (['AcKc', 'AdKd', 'AhKh', 'AsKs'], ['9c9d', '9c9h', '9c9s', '9d9h'])
    """
    suit_pairs = {
        "": list(combinations(SUITS, 2)),
        "s": [(suit, suit) for suit in SUITS],
        "o": list(permutations(SUITS, 2)),
    }[name[2:]]
    return [name[0] + first + name[1] + second for first, second in suit_pairs]


def suit_relabellings() -> Integers:
    """For each of the 24 ways to rename the suits, the holding that each holding becomes."""
    index = np.zeros((52, 52), dtype=np.int64)
    high, low = HOLDING_CARDS.T
    index[high, low] = index[low, high] = np.arange(len(HOLDINGS))
    renamed = card_relabellings()
    relabellings: Integers = index[renamed[:, high], renamed[:, low]]
    return relabellings


def card_relabellings() -> Integers:
    ranks, suits = np.divmod(np.arange(52), 4)
    return np.array([ranks * 4 + np.array(order)[suits] for order in permutations(range(4))])
