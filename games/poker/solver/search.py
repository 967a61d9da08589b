"""Grows a tree where play really goes, and learns on it until no seat has much left to gain."""

from dataclasses import dataclass
from itertools import compress
from threading import Condition

import numpy as np
from cachetools import LRUCache, cached

from games.poker.cards.deck import Floats, Singles
from games.poker.solver.endings import Settlements
from games.poker.solver.flow import Flow
from games.poker.solver.learning import NO_GAIN, Learner
from games.poker.solver.start import Start
from games.poker.solver.tree import Tree

# Nobody is shut out of a line that comes up this often.
OFTEN = 0.002
ROUNDS_BEFORE_GROWING, MOST_GROWTHS = 14, 4
# Ten seats with raises begin with up to about 3,000.
MOST_NODES = 4000
LEAST_WANTING_IN = 0.1
# The latest solutions are kept, up to so many nodes in all: about thirty full tables.
NODES_KEPT = 45_000
# What a seat could still gain, as a share of its value, in a solution that has converged.
CONVERGED_WITHIN = 0.001
# Learning goes on until no seat could gain more than this, or it has had its most rounds.
AIM = 0.0005
# A small tree's rounds are cheap, so it gets more. These are the fewest and the most, as rounds
# times nodes, each with the bounds that it is kept within.
LEAST_WORK, MOST_WORK = (30_000, 91, 154), (100_000, 280, 1000)
ROUNDS_BETWEEN_CHECKS = 21


@dataclass(frozen=True)
class Equilibrium:
    tree: Tree
    settlements: Settlements
    # [node, class]: how often each class takes the move that leads there.
    strategy: Singles
    # [seat]: its value, and what it could gain by playing otherwise.
    values: Floats
    could_gain: Floats
    # [node]: roughly, the chance that a seat which is shut out from there on would have come in.
    left_out: Singles

    def is_within(self, share: float) -> bool:
        return bool((self.could_gain <= share * self.values + NO_GAIN * self.tree.table.pool).all())

    @property
    def converged(self) -> bool:
        return self.is_within(CONVERGED_WITHIN)


def left_out(flow: Flow) -> Singles:
    """A seat that is shut out is taken to want in as often as the one before it came in."""
    tree = flow.tree
    shuts_out = np.array([node.shuts_out for node in tree.nodes])
    is_whole: Singles = 1 - shuts_out * np.maximum(flow.chances, np.float32(LEAST_WANTING_IN))
    is_whole *= tree.average_up(np.ones_like(is_whole), flow.chances * is_whole)
    return 1 - is_whole


def judged(learner: Learner, settlements: Settlements) -> Equilibrium:
    game, flow = learner.game, Flow(learner.tree, learner.average())
    game.refresh(flow)
    appraisal = game.appraise(flow)
    values, could_gain = game.before + appraisal.averages[0], game.could_gain(flow, appraisal)
    return Equilibrium(learner.tree, settlements, flow.strategy, values, could_gain, left_out(flow))


def grown(tree: Tree, flow: Flow) -> Tree | None:
    """With the seats let in that were shut out of likely lines, if there are any and they fit."""
    likely = compress(tree.nodes, flow.reach > OFTEN)
    if not (lines := {node.entries for node in likely if node.shuts_out}):
        return None
    larger = Tree(tree.start, tree.opened | lines)
    return larger if len(larger.nodes) <= MOST_NODES else None


@cached(
    LRUCache(NODES_KEPT, lambda solved: len(solved.tree.nodes) + 20),
    condition=Condition(),
    info=True,
)
def solve(start: Start) -> Equilibrium:
    settlements = Settlements(start.table)
    learner = Learner(Tree(start), settlements)
    for _ in range(MOST_GROWTHS):
        learner.learn(ROUNDS_BEFORE_GROWING)
        if not (tree := grown(learner.tree, Flow(learner.tree, learner.average()))):
            break
        learner = learner.continued_on(tree, settlements)
    nodes = len(learner.tree.nodes)
    least, most = (
        min(max(work // nodes, low), high) for work, low, high in (LEAST_WORK, MOST_WORK)
    )
    for rounds in range(least, most, ROUNDS_BETWEEN_CHECKS):
        learner.learn(rounds - learner.rounds)
        if (found := judged(learner, settlements)).is_within(AIM):
            break
    return found
