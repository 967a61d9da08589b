"""How a hand goes on average under one strategy: who comes in, how often, and who wins."""

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.solver import two_way
from games.poker.solver.folded_cards import FoldedCards, board_shifts
from games.poker.solver.three_way import ThreeWay
from games.poker.solver.tree import Tree
from games.poker.solver.turns import reach_between
from games.poker.solver.two_way import Deck


class Dealer:
    """Knows what a tree's seats may hold, and gives the deck that any strategy leaves."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.shape = tree, tree.shape
        # [row, class]: what the seat that decides may hold, by any limp or raise that it has made.
        self.priors = tree.priors[tree.shape.actors]
        self.folded = FoldedCards(tree) if tree.spot.folded_cards else None
        self.untouched = Deck(self.shape, self.priors)

    def deck_for(self, strategy: Floats) -> Deck:
        if self.folded is None:
            return self.untouched
        weights = self.folded.hand_weights(strategy, self.folded.still_held)
        return Deck(self.shape, self.priors * weights)


class Flow:
    def __init__(self, dealer: Dealer, strategy: Floats, vectors: int) -> None:
        self.shape = shape = dealer.shape
        self.strategy, self.dealer, self.folded = strategy, dealer, dealer.folded
        self.deck = deck = dealer.deck_for(strategy)
        # [row, class]: how often the class is dealt and goes all in, over its share of a full deck.
        self.all_in = strategy * deck.weights
        self.responses = two_way.respond(shape, deck, strategy[shape.calls])
        # [pair, class]: the shover's range, as that caller meets it.
        self.faced = two_way.faced_ranges(shape, deck, strategy[shape.shoves], self.responses)
        # [pair, result]: the chance of the call and that result, once the action is at the caller.
        results = (self.responses.chances @ (self.faced * CLASS_SHARES)[:, :, None])[:, :, 0]
        # [place] and [pair]: the chance of each shove and each call, once the action is there.
        self.shoves = self.all_in[shape.shoves] @ CLASS_SHARES
        self.calls = results.sum(axis=1)
        # [pair, result]: its chance, given the call.
        self.result_shares = results / np.maximum(self.calls, 1e-300)[:, None]
        # [start, place]: that the action gets from one to the other, with nobody all in.
        self.shove_reach = reach_between(self.shoves)
        # [shover, start, place]: the same after that shove.
        self.call_reach = reach_between(shape.by_places(self.calls))
        self.three_way = ThreeWay(shape, deck, strategy, vectors) if len(shape.thirds) else None

    @property
    def called_blind(self) -> Floats:
        """`[pair]`: that this seat is the caller, before the shover's cards are taken out."""
        reach = self.call_reach[self.shape.shovers, 0, self.shape.callers]
        chances: Floats = reach * (self.all_in[self.shape.calls] @ CLASS_SHARES)
        return chances

    def three_way_for_callers(self) -> ThreeWay:
        """Without the cards of a limper or raiser taken from the shover's range.

        The table of three hands takes them out itself when that seat comes in.
        """
        assert self.three_way is not None
        if not (self.folded and self.dealer.tree.spot.opening):
            return self.three_way
        held = self.folded.still_held.copy()
        held[self.shape.shoves] = 0
        deck = Deck(self.shape, self.dealer.priors * self.folded.hand_weights(self.strategy, held))
        return ThreeWay(self.shape, deck, self.strategy, self.three_way.vectors)

    def board_shifts(self) -> tuple[Floats, Floats]:
        """`[pair, win | tie | lose, own class]`: how far folded cards move each chance.

        The first array is the shover's, and includes the chance of being called. The second is the
        caller's, and assumes the call.
        """
        assert self.folded is not None
        # Both players' rows go through the table in one product: shovers above, callers below.
        richness = np.tile(self.folded.board_richness(self.strategy), (2, 1))
        villains = np.vstack([self.all_in[self.shape.calls], self.faced])
        shover, caller = np.split(board_shifts(villains, richness), 2)
        # [pair, the caller's class]: how much of the shover's range that class leaves possible.
        met = np.maximum(self.faced @ two_way.given_class(), 1e-12)
        return shover / self.deck.caller_totals[:, None], caller / met[:, None]

    def chances_given_class(self) -> Floats:
        """`[shove or call, class]`: its chance, when another seat has folded that class."""
        rows, given = slice(0, self.shape.calls.stop), two_way.given_class()
        chances: Floats = (
            self.all_in[rows] @ given / np.maximum(self.deck.weights[rows] @ given, 1e-12)
        )
        return chances

    def from_the_average_fold(self, by_class: Floats, rows: slice) -> Floats:
        """Each row of `by_class`, less its mean over the hands that fold at that row.

        The deck already allows for that mean hand, so only the difference from it is left to add.
        """
        folding = two_way.as_range(
            (1 + two_way.TREMBLE - self.strategy[rows]) * self.deck.weights[rows]
        )
        centred: Floats = by_class - (by_class * folding).sum(axis=1, keepdims=True)
        return centred
