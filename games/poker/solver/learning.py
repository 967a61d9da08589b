"""Learns a strategy for one tree, by regret matching.

A class's *regret* for a move is what that move would have gained over its strategy, added up over
the rounds. Each round takes the moves in proportion to those regrets that are above zero. The
rounds themselves swing about, and it is their average that nears an equilibrium.
"""

import numpy as np

from games.poker.cards.deck import Integers, Singles
from games.poker.solver.endings import Settlements
from games.poker.solver.flow import Flow
from games.poker.solver.forest import Siblings
from games.poker.solver.game import Game
from games.poker.solver.tree import HANDS, Tree

# Showdowns that three or more came into take most of the time, and their results change slowly.
ROUNDS_BETWEEN_CROWDS = 7
# A regret under this share of the pool is rounding error, and no gain means fold.
NO_GAIN = 1e-12
# Averaging leaves traces of the first guesses; a frequency under this is such a trace.
RAREST = 0.02
# Beside a fold's 1, the weight of each other move in the first guess.
FIRST_GUESS = 0.15
LEAST_REACH = 0.001


class Side:
    """Half of a tree's decisions, which learn in the same rounds.

    Decisions after an even number of entries take turns with those after an odd number, so a
    raiser always answers the latest replies. That needs a third of the rounds of learning at once.
    """

    def __init__(self, tree: Tree, parity: int) -> None:
        is_mine = np.array([len(node.entries) % 2 == parity for node in tree.nodes])[tree.parent_of]
        is_mine[[0, *tree.held]] = False
        self.nodes: Integers = np.flatnonzero(is_mine)
        self.siblings = Siblings(tree.parent_of[self.nodes])
        # [node, class]: what decides between moves that have no regrets.
        self.leaning = np.zeros((len(self.nodes), 1), np.float32)
        self.leaning[self.siblings.eldest] = NO_GAIN * tree.table.pool


class Learner:
    def __init__(self, tree: Tree, settlements: Settlements) -> None:
        self.tree, self.game = tree, Game(tree, settlements)
        self.sides = [Side(tree, parity) for parity in range(2)]
        # [node, class]. `played` adds up the rounds' strategies, for their average.
        self.regrets, self.played = np.zeros((2, len(tree.nodes), HANDS), np.float32)
        self.strategy = self.as_strategy(
            np.where(tree.is_fold, 1, FIRST_GUESS)[:, None] + self.played
        )
        self.rounds = 0

    def as_strategy(self, weights: Singles) -> Singles:
        for node, frequencies in self.tree.held.items():
            weights[node] = frequencies
        return self.tree.shares(weights.astype(np.float32))

    def continued_on(self, larger: Tree, settlements: Settlements) -> "Learner":
        """A learner that begins where this one stopped, on a tree that has grown from this one."""
        later, known = (
            Learner(larger, settlements),
            {name: node for node, name in enumerate(self.tree.names())},
        )
        names = enumerate(larger.names())
        new, old = np.array([(node, known[name]) for node, name in names if name in known]).T
        later.regrets[new], later.strategy[new] = self.regrets[old], self.strategy[old]
        later.played[new], later.rounds = self.played[old], self.rounds
        return later

    def learn(self, rounds: int) -> None:
        for _ in range(rounds):
            flow = Flow(self.tree, self.strategy)
            self.game.refresh(flow, with_crowds=not self.rounds % ROUNDS_BETWEEN_CROWDS)
            self.rounds += 1
            self.update(self.sides[self.rounds % 2], flow)

    def update(self, side: Side, flow: Flow) -> None:
        nodes, held = side.nodes, flow.ranges[self.tree.earlier[side.nodes]]
        # Later rounds count for more, and so does a class that often gets to the decision.
        self.played[nodes] += self.rounds**4 * held * self.strategy[nodes]
        # A round in which the others seldom lead here says little of the ranges that do. It still
        # counts for something, or what follows a move that nobody makes would never be learned.
        others_reach = flow.reach[self.tree.parent_of[nodes]] / held.sum(axis=1) + LEAST_REACH
        latest = self.game.gains(self.game.appraise(flow), nodes) * np.sqrt(others_reach)[:, None]
        # Old regrets fade, and those below zero fade fast, so that a move can soon come back.
        old = self.regrets[nodes]
        self.regrets[nodes] = regrets = np.maximum(old * (1 - 1 / self.rounds), old / 2) + latest
        self.strategy[nodes] = side.siblings.shares(np.maximum(regrets, 0) + side.leaning)

    def average(self) -> Singles:
        average = self.as_strategy(self.played + 1e-20 * self.strategy)
        average = self.as_strategy(np.where(average < RAREST, 0, average))
        # A class that never gets to a decision has no average there, but a price may ask for one.
        later = np.flatnonzero(self.tree.earlier < len(average))
        never = average[self.tree.earlier[later]] == 0
        average[later] = np.where(never, self.strategy[later], average[later])
        return average
