"""The backward pass: what every class is worth to every seat, at each node of a tree."""

from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import Floats, Integers, Singles
from games.poker.equity.triples import SOLVING_VECTORS
from games.poker.solver.endings import Group, Settlements, groups_at
from games.poker.solver.flow import Flow
from games.poker.solver.forest import Forest, Siblings
from games.poker.solver.tree import HANDS, Tree
from games.poker.tournament.outcomes import starting_values


class Views(Forest):
    """A *view* is a node as one seat sees it, knowing its own cards.

    A seat has views from its first decision until it folds. Before that nobody asks for its values,
    and after it one number does for all of its classes.
    """

    def __init__(self, tree: Tree) -> None:
        # [node, seat]: how many moves have been made since its first decision, or -1.
        ages = np.where(tree.actors[:, None] == np.arange(len(tree.table.seats)), 0, -1)
        has_folded = np.zeros(ages.shape, dtype=bool)
        has_folded[tree.is_fold, tree.movers[tree.is_fold]] = True
        for level in tree.levels:
            above = tree.parent_of[level]
            goes_on = (ages[above] >= 0) & ~has_folded[above]
            ages[level] = np.where(goes_on, ages[above] + 1, ages[level])
        seats, nodes = np.nonzero(ages.T >= 0)
        order = np.argsort(ages[nodes, seats], kind="stable")
        # [view]
        self.nodes, self.seats = nodes[order], seats[order]
        # [node, seat]: its view, or else a spare row after the last.
        self.at = np.full(ages.shape, len(nodes))
        self.at[self.nodes, self.seats] = np.arange(len(nodes))
        super().__init__(
            self.at[tree.parent_of[self.nodes], self.seats], ages[self.nodes, self.seats]
        )
        # [node]: the view of the seat that has just moved. Nobody has at node 0, so any will do.
        self.movers = self.at[np.arange(len(ages)), tree.movers]
        self.movers[0] = 0
        # The views that another seat's move leads to.
        is_watching = (self.seats != tree.movers[self.nodes]) & (ages[self.nodes, self.seats] > 0)
        self.watching = np.flatnonzero(is_watching)
        self.watched = Siblings(self.parent_of[self.watching])


class Payoffs:
    """What a group's endings are worth, as gains over each seat's value before the hand."""

    def __init__(self, group: Group, settlements: Settlements, before: Floats) -> None:
        self.group = group
        gains = settlements.of(group.stakes).total - before
        # [ending, outcome, seat], and [ending, player, 1, outcome]
        self.gains = gains.reshape(len(group.nodes), -1, len(before)).astype(np.float32)
        self.gains *= group.chances[:, None, None]
        self.own = np.take_along_axis(self.gains.mT, group.players[:, :, None], axis=1)[:, :, None]

    def refresh(self, flow: Flow) -> None:
        by_class, on_average = self.group.showdown(flow, SOLVING_VECTORS)
        # [ending, player, class], and [ending, seat]
        self.by_class = (self.own @ by_class)[:, :, 0]
        self.on_average = (on_average[:, None] @ self.gains)[:, 0]


class Appraisal(NamedTuple):
    # [view, class]: the seat's value there, and the chance of the move that leads there.
    values: Singles
    chances: Singles
    # [node, seat]: its value on average over its hands.
    averages: Singles


class Game:
    def __init__(self, tree: Tree, settlements: Settlements) -> None:
        self.tree, self.views = tree, Views(tree)
        self.before = np.add(*starting_values(tree.table))
        groups = groups_at(tree, tree.endings)
        self.payoffs = [Payoffs(group, settlements, self.before) for group in groups]
        self.folds = np.flatnonzero(tree.is_fold)

    def refresh(self, flow: Flow, *, with_crowds: bool = True) -> None:
        """Work the showdowns out again, or just those that are not crowded."""
        for payoffs in self.payoffs:
            if with_crowds or not payoffs.group.is_crowded:
                payoffs.refresh(flow)

    def appraise(self, flow: Flow) -> Appraisal:
        tree, views = self.tree, self.views
        values = np.zeros((len(views.nodes) + 1, HANDS), np.float32)
        averages = np.zeros(tree.holders.shape, np.float32)
        for payoffs in self.payoffs:
            group = payoffs.group
            values[views.at[group.nodes[:, None], group.players]] += payoffs.by_class
            averages[group.nodes] += payoffs.on_average
        tree.average_up(averages, flow.chances[:, None])
        values[views.movers[self.folds]] = averages[self.folds, tree.movers[self.folds], None]
        chances = np.empty_like(values)
        chances[views.movers] = flow.strategy
        weights = flow.weights_seen_by(views.nodes[views.watching], views.seats[views.watching])
        chances[views.watching] = views.watched.shares(weights)
        return Appraisal(views.average_up(values, chances), chances, averages)

    def gains(self, appraisal: Appraisal, nodes: Integers) -> Singles:
        """`[node, class]`: what the move that leads there gains over its seat's strategy."""
        own = self.views.movers[nodes]
        gains: Singles = appraisal.values[own] - appraisal.values[self.views.parent_of[own]]
        return gains

    def could_gain(self, flow: Flow, appraisal: Appraisal) -> Floats:
        """`[seat]`: what it would gain by playing its best at every decision that is not held."""
        tree, views, best = self.tree, self.views, appraisal.values.copy()
        is_free = np.zeros(len(best), dtype=bool)
        is_free[np.delete(views.movers, [0, *tree.held])] = True
        for level, siblings in views.from_the_bottom:
            best[siblings.parents] = np.where(
                is_free[level][siblings.eldest, None],
                siblings.add_up(best[level], np.maximum),
                siblings.add_up(best[level] * appraisal.chances[level]),
            )
        firsts = slice(views.children.start)
        nodes, seats = views.nodes[firsts], views.seats[firsts]
        _, dealt = flow.ranges_at(nodes, seats[:, None])
        gains = ((best - appraisal.values)[firsts] * dealt[:, 0]).sum(axis=1)
        return np.bincount(seats, gains * flow.reach[nodes], len(self.before)).astype(float)
