"""What a strategy is worth in one hand of all in or fold, and what each seat could do better."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.equity.triples import SOLVING_VECTORS
from games.poker.solver import two_way
from games.poker.solver.corrections import Corrections
from games.poker.solver.flow import Dealer, Flow
from games.poker.solver.held_cards import held_matchups
from games.poker.solver.tree import Tree
from games.poker.tournament.outcomes import starting_values, value_outcomes
from games.poker.tournament.spot import Spot


@dataclass(frozen=True)
class Appraisal:
    flow: Flow
    # [row, class]: going all in, less folding. A call's and an overcall's are times the chance of
    # holding that class, which saves a division and never changes the sign.
    gains: Floats
    # [seat]: its value when everyone plays the strategy.
    values: Floats
    # [shover, place]: what the place could gain by playing its best, once the action has been
    # folded to that shover.
    regrets: Floats

    @property
    def could_gain(self) -> Floats:
        """`[place]`: its regrets over the whole hand."""
        gains: Floats = self.flow.shove_reach[0] @ self.regrets
        return gains


class Game:
    """A hand's decisions, and the value of each of its endings."""

    def __init__(self, spot: Spot) -> None:
        self.tree = tree = Tree(spot)
        self.shape, self.dealer = tree.shape, Dealer(tree)
        self.seats = [*tree.order, *tree.betting.folded]
        # [shover, seat], [pair, result, seat] and [triple, order, seat]
        self.values = tree.split(value_outcomes(spot, tree.outcomes).total[:, self.seats])
        self.held_matchups = held_matchups(tree)
        self.two_way = two_way.TwoWay(self.shape, *self.values[:2])

    def corrections(self, strategy: Floats, vectors: int = SOLVING_VECTORS) -> Corrections:
        """More `vectors` take a finer and slower table of three hands."""
        return Corrections(Flow(self.dealer, strategy, vectors), self.values, self.held_matchups)

    def appraise(self, strategy: Floats, vectors: int = SOLVING_VECTORS) -> Appraisal:
        shape, corrections = self.shape, self.corrections(strategy, vectors)
        flow, gains = corrections.flow, corrections.gains
        worth = self.two_way.worth_of(flow.responses)
        gains[shape.shoves] += self.two_way.shove_gains(strategy[shape.shoves], flow.deck, worth)
        gains[shape.calls] += self.two_way.call_gains(flow.faced, worth)
        values = self.two_way.first_in_values(strategy[shape.shoves], flow.deck, worth)[0]
        return Appraisal(flow, gains, values + corrections.values, self.regrets(flow, gains))

    def regrets(self, flow: Flow, gains: Floats) -> Floats:
        shape = self.shape
        # [row, class]: what the better choice gains, less what the strategy does.
        missed = (np.maximum(gains, 0) - flow.strategy * gains) * flow.deck.weights
        missed[shape.shoves] *= CLASS_SHARES
        # [row], by kind: that the decision comes up, once the action is folded to its shover.
        faced = flow.shoves[shape.shovers] * flow.call_reach[shape.shovers, 0, shape.callers]
        reach = [np.ones(shape.places), faced]
        if flow.three_way:
            reach.append((faced * flow.calls)[shape.pair_of] * flow.three_way.reach)
        forgone = missed.sum(axis=1) * np.concatenate(reach) * self.tree.is_free
        regrets = np.zeros((shape.places, shape.places))
        shovers = np.array([path[0] for path in shape.paths])
        np.add.at(regrets.ravel(), shovers * shape.places + shape.actors, forgone)
        return regrets

    @cached_property
    def stack_values(self) -> Floats:
        """`[seat]`: what it was worth before the hand."""
        prizes, bounties = starting_values(self.tree.spot)
        values: Floats = (prizes + bounties)[self.seats]
        return values

    def gain_shares(self, appraisal: Appraisal) -> Floats:
        """`[row, class]`: the gain with that class in hand, over the seat's stack value.

        An overcall's is still times how well the class fits with the other two ranges, which
        changes its size and never its sign.
        """
        shape = self.shape
        chances = np.ones_like(appraisal.gains)
        chances[shape.calls] = np.maximum(appraisal.flow.faced @ two_way.given_class(), 1e-12)
        chances[shape.calls.start :] *= CLASS_SHARES
        worth = np.maximum(self.stack_values[shape.actors, None], 1e-300)
        shares: Floats = appraisal.gains / chances / worth
        return shares
