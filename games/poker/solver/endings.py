"""A tree's endings, in groups that can be worked out together, and what each outcome is worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from games.poker.cards.deck import Integers, Singles
from games.poker.equity.triples import ORDERS
from games.poker.solver import board, crowds, flop, showdowns
from games.poker.solver.flow import Flow
from games.poker.solver.tree import HANDS, NOBODY, Tree
from games.poker.tournament.betting import Betting
from games.poker.tournament.outcomes import EVERYTHING, FOLDED, Outcomes, Valuation, value_outcomes
from games.poker.tournament.spot import Spot


class Stakes(NamedTuple):
    # Those who have not folded, with the smallest stake first.
    players: tuple[int, ...]
    # What each seat at the table has bet.
    bets: tuple[float, ...]


class Ending(NamedTuple):
    node: int
    # Below 1 where the node sees a flop, and so has two endings.
    chance: float
    stakes: Stakes
    # In a pot that is checked down, who acts last after the flop.
    last: int = NOBODY


def stakes_of(betting: Betting, *, all_in: bool) -> Stakes:
    players = betting.players
    bets = [
        EVERYTHING if seat in players and (all_in or not betting.behind[seat]) else bet
        for seat, bet in enumerate(betting.bets)
    ]
    players.sort(key=lambda seat: betting.antes[seat] + min(bets[seat], betting.whole_stack(seat)))
    return Stakes(tuple(players), tuple(bets))


def endings_at(node: int, betting: Betting) -> Iterator[Ending]:
    if len(betting.still_to_act) < 2:
        yield Ending(node, 1, stakes_of(betting, all_in=False))
        return
    chance = flop.chance_of_all_in(betting)
    yield Ending(node, chance, stakes_of(betting, all_in=True))
    yield Ending(node, 1 - chance, stakes_of(betting, all_in=False), flop.last_to_act(betting))


@cache
def strengths_among(players: int) -> Integers:
    """`[outcome, player]`: every way for so many to finish."""
    exact: dict[int, Any] = {1: [(0,)], 2: showdowns.TWO_WAY, 3: ORDERS}
    return np.array(exact.get(players) or crowds.strengths(players))


def outcomes_of(stakes: Sequence[Stakes]) -> Outcomes:
    """Those of each in turn. They must all have the same number of players."""
    players, bets = (np.array(column) for column in zip(*stakes, strict=True))
    among = strengths_among(players.shape[1])
    strengths = np.full((len(bets), len(among), bets.shape[1]), FOLDED)
    np.put_along_axis(strengths, players[:, None], among, axis=2)
    return Outcomes(bets.repeat(len(among), axis=0), strengths.reshape(-1, bets.shape[1]))


class Settlements:
    """Values each ending once, however often the tree grows or a price asks for it."""

    def __init__(self, table: Spot) -> None:
        self.table = table
        self.known: dict[Stakes, Valuation] = {}

    def of(self, stakes: Sequence[Stakes]) -> Valuation:
        if new := [each for each in dict.fromkeys(stakes) if each not in self.known]:
            valuation = value_outcomes(self.table, outcomes_of(new))
            size = len(valuation.stacks) // len(new)
            for index, each in enumerate(new):
                self.known[each] = valuation[index * size : (index + 1) * size]
        return Valuation.joined([self.known[each] for each in stakes])


class Group:
    """Endings that have the same number of players, and are all checked down or all not."""

    def __init__(self, endings: Sequence[Ending], *, is_crowded: bool) -> None:
        # Whether three or more came in, though some may since have folded.
        self.is_crowded = is_crowded
        nodes, chances, self.stakes, last = zip(*endings, strict=True)
        # [ending], and [ending, player]
        self.nodes, self.chances = np.array(nodes), np.array(chances, np.float32)
        self.players = np.array([stakes.players for stakes in self.stakes])
        self.is_last = self.players == np.array(last)[:, None]

    @property
    def size(self) -> int:
        return int(self.players.shape[1])

    def showdown(self, flow: Flow, vectors: int) -> tuple[Singles, Singles]:
        """The chance of each outcome: by `[ending, player, outcome, class]`, when that player holds
        that class, and by `[ending, outcome]`, as a seat that has folded sees it."""
        if self.size == 1:
            certain = np.ones((len(self.nodes), 1, 1, HANDS), np.float32)
            return certain, certain[:, 0, :, 0]
        ranges, dealt = flow.ranges_at(self.nodes, self.players)
        if self.size > 3:
            chances = crowds.of_many(flow, self.nodes, self.players, vectors)
        else:
            richer = board.richness(flow, self.nodes, self.players)
            chances = showdowns.of_few(ranges, richer, vectors)
        if self.is_last.any():
            chances = flop.checked_down(chances, strengths_among(self.size), dealt, self.is_last)
        return chances, (chances @ dealt[..., None])[..., 0].mean(axis=1)


def groups_at(tree: Tree, nodes: Iterable[int]) -> list[Group]:
    alike = defaultdict(list)
    for node in nodes:
        betting = tree.endings[node]
        is_crowded = len(betting.acted.union(betting.posted_all_in)) > 2
        for ending in endings_at(node, betting):
            alike[is_crowded, len(ending.stakes.players), ending.last != NOBODY].append(ending)
    return [Group(endings, is_crowded=kind[0]) for kind, endings in alike.items()]
