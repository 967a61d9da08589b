"""The chances of a third player coming in, and of how the three then finish.

They come from the compressed table of three hands. That is contracted once with each shover's
range, and the result serves every caller and overcaller behind that shover.

In that table a range is not 169 frequencies but a few *vectors*, as `equity/triples.py` explains.
Multiplying by `basis` turns classes into vectors, and by `basis.T` turns them back.
"""

from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats, Integers
from games.poker.equity import triples
from games.poker.equity.triples import ORDERS
from games.poker.solver.tree import Shape
from games.poker.solver.two_way import TREMBLE, Deck, as_range, given_class

# [order]: the result between the first two of the three.
BETWEEN_TWO = np.array([1 - np.sign(first - second) for first, second, _ in ORDERS])
# [result, order]: adds up the orders that have each result.
TO_TWO_WAY = np.eye(3)[:, BETWEEN_TWO]


@cache
def by_shover(vectors: int) -> Floats:
    """The table as one matrix, with a row for each of the shover's vectors.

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
        self.shape, self.deck = shape, deck
        self.vectors, self.basis = vectors, triples.basis(vectors)
        # [row, class]: the chance of each class, given that the seat has gone all in.
        self.ranges = as_range((strategy + TREMBLE) * deck.weights)
        # [triple, vector]: the caller's range, the hands with which the third seat comes in, and
        # all that it may be dealt.
        dealt = deck.weights[shape.overcalls] * CLASS_SHARES
        self.seconds = (self.ranges[shape.calls] @ self.basis)[shape.pair_of]
        self.thirds = (strategy[shape.overcalls] * dealt) @ self.basis
        self.dealt = dealt @ self.basis
        # For each shover with two seats behind it, the triples that it begins.
        self.groups = [np.flatnonzero(shape.firsts == first) for first in range(shape.places - 2)]
        # [shover, order, the caller's vector, the third's]: the table, given the shover's range.
        shovers = (self.ranges[: len(self.groups)] @ self.basis).astype(np.float32)
        cores = (shovers @ by_shover(vectors)).astype(float)
        self.cores = cores.reshape(-1, len(ORDERS), vectors, vectors)
        # [triple, order, the third's vector]: the table, given the caller's range too.
        self.awaiting = np.concatenate(
            [self.seconds[rows] @ core for rows, core in zip(self.groups, self.cores, strict=True)],
            axis=1,
        ).transpose(1, 0, 2)
        any_order = self.awaiting.sum(axis=1)
        # [triple]: the weight of every deal of the three, by which a joint chance is divided.
        self.totals = np.maximum((any_order * self.dealt).sum(axis=1), 1e-12)
        # [triple, order]: that the third comes in and they finish so, if the action reaches them.
        joint = (self.awaiting @ self.thirds[:, :, None])[:, :, 0]
        self.chances = np.maximum(joint, 0) / self.totals[:, None]
        self.reach = reach_of(shape, self.chances.sum(axis=1))
        # [triple]: turns the table's joint chances into those of the action reaching the third.
        self.scale = self.reach * (any_order @ (CLASS_SHARES @ self.basis)) / self.totals

    def unblocked(self) -> Floats:
        """`[triple, class]`: the share of the other two ranges that is still possible when the
        caller holds that class."""
        shape = self.shape
        of_shover = (self.ranges[shape.shoves] / CLASS_SHARES) @ given_class()
        of_third = self.deck.weights[shape.overcalls] @ given_class()
        # `scale` has already allowed for what the caller's average hand blocks of the third's.
        average = (of_third * self.ranges[shape.calls][shape.pair_of]).sum(axis=1, keepdims=True)
        shares: Floats = of_shover[shape.firsts] * of_third / average
        return shares

    def first_totals(self, weights: Floats) -> Floats:
        """`[shover, class]`: over its triples and their orders, each one's chance times its weight.

        `weights` is `[triple, order]`. Adding up first leaves one pass through the table.
        """
        # [triple, order, the caller's vector]
        weighted = (weights * self.scale[:, None])[:, :, None] * self.seconds[:, None]
        halves = weighted.reshape(len(weighted), -1)
        # [shover, order and caller's vector and third's], laid out like a row of `by_shover`.
        cores = np.array([(halves[rows].T @ self.thirds[rows]).ravel() for rows in self.groups])
        vectors: Floats = (cores.astype(np.float32) @ by_shover(self.vectors).T).astype(float)
        return vectors @ self.basis.T

    def given_first(self, rows: Integers) -> Floats:
        """`[triple, order, the shover's class]`: `joining`, for each class that it may hold."""
        thirds = np.vstack([self.thirds[rows], self.dealt[rows]])
        halves = triples.cores(self.vectors) @ thirds.T
        vectors = np.einsum("oijt,tj->toi", halves, np.tile(self.seconds[rows], (2, 1)))
        return joining(*np.split(vectors @ self.basis.T, 2))

    def given_second(self, first: int, rows: Integers) -> Floats:
        """`[triple, order, the caller's class]`: `joining`, for each class that it may hold."""
        thirds = np.vstack([self.thirds[rows], self.dealt[rows]])
        vectors = (self.cores[first] @ thirds.T).transpose(2, 0, 1)
        return joining(*np.split(vectors @ self.basis.T, 2))

    def given_neither(self) -> Floats:
        """`[triple, order, 1]`: `joining`, on average over both ranges."""
        return joining(*(self.awaiting @ each[:, :, None] for each in (self.thirds, self.dealt)))

    def second_vectors(self) -> Floats:
        """`[triple, order, the caller's vector]`: that the third comes in and they finish so.

        Once it is turned into classes, it has still to be divided by `unblocked`.
        """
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
    """`[triple]`: that everyone between its caller and its overcaller has folded."""
    folds = np.ones((len(shape.callers), shape.places + 1))
    folds[shape.pair_of, shape.thirds + 1] = np.maximum(1 - comes_in, 0)
    return np.cumprod(folds, axis=1, dtype=np.float64)[shape.pair_of, shape.thirds]
