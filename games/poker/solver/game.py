"""What a strategy is worth in one hand of all in or fold, and what each seat could do better."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.solver import two_way
from games.poker.solver.corrections import Corrections
from games.poker.solver.flow import Dealer, Flow
from games.poker.solver.held_cards import matchups_by_caller
from games.poker.solver.tree import Tree
from games.poker.tournament.outcomes import starting_values, value_outcomes
from games.poker.tournament.spot import Spot


@dataclass(frozen=True)
class Appraisal:
    flow: Flow
    # [row, class]. A call's and an overcall's gains are times the chance of holding that class.
    gains: Floats
    # What the corrections add to those, which the solver reuses until it next appraises.
    corrections: Floats
    values: Floats
    # [first place to go all in, place]: what each could gain there by a best response.
    regrets: Floats

    @property
    def could_gain(self) -> Floats:
        """For each place, over the whole hand."""
        folded_to = np.cumprod([1, *(1 - self.flow.shoves[:-1])])
        gains: Floats = folded_to @ self.regrets
        return gains


class Game:
    """Its columns are the tree's places, and then any seats that have already folded."""

    def __init__(self, spot: Spot) -> None:
        self.tree = tree = Tree(spot)
        self.shape, self.dealer = tree.shape, Dealer(tree)
        self.seats = [*tree.order, *tree.betting.folded]
        self.values = tree.split(value_outcomes(spot, tree.outcomes).total[:, self.seats])
        self.held_matchups = matchups_by_caller(tree)
        self.two_way = two_way.TwoWay(self.shape, *self.values[:2])

    def appraise(self, strategy: Floats, vectors: int) -> Appraisal:
        shape, flow = self.shape, Flow(self.dealer, strategy, vectors)
        corrections = Corrections(flow, self.values, self.held_matchups)
        worth = self.two_way.worth_of(flow.responses)
        added = corrections.gains
        added[shape.calls] *= flow.faced @ two_way.given_class()
        added[shape.calls.start :] *= CLASS_SHARES
        gains = added.copy()
        gains[shape.shoves] += self.two_way.shove_gains(strategy[shape.shoves], flow.deck, worth)
        gains[shape.calls] += self.two_way.call_gains(flow.faced, worth)
        values = self.two_way.first_in_values(strategy[shape.shoves], flow.deck, worth)[0]
        return Appraisal(flow, gains, added, values + corrections.values, self.regrets(flow, gains))

    def regrets(self, flow: Flow, gains: Floats) -> Floats:
        shape = self.shape
        missed = (np.maximum(gains, 0) - flow.strategy * gains) * flow.deck.weights
        missed[shape.shoves] *= CLASS_SHARES
        faced = flow.shoves[shape.shovers] * flow.call_reach
        reach = [np.ones(shape.places), faced]
        if flow.three_way:
            reach.append((faced * flow.calls)[shape.pair_of] * flow.three_way.reach)
        regrets = np.zeros((shape.places, shape.places))
        firsts = np.array([path[0] for path in shape.paths])
        forgone = missed.sum(axis=1) * np.concatenate(reach) * self.tree.is_free
        np.add.at(regrets.ravel(), firsts * shape.places + shape.actors, forgone)
        return regrets

    @cached_property
    def stack_values(self) -> Floats:
        """What each place was worth before the hand."""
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
