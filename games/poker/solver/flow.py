"""The forward pass: who holds what at each node, and how often play gets there.

A seat's range takes cards out of everyone else's deck. Against a shove with `AA, AK`, another seat
is dealt aces 0.44 times as often as usual, and 72o 1.09 times. Multiplying those factors, one for
each seat's range, gives the deck at a node. People fold low cards, so folds count as well.
"""

from functools import cached_property

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, CLASS_SIZES, CLASSES, RANKS, Integers, Singles
from games.poker.solver.tree import Tree

# Every class takes every move this often, so that even a line that nobody plays has a range.
TRACE = 1e-6
# [class, rank]: how many cards of that rank it holds.
RANK_COUNTS = np.array([[name[:2].count(rank) for rank in RANKS] for name in CLASSES], np.float32)
# A holding leaves 1,225 of the 1,326. These three are the terms of `beside`.
SCALE = 1326 / 1225
TO_RANKS = np.column_stack([np.ones(len(CLASSES), np.float32), RANK_COUNTS])
FROM_RANKS = SCALE * np.vstack([np.ones(len(CLASSES), np.float32), -RANK_COUNTS.T / 4])
SAME_HOLDING = (SCALE / CLASS_SIZES).astype(np.float32)


def beside(ranges: Singles) -> Singles:
    """`[row, class]`: how much of each range another seat's hand leaves, where a random hand would
    leave all of it.

    Take the whole range, less a quarter of its cards of each rank that the hand holds. That takes
    the very same holding out twice, so it is put back once. Beside aces, what is left of aces is
    1 − 4/4 + 1/6:

    >>> aces = np.eye(169, dtype=np.float32)[:1]
    >>> round(float(beside(aces)[0, 0] / SCALE), 3)
    0.167
    """
    left: Singles = ranges @ TO_RANKS @ FROM_RANKS
    left += ranges * SAME_HOLDING
    return left


def normalised(weights: Singles) -> Singles:
    """From weights to chances, along the last axis."""
    chances: Singles = weights / weights.sum(axis=-1, keepdims=True)
    return chances


class Flow:
    """`strategy` is `[node, class]`: how often each class takes the move that leads there."""

    def __init__(self, tree: Tree, strategy: Singles) -> None:
        self.tree, self.strategy, size = tree, strategy, len(strategy)
        # [row of `tree.holders`, class]: the chance of being dealt it, and of playing it so.
        dealt = normalised((tree.start.hands * CLASS_SHARES).astype(np.float32))
        self.ranges = np.vstack([strategy + np.float32(TRACE), dealt])
        for level in tree.levels:
            self.ranges[level] *= self.ranges[tree.earlier[level]]
        # [row, class]: how much likelier that range makes each class for the other seats.
        self.leaves = beside(normalised(self.ranges))
        changes = self.leaves[:size] / self.leaves[tree.earlier]
        changes[0] = self.leaves[size:].prod(axis=0)
        # [node, class]: the product of what every seat's range leaves.
        self.deck = tree.multiply_down(changes)
        # [node, class]: the range of the seat that has just moved, beside everyone else's.
        self.moving = self.ranges[:size] * self.deck / self.leaves[:size]
        # [node]: the chance of that move.
        self.chances = tree.shares(self.moving.sum(axis=1))

    @cached_property
    def reach(self) -> Singles:
        """`[node]`: the chance that play gets there."""
        return self.tree.multiply_down(self.chances.copy())

    @cached_property
    def cards(self) -> Singles:
        """`[row, rank]`: how many cards of that rank the range holds, on average."""
        return 2 * normalised(self.ranges @ RANK_COUNTS)

    def weights_seen_by(self, nodes: Integers, seats: Integers) -> Singles:
        """`[node, class]`: in proportion to the chance of the move that leads there, when another
        seat holds that class. The class takes the place of that seat's range in the deck."""
        return beside(self.moving[nodes] / self.leaves[self.tree.holders[nodes, seats]])

    def ranges_at(self, nodes: Integers, players: Integers) -> tuple[Singles, Singles]:
        """`[node, player, class]`, twice: beside the cards of the seats that are not among those
        players, and beside everyone's."""
        holders = self.tree.holders[nodes[:, None], players]
        ranges, leaves = self.ranges[holders] * self.deck[nodes, None], self.leaves[holders]
        return normalised(ranges / leaves.prod(axis=1, keepdims=True)), normalised(ranges / leaves)
