"""What the hands that folded took out of the deck.

People fold low cards, so after each fold the rest of the deck is a little richer in high ones.
Thirteen numbers, a rank each, carry nearly all of that.
"""

from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, CLASSES, RANKS, Floats
from games.poker.equity import board_ranks, matchups
from games.poker.solver.tree import HANDS, Tree, frequencies_in

# [class]: the rank of each of its cards. [class, rank]: how many of that rank it holds.
HIGH_RANKS, LOW_RANKS = np.array([[RANKS.index(rank) for rank in name[:2]] for name in CLASSES]).T
RANK_COUNTS = np.eye(len(RANKS))[HIGH_RANKS] + np.eye(len(RANKS))[LOW_RANKS]
IN_A_RANDOM_HAND = 2 / len(RANKS)
# Before a limp or a raise no range is solved, so a seat that folded there would have played this.
PLAYED_BEFORE_A_RAISE = "15%"


def surplus(folding: Floats) -> Floats:
    """`[..., rank]`: how many more cards of each rank a range holds than a random hand does.

    A random hand has 2/13 of an ace, and a seat that plays every ace has none when it folds:

    >>> round(float(surplus(1 - frequencies_in("AA, A2+"))[RANKS.index("A")]), 3)
    -0.154
    """
    hands = folding * CLASS_SHARES
    sizes = np.maximum(hands.sum(axis=-1, keepdims=True), 1e-12)
    extra: Floats = hands @ (RANK_COUNTS - IN_A_RANDOM_HAND) / sizes
    return extra


class FoldedCards:
    def __init__(self, tree: Tree) -> None:
        shape = tree.shape
        self.folded_before = shape.folded_before
        self.calls = shape.calls
        self.priors = tree.priors[shape.actors]
        # Those who folded before the last limp or raise. Their surplus is [rank].
        self.early_folds = len(tree.betting.folded)
        self.early_surplus = self.early_folds * surplus(1 - frequencies_in(PLAYED_BEFORE_A_RAISE))
        # A seat that limped or raised and is still to act has taken high cards out, not low ones.
        is_waiting = shape.actors[:, None] < np.arange(shape.places)
        # [row, rank]: the surplus of such seats behind the one that decides.
        self.still_held = is_waiting @ surplus(tree.priors)

    def leave_to_the_price(self, rows: list[int], priors: Floats) -> None:
        """Stop counting these seats' cards at these rows, where a price counts them itself."""
        self.still_held[rows] -= surplus(priors).sum(axis=0)

    def richness(self, folded: Floats, strategy: Floats, held: Floats) -> Floats:
        """`[row, rank]`: the share by which the deck is richer, after each row of `folded`."""
        taken = folded @ surplus((1 - strategy) * self.priors) + self.early_surplus + held
        folds = folded.sum(axis=1, keepdims=True) + self.early_folds
        richer: Floats = -taken / (4 - folds * IN_A_RANDOM_HAND)
        return richer

    def hand_weights(self, strategy: Floats, held: Floats) -> Floats:
        """`[row, class]`: how much likelier each class is by the time that the seat acts."""
        richer = 1 + self.richness(self.folded_before, strategy, held)
        weights: Floats = richer[:, HIGH_RANKS] * richer[:, LOW_RANKS]
        return weights

    def board_richness(self, strategy: Floats) -> Floats:
        """`[pair, rank]`. Seats behind the caller count as dealt, whatever they go on to do.

        What their folds say of the board comes from taking out the pots that they join.
        """
        return self.richness(self.folded_before[self.calls], strategy, self.still_held[self.calls])


@cache
def board_table() -> Floats:
    """`[villain's class and rank, hero's win or tie and class]`, weighted by card removal."""
    deals = matchups.by_class()[matchups.DEALS] / CLASS_SHARES[:, None]
    weighted = board_ranks.covariances() * deals[:, :, None]
    # Single precision is ample for a small correction, and halves the time.
    table: Floats = weighted.transpose(2, 3, 0, 1).astype(np.float32, order="C")
    return table.reshape(HANDS * len(RANKS), -1)


def board_shifts(villains: Floats, richness: Floats) -> Floats:
    """`[row, win | tie | lose, hero's class]`: how the chance of meeting the villain with each
    result moves, when boards come from a richer deck. `villains` has a weight for each class."""
    joint = (villains[:, :, None] * richness[:, None]).reshape(len(villains), -1)
    wins, ties = (joint.astype(np.float32) @ board_table()).reshape(-1, 2, HANDS).transpose(1, 0, 2)
    return np.stack([wins, ties, -wins - ties], axis=1).astype(float)
