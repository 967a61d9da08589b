"""The chance of each outcome of a hand, once the hero has taken one of their options.

These are the solver's own chances, multiplied down the tree where the solver averages them up.
Here `class` has a 170th entry: the hero's own hand, which may be two exact cards.
"""

import numpy as np

from games.poker.cards.deck import (
    CLASS_INDEX,
    CLASS_SHARES,
    HOLDING_INDEX,
    Floats,
    Singles,
    class_of,
)
from games.poker.cards.ranges import parse_range, spread
from games.poker.equity import matchups
from games.poker.equity.showdown import no_deal
from games.poker.equity.triples import PRICING_VECTORS, SOLVING_VECTORS
from games.poker.pricing.choice import Choice
from games.poker.solver.endings import Group, groups_at, outcomes_of, strengths_among
from games.poker.solver.flow import Flow, beside
from games.poker.solver.lines import Place
from games.poker.solver.showdowns import LEAST
from games.poker.solver.tree import HANDS, NOBODY
from games.poker.tournament.betting import FOLD
from games.poker.tournament.outcomes import Outcomes, Valuation

# An option's likeliest endings of three or more get the finest table, which is 37 times as slow.
FINE_ENDINGS = 12


class Forecast:
    def __init__(self, place: Place, hand: str) -> None:
        self.place, self.hand, self.hero = place, hand, place.seat
        self.tree = tree = place.solved.tree
        self.flow = flow = Flow(tree, place.solved.strategy)
        self.classes = [*range(HANDS), CLASS_INDEX[class_of(hand)]]
        nodes = np.arange(len(tree.nodes))
        chances = tree.shares(flow.weights_seen_by(nodes, np.full_like(nodes, self.hero)))
        chances[tree.movers == self.hero] = flow.strategy[tree.movers == self.hero]
        # Whatever led to the decision has happened, and the hero's next move is taken as made.
        chances[: tree.nodes[place.node].children.stop] = 1
        # [node, class]: that play goes on from the hero's move to that node.
        self.reach = tree.multiply_down(chances)
        self.suits = self.suits_given()

    def suits_given(self) -> dict[int, Floats]:
        """`[holding]`, for each rival who is still in and whose range was written out."""
        steps = {step.move.seat: step for step in self.place.steps}
        steps.pop(self.hero, None)
        given = {
            seat: step for seat, step in steps.items() if step.text and step.move.option != FOLD
        }
        if self.hand not in HOLDING_INDEX:
            return {}
        can_meet = matchups.by_holding()[HOLDING_INDEX[self.hand], matchups.DEALS]
        suits = {}
        for seat, step in given.items():
            weights = parse_range(step.text)
            if not can_meet @ weights:
                raise no_deal()
            suits[seat] = weights / np.maximum(spread(step.frequencies), 1e-12)
        return suits

    def groups_below(self, node: int) -> list[tuple[Group, int]]:
        """Each with the size of table that it deserves."""
        endings = sorted(self.tree.endings_below(node), key=lambda each: -self.reach[each].sum())
        crowded = [each for each in endings if len(self.tree.endings[each].players) > 2]
        rough = set(crowded[FINE_ENDINGS:])
        fine = [each for each in endings if each not in rough]
        return [
            *((group, PRICING_VECTORS) for group in groups_at(self.tree, fine)),
            *((group, SOLVING_VECTORS) for group in groups_at(self.tree, sorted(rough))),
        ]

    def chances_in(self, group: Group, vectors: int) -> Singles:
        """`[outcome, class]`"""
        by_class, on_average = group.showdown(self.flow, vectors)
        # [ending, outcome, class]
        chances = self.seen_after_folding(group, by_class, on_average)[:, :, self.classes]
        endings, places = np.nonzero(group.players == self.hero)
        chances[endings] = by_class[endings, places][:, :, self.classes]
        if group.size == 2:
            for ending, place in zip(endings.tolist(), places.tolist(), strict=True):
                chances[ending, :, -1] += self.owed_to_suits(group, ending, place)
        reach = self.reach[group.nodes][:, self.classes] * group.chances[:, None]
        weighted: Singles = (chances * reach[:, None]).reshape(-1, len(self.classes))
        return weighted

    def seen_after_folding(self, group: Group, by_class: Singles, on_average: Singles) -> Singles:
        """`[ending, outcome, class]`. The hero's cards change what each player holds: a range of
        aces and kings is nearly all aces once the hero has folded kings."""
        _, dealt = self.flow.ranges_at(group.nodes, group.players)
        dealt /= self.flow.leaves[self.tree.holders[group.nodes, self.hero], None]
        usual = on_average[:, :, None] + LEAST
        # [ending, player, outcome, class]
        seen = beside(by_class * dealt[:, :, None]) + LEAST
        chances: Singles = usual * (seen / seen.sum(axis=2, keepdims=True) / usual[:, None]).prod(
            axis=1
        )
        chances /= chances.sum(axis=1, keepdims=True)
        return chances

    def owed_to_suits(self, group: Group, ending: int, place: int) -> Floats:
        """What exact cards, such as AhQh against KhKs, add to each result between two."""
        rival = group.players[ending, 1 - place]
        if rival not in self.suits:
            return np.zeros(3)
        by_class = spread(
            self.flow.ranges[self.tree.holders[group.nodes[ending], rival]] / CLASS_SHARES
        )
        counts = matchups.by_holding()[HOLDING_INDEX[self.hand]].astype(float)
        exact, usual = counts @ (by_class * self.suits[rival]), counts @ by_class
        wins, ties, _ = exact / exact[matchups.DEALS] - usual / usual[matchups.DEALS]
        return np.array([wins, ties, -wins - ties])[:: -1 if place else 1]

    def next_in(self, node: int, ending: int) -> int:
        later = self.tree.nodes[ending].entries[len(self.tree.nodes[node].entries) :]
        return later[0].seat if later else NOBODY

    def choice(self, node: int) -> Choice:
        sized = self.groups_below(node)
        groups = [group for group, _ in sized]
        next_in = [
            np.repeat(
                [self.next_in(node, each) for each in group.nodes], len(strengths_among(group.size))
            )
            for group in groups
        ]
        return Choice(
            self.tree.nodes[node].move,
            Outcomes.joined([outcomes_of(group.stakes) for group in groups]),
            Valuation.joined([self.place.solved.settlements.of(group.stakes) for group in groups]),
            np.vstack([self.chances_in(*each) for each in sized]),
            np.concatenate(next_in),
        )
