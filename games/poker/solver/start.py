"""The point of a hand at which a tree begins."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from games.poker.cards.deck import CLASSES, Floats
from games.poker.cards.ranges import frequencies_in
from games.poker.tournament.betting import Betting, Decision, Move
from games.poker.tournament.spot import Spot


class Source(StrEnum):
    SOLVED = "solved"
    GIVEN = "given"
    ASSUMED = "assumed"


@dataclass(frozen=True)
class Step:
    """A move that has been made, and the hands that it is made with."""

    move: Move
    source: Source
    # The range, unless it was solved.
    text: str
    # [class]: how often it takes this move, and how often it plays all of the seat's moves so far.
    frequencies: Floats = field(compare=False)
    hands: Floats = field(compare=False)


def hands_after(steps: tuple[Step, ...], seat: int) -> Floats:
    own = (step.hands for step in reversed(steps) if step.move.seat == seat)
    return next(own, np.ones(len(CLASSES)))


@dataclass(frozen=True)
class Start:
    table: Spot
    steps: tuple[Step, ...] = ()
    # A call or raise that the first decision offers, in place of the usual one.
    played: Move | None = None
    held: frozenset[tuple[Decision, str]] = frozenset()

    @property
    def betting(self) -> Betting:
        betting = self.table.betting_after(())
        for step in self.steps:
            betting.make(step.move)
        return betting

    @cached_property
    def hands(self) -> Floats:
        """`[seat, class]`"""
        return np.array([hands_after(self.steps, seat) for seat in range(len(self.table.seats))])

    @cached_property
    def held_ranges(self) -> dict[Decision, Floats]:
        return {decision: frequencies_in(text) for decision, text in self.held}
