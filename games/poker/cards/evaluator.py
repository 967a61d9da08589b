"""The strength of the best five of five to seven cards, for many hands at once."""

from collections import Counter
from itertools import combinations_with_replacement
from typing import TypeVar

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import Integers

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ACE = 12
# A rank appears at most four times, so the powers of five add up to a key for a hand's ranks.
RANK_KEYS: Integers = 5 ** np.arange(13)

Strengths = TypeVar("Strengths", int, Integers)


def strength(category: int, ranks: list[int]) -> int:
    """One number that orders hands: the category, then up to five ranks, four bits each."""
    return category << 20 | sum(rank << 4 * (4 - place) for place, rank in enumerate(ranks))


def category_of(strengths: Strengths) -> Strengths:
    return strengths >> 20


def straight_top(ranks: set[int]) -> int | None:
    ranks = ranks | {-1} if ACE in ranks else ranks
    return next((top for top in range(ACE, 2, -1) if ranks >= set(range(top - 4, top + 1))), None)


def unsuited_strength(hand: tuple[int, ...]) -> int:
    counts = Counter(hand)
    groups = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    most, second_most = counts[groups[0]], counts[groups[1]]
    if most == 4:
        return strength(QUADS, [groups[0], max(groups[1:])])
    if most == 3 and second_most >= 2:
        return strength(FULL_HOUSE, groups[:2])
    if (top := straight_top(set(hand))) is not None:
        return strength(STRAIGHT, [top])
    if second_most == 2:
        return strength(TWO_PAIR, [*groups[:2], max(groups[2:])])
    return strength({3: TRIPS, 2: PAIR, 1: HIGH_CARD}[most], groups[: 6 - most])


def suited_strength(mask: int) -> int:
    ranks = [rank for rank in range(ACE, -1, -1) if mask >> rank & 1]
    if len(ranks) < 5:
        return 0
    top = straight_top(set(ranks))
    return strength(FLUSH, ranks[:5]) if top is None else strength(STRAIGHT_FLUSH, [top])


@lru_cache(maxsize=None)
def unsuited_table(size: int) -> tuple[Integers, Integers]:
    """The sorted key of every set of `size` ranks, and the strength of each."""
    hands = combinations_with_replacement(range(13), size)
    rows = sorted(
        (sum(5**rank for rank in hand), unsuited_strength(hand))
        for hand in hands
        if max(Counter(hand).values()) <= 4
    )
    keys, strengths = np.array(rows).T.copy()
    return keys, strengths


@lru_cache(maxsize=None)
def suited_table() -> Integers:
    return np.array([suited_strength(mask) for mask in range(1 << 13)])


def build_tables() -> None:
    """The first showdown would spend a second on this, so do it before taking any lock."""
    unsuited_table(7)
    suited_table()


def evaluate(hands: Integers) -> Integers:
    """The strength of each row of different cards. Higher wins, and equal ties."""
    ranks, suits = np.divmod(hands, 4)
    keys, strengths = unsuited_table(hands.shape[-1])
    best: Integers = strengths[np.searchsorted(keys, RANK_KEYS[ranks].sum(axis=-1))]
    masks = (1 << (suits * 13 + ranks)).sum(axis=-1)
    for suit in range(4):
        best = np.maximum(best, suited_table()[masks >> 13 * suit & 0x1FFF])
    return best
