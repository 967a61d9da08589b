"""Makes the shipped table of preflop matchups, by playing out every board."""

from collections.abc import Callable
from itertools import chain, combinations
from pathlib import Path

import numpy as np

from games.poker.cards.deck import HOLDING_CARDS, Integers, card_relabellings, suit_relabellings
from games.poker.cards.evaluator import evaluate
from games.poker.equity.matchups import BOARDS, SIZE

DISTINCT_BOARDS = 134_459
HOLDING_MASKS: Integers = (1 << HOLDING_CARDS).sum(axis=1)
# As many boards as one byte can count.
BLOCK = 255


def every_hand(cards: list[int], size: int) -> Integers:
    flat = np.fromiter(chain.from_iterable(combinations(cards, size)), dtype=np.int64)
    return flat.reshape(-1, size)


def distinct_boards() -> tuple[Integers, Integers]:
    """One board from each family that differs only by suit, and the size of its family."""
    boards = every_hand(list(range(52)), 5)
    family = np.full(len(boards), np.iinfo(np.int64).max)
    for renamed in card_relabellings():
        family = np.minimum(family, (1 << renamed)[boards].sum(axis=1))
    _, first, sizes = np.unique(family, return_index=True, return_counts=True)
    return boards[first], sizes


def count_wins(boards: Integers) -> Integers:
    """On how many of these boards each holding beats each other one."""
    wins = np.zeros((SIZE, SIZE), dtype=np.uint8)
    for board in boards:
        possible = HOLDING_MASKS & (1 << board).sum() == 0
        holdings = HOLDING_CARDS[possible]
        strengths = evaluate(np.hstack([holdings, np.tile(board, (len(holdings), 1))]))
        places = np.unique(strengths, return_inverse=True)[1]
        # A holding that needs one of the board's cards neither beats nor is beaten.
        as_winner, as_loser = np.zeros(SIZE, np.int16), np.full(SIZE, SIZE, np.int16)
        as_winner[possible] = as_loser[possible] = places
        wins += (as_winner[:, None] > as_loser).view(np.uint8)
    return wins.astype(np.int64)


def all_wins(on_progress: Callable[[int], object]) -> Integers:
    boards, sizes = distinct_boards()
    weighted = np.zeros((SIZE, SIZE), dtype=np.int64)
    for size in np.unique(sizes):
        alike = boards[sizes == size]
        for start in range(0, len(alike), BLOCK):
            weighted += size * count_wins(alike[start : start + BLOCK])
            on_progress(len(alike[start : start + BLOCK]))
    # The 24 renamings of a board meet each member of its family 24 / size times.
    total: Integers = np.zeros_like(weighted)
    for renamed in suit_relabellings():
        total += weighted[np.ix_(renamed, renamed)]
    return total // 24


def distinct_matchups() -> tuple[Integers, Integers]:
    """One pair of holdings from each family that differs only by suit or by who holds which."""
    first, second = np.nonzero(np.triu(HOLDING_MASKS[:, None] & HOLDING_MASKS == 0))
    family = first * SIZE + second
    for renamed in suit_relabellings():
        one, other = renamed[first], renamed[second]
        family = np.minimum(family, np.minimum(one, other) * SIZE + np.maximum(one, other))
    return np.divmod(np.unique(family), SIZE)


def build(path: Path, on_progress: Callable[[int], object]) -> None:
    wins = all_wins(on_progress)
    first, second = distinct_matchups()
    with path.open("wb") as file:
        np.savez_compressed(
            file,
            first=first.astype(np.uint16),
            second=second.astype(np.uint16),
            wins=wins[first, second].astype(np.uint32),
            ties=(BOARDS - wins[first, second] - wins[second, first]).astype(np.uint32),
        )
