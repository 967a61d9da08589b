"""Sums and products over a tree that is stored as arrays, a whole level at a time."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from games.poker.cards.deck import Integers, Singles


class Siblings:
    """Rows that are grouped by their parent, with each group's rows next to each other.

    >>> siblings = Siblings(np.array([0, 0, 0, 4, 4]))
    >>> siblings.parents, siblings.add_up(np.array([1, 2, 3, 10, 20]))
    (array([0, 4]), array([ 6, 30]))
    """

    def __init__(self, parent_of: Integers) -> None:
        self.parents, self.eldest, self.group_of, sizes = np.unique(
            parent_of, return_index=True, return_inverse=True, return_counts=True
        )
        # The groups that have a second row, those that have a third, and so on.
        self.larger = [np.flatnonzero(sizes > size) for size in range(1, sizes.max(initial=0))]

    def add_up(self, rows: Singles, combine: np.ufunc = np.add) -> Singles:
        """It does what `combine.reduceat` does, several times as fast."""
        totals = rows[self.eldest]
        for step, groups in enumerate(self.larger, start=1):
            younger = rows[self.eldest[groups] + step]
            if len(groups) == len(totals):
                combine(totals, younger, out=totals)
            else:
                totals[groups] = combine(totals[groups], younger)
        return totals

    def shares(self, rows: Singles) -> Singles:
        """Each row over the sum of its group."""
        shares: Singles = rows / self.add_up(rows)[self.group_of]
        return shares


class Forest:
    """Rows in order of depth, with siblings together. The roots come first, at depth 0."""

    def __init__(self, parent_of: Integers, depths: Integers) -> None:
        self.parent_of = parent_of
        starts = np.searchsorted(depths, np.arange(1, depths.max() + 2)).tolist()
        self.levels = [slice(*ends) for ends in pairwise(starts)]
        self.children = slice(starts[0], None)

    @cached_property
    def siblings(self) -> Siblings:
        """Of every row but the roots."""
        return Siblings(self.parent_of[self.children])

    @cached_property
    def from_the_bottom(self) -> list[tuple[slice, Siblings]]:
        return [(level, Siblings(self.parent_of[level])) for level in reversed(self.levels)]

    def shares(self, rows: Singles) -> Singles:
        """Scale each group of siblings to add up to 1, in place. A root becomes 1."""
        rows[self.children] = self.siblings.shares(rows[self.children])
        rows[: self.children.start] = 1
        return rows

    def multiply_down(self, rows: Singles) -> Singles:
        """Each row times all the rows above it, in place."""
        for level in self.levels:
            rows[level] *= rows[self.parent_of[level]]
        return rows

    def average_up(self, values: Singles, chances: Singles) -> Singles:
        """Give each parent the average of its children's values, in place."""
        for level, siblings in self.from_the_bottom:
            values[siblings.parents] = siblings.add_up(values[level] * chances[level])
        return values
