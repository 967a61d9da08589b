"""Every way for the betting to go on from one point of a hand, stored as arrays by node.

Node 0 is that point. Every other node is reached from its parent by one seat's move, and is either
the next decision or an ending.
"""

from collections.abc import Set
from dataclasses import dataclass

import numpy as np

from games.poker.cards.deck import CLASSES, Floats
from games.poker.solver.forest import Forest
from games.poker.solver.options import options_at
from games.poker.solver.start import Start
from games.poker.tournament.betting import ALL_IN, FOLD, Betting, Decision, Move

NOBODY = -1
HANDS = len(CLASSES)
# Once so many have come in, the rest are shut out: they fold, until the tree grows there.
ROOM = 3

# The moves since node 0 that were not folds. With the seat to act, they name a decision.
Entries = tuple[Move, ...]


@dataclass(slots=True)
class Node:
    parent: int
    depth: int
    move: Move
    entries: Entries
    # Who decides here, or NOBODY at an ending.
    seat: int
    # Whether a seat was made to fold on the way from the parent, to keep the tree small.
    shuts_out: bool
    children: range = range(0)


class Tree(Forest):
    """Behind each of the `opened` lines, every seat gets its decision however many are in."""

    def __init__(self, start: Start, opened: Set[Entries] = frozenset()) -> None:
        self.start, self.table, self.opened = start, start.table, opened
        # The first decision and one reply to it always have room, however many are in already.
        self.room = max(ROOM - len(start.betting.acted), 2)
        self.nodes: list[Node] = []
        # By node: the betting at each ending, and how often each class takes a held move.
        self.endings: dict[int, Betting] = {}
        self.held: dict[int, Floats] = {}
        self.grow()
        super().__init__(*np.array([(node.parent, node.depth) for node in self.nodes]).T)
        # [node]: who moved to reach it, and who decides at it.
        self.movers, self.actors = np.array([(node.move.seat, node.seat) for node in self.nodes]).T
        self.is_fold = np.array([node.move.option == FOLD for node in self.nodes])
        # [node, seat]: the row of a flow's `ranges` that the seat holds there. That is the node of
        # its last move, or if it has made none, one of the rows that follow the nodes'.
        size, seats = len(self.nodes), len(self.table.seats)
        self.holders = np.tile(size + np.arange(seats), (size, 1))
        for level in self.levels:
            nodes = np.arange(size)[level]
            self.holders[nodes] = self.holders[self.parent_of[nodes]]
            self.holders[nodes, self.movers[nodes]] = nodes
        # [node]: the row that its mover held before the move.
        self.earlier = self.holders[self.parent_of, self.movers]

    def grow(self) -> None:
        first = self.start.betting
        assert first.next_seat is not None
        self.nodes.append(Node(0, 0, Move(NOBODY, "", 0), (), first.next_seat, shuts_out=False))
        bettings = [first]
        # Both lists grow as they are read, which leaves the nodes in order of depth.
        for index, (node, betting) in enumerate(zip(self.nodes, bettings, strict=False)):
            if node.seat == NOBODY:
                self.endings[index] = betting
                continue
            moves = self.moves_at(index, betting)
            node.children = range(len(self.nodes), len(self.nodes) + len(moves))
            for move in moves:
                bettings.append(betting.after(move))
                self.nodes.append(self.node_after(index, move, bettings[-1]))
            if len(moves) > 1 and (held := self.held_at(betting, node.entries)) is not None:
                frequencies = [1 - held, *[0 * held] * (len(moves) - 2), held]
                self.held.update(zip(node.children, frequencies, strict=True))

    def moves_at(self, index: int, betting: Betting) -> list[Move]:
        moves, played = options_at(self.table, betting, self.nodes[index].seat), self.start.played
        if index or not played or played in moves:
            return moves
        others = (move for move in moves if move.option != played.option)
        return sorted([*others, played], key=lambda move: move.to)

    def node_after(self, parent: int, move: Move, betting: Betting) -> Node:
        above = self.nodes[parent]
        entries = above.entries if move.option == FOLD else (*above.entries, move)
        is_full = len(entries) >= self.room and entries not in self.opened
        shuts_out = False
        while (seat := betting.next_seat) is not None:
            is_outside = seat not in betting.acted and betting.may_fold(seat)
            if not (is_full and is_outside) or self.held_at(betting, entries) is not None:
                return Node(parent, above.depth + 1, move, entries, seat, shuts_out)
            betting.fold(seat)
            shuts_out = True
        return Node(parent, above.depth + 1, move, entries, NOBODY, shuts_out)

    def held_at(self, betting: Betting, entries: Entries) -> Floats | None:
        """A held range is for going all in, after nothing but all-ins and folds."""
        if not self.start.held or any(move.option != ALL_IN for move in entries):
            return None
        return self.start.held_ranges.get(Decision(betting.still_to_act[0], tuple(betting.all_in)))

    def endings_below(self, index: int) -> list[int]:
        children = self.nodes[index].children
        return [each for child in children for each in self.endings_below(child)] or [index]

    def child(self, index: int, move: Move) -> int | None:
        return next(
            (each for each in self.nodes[index].children if self.nodes[each].move == move), None
        )

    def names(self) -> list[tuple[Entries, Move]]:
        """One for each node, which stays the same as the tree grows."""
        return [(node.entries, node.move) for node in self.nodes]
