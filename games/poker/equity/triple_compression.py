"""Finds the few vectors over the classes that best carry the table of three-way showdowns.

This is a Tucker decomposition with one basis for all three hands. It keeps the error small where
the table is used: on single hands, and on ranges that favour the strong ones.
"""

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.poker.equity.triples import in_every_order

SIZE = len(CLASSES)
# How much the error for one hand of a range counts, beside the error for the range as a whole.
HAND_WEIGHT = 0.01


def importance() -> Floats:
    """The matrix `M` for which `error @ M @ error` says how much an error over classes matters.

    It averages over the ranges of the best one class, the best two, and so on to all of them.
    Tight ranges count for more, since a third player comes in with little else.
    """
    ranges = np.tri(SIZE)[:, np.argsort(CLASSES_BY_STRENGTH)] * CLASS_SHARES
    widths = ranges.sum(axis=1, keepdims=True)
    ranges /= widths
    weighted = ranges / np.sqrt(widths)
    matrix: Floats = weighted.T @ ranges + HAND_WEIGHT * np.diag(weighted.sum(axis=0))
    return matrix / float(matrix.sum())


def on_every_hand(tables: Floats, matrix: Floats) -> Floats:
    """Each table, with all three of its axes multiplied by the matrix."""
    product: Floats = np.einsum(
        "tabc,ai,bj,ck->tijk", tables, matrix, matrix, matrix, optimize=True
    )
    return product


def best_directions(finishes: Floats, first: Floats) -> Floats:
    """Orthonormal columns: `first`, then those that hold most of what it leaves, best first."""
    rows = (table.reshape(SIZE, -1) for table in in_every_order(finishes))
    spread = sum(row @ row.T for row in rows)
    others = np.linalg.qr(first[:, None], mode="complete").Q[:, 1:]
    turned = others @ np.linalg.eigh(others.T @ spread @ others).eigenvectors[:, ::-1]
    # An eigenvector's sign is arbitrary, and differs between machines unless it is settled.
    signs = np.sign(turned[np.abs(turned).argmax(axis=0), np.arange(SIZE - 1)])
    return np.column_stack([first, turned * signs])


def compress(finishes: Floats, vectors: int) -> tuple[Floats, Floats]:
    """The basis, whose first vector is all ones, and each finish's table in that basis."""
    root = np.linalg.cholesky(importance()).astype(float)
    weighted = on_every_hand(finishes, root)
    directions = best_directions(weighted, first=root.sum(axis=0))[:, :vectors]
    return np.linalg.solve(root.T, directions), on_every_hand(weighted, directions)
