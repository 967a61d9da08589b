"""Makes the shipped table of three-way showdowns. Deals are counted, and boards are sampled."""

from collections.abc import Callable
from itertools import permutations
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.poker.cards.deck import (
    CLASS_OF_HOLDING,
    CLASS_SHARES,
    CLASS_SIZES,
    CLASSES,
    HOLDING_CARDS,
    HOLDINGS,
    Floats,
    Integers,
)
from games.poker.equity import sampling, triples
from games.poker.equity.sampling import Singles
from games.poker.equity.triple_compression import compress

SEED = 3
ROUNDS = 400
# Cores are stored as whole multiples of this, which zip far smaller than floats do.
STEP = 1e-8
SIZE = len(CLASSES)
DEALS = comb(52, 2) * comb(50, 2) * comb(48, 2)


def deals_by_class() -> Floats:
    """`[class, class, class]`: exactly how many ways there are to deal the three."""
    classes = np.eye(SIZE)[CLASS_OF_HOLDING]
    cards = np.eye(52)[HOLDING_CARDS].sum(axis=1)
    # By the symmetry of suits, any one holding stands for its class.
    examples = sampling.HOLDINGS_BY_CLASS[sampling.CLASS_STARTS]
    deals = np.empty((SIZE, SIZE, SIZE))
    for first, left in enumerate(sampling.apart(examples, np.arange(len(HOLDINGS)))):
        sizes = classes[left].sum(axis=0)
        by_card = cards[left].T @ classes[left]
        # A holding paired with itself clashes on both cards, but is only one pair.
        clashes = by_card.T @ by_card - np.diag(sizes)
        deals[first] = CLASS_SIZES[first] * (np.outer(sizes, sizes) - clashes)
    return deals


def all_apart(first: Integers, second: Integers, third: Integers) -> NDArray[np.bool_]:
    """`[first, second, third]`: whether the three holdings can be dealt together."""
    return (
        sampling.apart(first, second)[:, :, None]
        & sampling.apart(first, third)[:, None, :]
        & sampling.apart(second, third)
    )


def count_finishes(boards: Integers, first: Integers, second: Integers, third: Integers) -> Singles:
    """`[finish, first, second, third]`: on how many boards the holdings end as in `FINISHES`.

    Given the second hand, the other two are each compared with it alone, so adding up over the
    boards is a matrix product.
    """
    firsts, seconds, thirds = (
        sampling.strengths_on(boards, holdings) for holdings in (first, second, third)
    )
    counts = np.empty((len(triples.FINISHES), len(first), len(second), len(third)), np.float32)
    for index, strengths in enumerate(seconds.T):
        possible = ~np.isnan(strengths)
        before, middle, after = firsts[possible], strengths[possible, None], thirds[possible]
        ahead_or_level = np.array([before > middle, before == middle], dtype=np.float32)
        behind_or_level = np.array([after < middle, after == middle], dtype=np.float32)
        products = ahead_or_level.mT[:, None] @ behind_or_level
        counts[:, :, index] = products.reshape(-1, len(first), len(third))
    counts *= all_apart(first, second, third)
    return counts


def symmetric(finish: triples.Order, table: Floats) -> Floats:
    """The average over every exchange of hands that tie."""
    exchanges = [
        axes for axes in permutations(range(3)) if tuple(finish[axis] for axis in axes) == finish
    ]
    average: Floats = np.mean([table.transpose(axes) for axes in exchanges], axis=0)
    return average


def sample_finishes(rounds: int, on_progress: Callable[[int], object]) -> Floats:
    """`[finish, class, class, class]`: the chance of each finish, given that those are dealt."""
    random = np.random.default_rng(SEED)
    counts = np.zeros((len(triples.FINISHES), SIZE, SIZE, SIZE), dtype=np.float32)
    meetings = np.zeros((SIZE, SIZE, SIZE))
    for _ in range(rounds):
        holdings = [sampling.one_of_each_class(random) for _seat in range(3)]
        counts += count_finishes(sampling.deal_boards(random), *holdings)
        meetings += all_apart(*holdings)
        on_progress(1)
    rates = counts / np.maximum(meetings, 1)
    rates = np.array([symmetric(*pair) for pair in zip(triples.FINISHES, rates, strict=True)])
    total = sum(triples.in_every_order(rates))
    chances: Floats = np.divide(rates, total, out=np.zeros_like(rates), where=total > 0)
    return chances


def joint_chances(finishes: Floats) -> Floats:
    """The chance of each deal and finish, over that of the deal if no hand blocked another."""
    unblocked = np.einsum("a,b,c->abc", CLASS_SHARES, CLASS_SHARES, CLASS_SHARES)
    joint: Floats = finishes * deals_by_class() / (DEALS * unblocked)
    return joint


def save(path: Path, finishes: Floats) -> None:
    basis, cores = compress(joint_chances(finishes), triples.PRICING_VECTORS)
    with path.open("wb") as file:
        np.savez_compressed(
            file, basis=basis, cores=np.rint(cores / STEP).astype(np.int32), step=STEP
        )


def build(path: Path, on_progress: Callable[[int], object], rounds: int = ROUNDS) -> None:
    save(path, sample_finishes(rounds, on_progress))
