"""The chances of a third player coming in, and of how the three then finish.

They come from the compressed table of three hands. That is contracted once with each shover's
range, and the result serves every caller and overcaller behind that shover.
"""

from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats, Integers
from games.poker.equity import triples
from games.poker.equity.triples import ORDERS
from games.poker.solver.tree import Shape
from games.poker.solver.two_way import TREMBLE, Deck, as_range, given_class

# For each order of three, the result between its first two: the shover wins, ties or loses.
BETWEEN_TWO = np.array([1 - np.sign(first - second) for first, second, _ in ORDERS])
TO_TWO_WAY = np.eye(3)[:, BETWEEN_TWO]


@cache
def by_shover(vectors: int) -> Floats:
    """The cores as one matrix, with a row for each of the shover's vectors.

    Single precision is far finer than the table is exact, and halves the time.
    """
    return (
        np.ascontiguousarray(triples.cores(vectors).transpose(1, 0, 2, 3))
        .reshape(vectors, -1)
        .astype(np.float32)
    )


class ThreeWay:
    """An array by `triple` assumes that its shover and its caller are all in."""

    def __init__(self, shape: Shape, deck: Deck, strategy: Floats, vectors: int) -> None:
        self.shape, self.vectors, self.basis = shape, vectors, triples.basis(vectors)
        all_in = as_range((strategy + TREMBLE) * deck.weights)
        dealt = deck.weights[shape.overcalls] * CLASS_SHARES
        callers = all_in[shape.calls][shape.pair_of]
        self.seconds = callers @ self.basis
        self.thirds = (strategy[shape.overcalls] * dealt) @ self.basis
        self.dealt = dealt @ self.basis
        self.groups = [np.flatnonzero(shape.firsts == first) for first in range(shape.places - 2)]
        shovers = all_in[: len(self.groups)] @ self.basis
        self.cores = (
            (shovers.astype(np.float32) @ by_shover(vectors))
            .astype(float)
            .reshape(-1, len(ORDERS), vectors, vectors)
        )
        # [triple, order, the overcaller's vector]
        self.awaiting = np.concatenate(
            [self.seconds[rows] @ core for rows, core in zip(self.groups, self.cores, strict=True)],
            axis=1,
        ).transpose(1, 0, 2)
        any_order = self.awaiting.sum(axis=1)
        self.totals = np.maximum((any_order * self.dealt).sum(axis=1), 1e-12)
        # [triple, order]: that the third comes in and they finish so, if the action reaches them.
        joint = (self.awaiting @ self.thirds[:, :, None])[:, :, 0]
        self.chances = np.maximum(joint, 0) / self.totals[:, None]
        self.reach = reach_of(shape, self.chances.sum(axis=1))
        # Turns the table's joint chances into those of the action reaching the third player.
        self.scale = self.reach * (any_order @ (CLASS_SHARES @ self.basis)) / self.totals
        # [triple, the caller's class]: what is left of the other two ranges once it is dealt.
        by_shover_range = (all_in[shape.shovers] / CLASS_SHARES) @ given_class()
        by_third = deck.weights[shape.overcalls] @ given_class()
        # `scale` has already allowed for what the caller's average hand blocks of the third's.
        average = (by_third * callers).sum(axis=1, keepdims=True)
        self.unblocked = by_shover_range[shape.pair_of] * by_third / average

    def first_totals(self, weights: Floats) -> Floats:
        """`[shover, class]`: the sum of that shover's chances, each times `[triple, order]`."""
        weighted = (weights * self.scale[:, None])[:, :, None] * self.seconds[:, None]
        halves = weighted.reshape(len(weighted), -1)
        cores = np.array([(halves[rows].T @ self.thirds[rows]).ravel() for rows in self.groups])
        vectors: Floats = (cores.astype(np.float32) @ by_shover(self.vectors).T).astype(float)
        return vectors @ self.basis.T

    def given_first(self, rows: Integers) -> Floats:
        """`[triple, order, the shover's class]`, as `joining` has it."""
        thirds = np.vstack([self.thirds[rows], self.dealt[rows]])
        halves = triples.cores(self.vectors) @ thirds.T
        vectors = np.einsum("oijt,tj->toi", halves, np.tile(self.seconds[rows], (2, 1)))
        return joining(*np.split(vectors @ self.basis.T, 2))

    def given_second(self, first: int, rows: Integers) -> Floats:
        """`[triple, order, the caller's class]`, as `joining` has it."""
        thirds = np.vstack([self.thirds[rows], self.dealt[rows]])
        vectors = (self.cores[first] @ thirds.T).transpose(2, 0, 1)
        return joining(*np.split(vectors @ self.basis.T, 2))

    def given_neither(self) -> Floats:
        """`[triple, order, 1]`, as `joining` has it."""
        return joining(*(self.awaiting @ each[:, :, None] for each in (self.thirds, self.dealt)))

    def second_vectors(self) -> Floats:
        """`[triple, order, the caller's vector]`. Divide its classes by `unblocked`."""
        thirds = self.thirds * self.scale[:, None]
        parts = [core @ thirds[rows].T for rows, core in zip(self.groups, self.cores, strict=True)]
        return np.concatenate(parts, axis=2).transpose(2, 0, 1)


def joining(comes_in: Floats, dealt: Floats) -> Floats:
    """That the third comes in and they finish in that order, given its result for the first two.

    Both arguments are the table's joint chances: for the hands that come in, and for all that the
    seat may hold. Their ratio cancels what the first two block of a seat that limped or raised.
    """
    # The compressed table can put a rare order a little below zero.
    stays_out = np.maximum(TO_TWO_WAY @ (dealt - comes_in), 0)
    comes_in = np.maximum(comes_in, 0)
    shares: Floats = comes_in / (TO_TWO_WAY @ comes_in + stays_out + 1e-300)[:, BETWEEN_TWO]
    return shares


def reach_of(shape: Shape, comes_in: Floats) -> Floats:
    """For each triple, that everyone between its caller and its overcaller has folded."""
    folds = np.ones((len(shape.callers), shape.places + 1))
    folds[shape.pair_of, shape.thirds + 1] = np.maximum(1 - comes_in, 0)
    return np.cumprod(folds, axis=1, dtype=np.float64)[shape.pair_of, shape.thirds]
