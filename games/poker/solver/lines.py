"""Follows what was really done through the table's solution, to the decision that comes next.

One solution serves every usual line at a table. Where a hand leaves it, with another size of bet,
a range that was given, or a line too rare to be in the tree, the rest of the hand is solved from
there. The ranges up to that point stay as they were.
"""

from dataclasses import dataclass, replace
from typing import Self

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.cards.ranges import frequencies_in
from games.poker.solver.flow import TRACE
from games.poker.solver.options import options_at
from games.poker.solver.search import Equilibrium, solve
from games.poker.solver.start import Source, Start, Step, hands_after
from games.poker.tournament.assumptions import assumed_range, entry_of
from games.poker.tournament.betting import ALL_IN, FOLD, Betting, Decision, Move
from games.poker.tournament.spot import Spot
from games.text import InputError

# A move that is made with a smaller share of the seat's hands leaves no range to go on. This is
# just under kings and aces.
NARROWEST = 0.009
# In big blinds. The solution's reasons for a deeper open shove are not a real player's.
DEEPEST_SHOVE = 25
# A decision is solved again if after any of its moves the tree leaves out a player this often.
MOST_LEFT_OUT = 0.02


@dataclass(frozen=True)
class Place:
    """A decision in a solved tree, and the steps that lead to it from the start of the hand."""

    solved: Equilibrium
    node: int
    steps: tuple[Step, ...]

    @property
    def children(self) -> dict[Move, int]:
        nodes = self.solved.tree.nodes
        return {nodes[child].move: child for child in nodes[self.node].children}

    @property
    def strategy(self) -> dict[Move, Floats]:
        """For each move on offer, how often each class takes it."""
        rows = self.solved.strategy
        return {move: rows[child].astype(float) for move, child in self.children.items()}

    @property
    def seat(self) -> int:
        return self.solved.tree.nodes[self.node].seat

    @property
    def hands(self) -> Floats:
        """`[class]`: how often the seat that decides here would have played it as it has."""
        return hands_after(self.steps, self.seat)

    def after(self, step: Step) -> Self | None:
        """The next decision, if this solution is good for it."""
        node = self.children[step.move]
        below = self.solved.tree.nodes[node]
        left_out = self.solved.left_out[below.children]
        if below.shuts_out or not below.children or left_out.max() > MOST_LEFT_OUT:
            return None
        return replace(self, node=node, steps=(*self.steps, step))


class Line:
    """A hand being followed. Nothing is solved until a range is needed that nobody has given."""

    def __init__(self, spot: Spot) -> None:
        self.table, self.held = spot.table, spot.held
        self.opening = len(spot.betting_after(spot.opening).moves)
        self.steps: tuple[Step, ...] = ()
        self.betting = self.table.betting_after(())
        self.known: Place | None = None

    @classmethod
    def through(cls, spot: Spot) -> Self:
        line, texts = cls(spot), (action.range for action in spot.actions)
        for move in spot.betting.moves:
            line.follow(move, None if move.option == FOLD else next(texts))
        return line

    def start(self, played: Move | None = None) -> Start:
        if self.betting.next_seat is None:
            raise InputError("The betting is over after those actions: nobody is left to act.")
        held = frozenset(self.held.items() if len(self.steps) >= self.opening else ())
        return Start(self.table, self.steps, played, held)

    def place(self, played: Move | None = None) -> Place:
        """The next decision, with `played` among its moves."""
        if played and played in options_at(self.table, self.betting, played.seat):
            played = None
        if played or not self.known:
            self.known = Place(solve(self.start(played)), 0, self.steps)
        return self.known

    def follow(self, move: Move, given: str | None) -> None:
        step = self.step_with(move, Source.GIVEN, given) if given else self.solved_step(move)
        # A tree knows a held range, but not one that comes with an action or is assumed.
        is_held = self.held_for(move) == step.text and len(self.steps) >= self.opening
        is_in_the_tree = step.source == Source.SOLVED or is_held
        self.known = self.known.after(step) if self.known and is_in_the_tree else None
        self.steps += (step,)
        self.betting.make(move)
        if self.held and len(self.steps) == self.opening:
            self.known = None

    def solved_step(self, move: Move) -> Step:
        if text := self.held_for(move):
            return self.step_with(move, Source.GIVEN, text)
        if not is_deep_shove(self.table, self.betting, move):
            place = self.place(move)
            frequencies, hands = place.strategy[move], place.hands * CLASS_SHARES
            if move.option == FOLD:
                return Step(
                    move, Source.SOLVED, "", frequencies, place.hands * (frequencies + TRACE)
                )
            if frequencies @ hands >= NARROWEST * hands.sum():
                return Step(move, Source.SOLVED, "", frequencies, place.hands * frequencies)
        text = assumed_range(self.table, move.seat, entry_of(self.betting, move))
        return self.step_with(move, Source.ASSUMED, text)

    def held_for(self, move: Move) -> str | None:
        decision = Decision(move.seat, tuple(self.betting.all_in))
        return self.held.get(decision) if move.option == ALL_IN else None

    def step_with(self, move: Move, source: Source, text: str) -> Step:
        """If the seat can hold nothing of that range, its earlier ranges must have been wrong."""
        frequencies = frequencies_in(text)
        hands = hands_after(self.steps, move.seat) * frequencies
        return Step(move, source, text, frequencies, hands if hands.any() else frequencies)


def is_deep_shove(table: Spot, betting: Betting, move: Move) -> bool:
    if move.option != ALL_IN or betting.acted or table.is_all_in_or_fold:
        return False
    deepest = max(table.seats[seat].stack for seat in betting.players if seat != move.seat)
    return min(table.seats[move.seat].stack, deepest) > DEEPEST_SHOVE * table.big_blind


def place_of(spot: Spot) -> Place:
    """The hero's decision, or with no hero, whichever comes after the spot's actions."""
    line, betting = Line.through(spot), spot.betting
    if spot.hero is None or spot.hero_to is None or len(betting.still_to_act) < 2:
        return line.place()
    return line.place(betting.move_to(spot.hero, spot.hero_to))
