"""How three hands finish, with card removal, unpacked from the shipped table.

The whole table has a number for every order and every three classes, which is too many to solve
with. So it is kept in a basis of a few vectors over the classes. For classes `a`, `b` and `c`,

    sum(cores[order, i, j, k] * basis[a, i] * basis[b, j] * basis[c, k])

is close to the chance that they are dealt and finish in that order, divided by the product of
their `CLASS_SHARES`. The vectors come best first, so fewer of them make a rougher, faster table.
"""

from itertools import permutations
from pathlib import Path

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import Floats, Singles

# The strength of each of three hands. Higher wins, and equal ties.
Order = tuple[int, ...]

TABLE_PATH = Path(__file__).with_name("triples.npz")
# The solver takes the first few, since the time grows as their cube. A price takes them all.
SOLVING_VECTORS = 20
PRICING_VECTORS = 80

# With the best hand first: no tie, a tie for second, a tie for first, and all three tied.
FINISHES: list[Order] = [(2, 1, 0), (1, 0, 0), (1, 1, 0), (0, 0, 0)]
ORDERS: list[Order] = [
    order for finish in FINISHES for order in sorted(set(permutations(finish)), reverse=True)
]


def in_every_order(finishes: Floats) -> list[Floats]:
    """A table for each of `ORDERS`, by exchanging the hands in those for `FINISHES`."""
    tables = {
        tuple(finish[axis] for axis in axes): table.transpose(axes)
        for finish, table in zip(FINISHES, finishes, strict=True)
        for axes in permutations(range(3))
    }
    return [tables[order] for order in ORDERS]


def check_vectors(vectors: int) -> None:
    if not 1 <= vectors <= PRICING_VECTORS:
        raise ValueError(f"The table has 1 to {PRICING_VECTORS} vectors, not {vectors}.")


@lru_cache(maxsize=None)
def basis(vectors: int) -> Singles:
    """`[class, vector]`. A range enters the table as `(frequencies * CLASS_SHARES) @ basis`."""
    check_vectors(vectors)
    with np.load(TABLE_PATH) as table:
        return np.ascontiguousarray(table["basis"][:, :vectors], dtype=np.float32)


def cores(vectors: int) -> Floats:
    """`[order, first hand's vector, second's, third's]`."""
    check_vectors(vectors)
    with np.load(TABLE_PATH) as table:
        finishes = table["cores"][:, :vectors, :vectors, :vectors] * table["step"]
    return np.array(in_every_order(finishes), order="C")
