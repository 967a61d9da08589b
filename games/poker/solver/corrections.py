"""What three-way pots and folded cards add to the gains of the two-way game.

Each is small beside the gain itself and slow to change, so the solver works them out only now and
then. With neither switched on they are all zero.
"""

import numpy as np

from games.poker.cards.deck import Floats
from games.poker.equity import matchups
from games.poker.solver.flow import Flow
from games.poker.solver.three_way import BETWEEN_TWO, ThreeWay
from games.poker.solver.two_way import rows_of


def onward(chances: Floats, joint: Floats) -> Floats:
    """What is still to come from each seat on, when the first to go in ends the matter.

    The last axis of `chances` is the seat. `joint` has each seat's value times its chance, with any
    further axes after that one. The result has one more seat, for when all have folded.
    """
    axis = chances.ndim - 1
    folds = np.moveaxis(
        1 - chances.reshape(chances.shape + (1,) * (joint.ndim - chances.ndim)), axis, 0
    )
    joint = np.moveaxis(joint, axis, 0)
    values = np.zeros((len(joint) + 1, *joint.shape[1:]))
    for seat in range(len(joint) - 1, -1, -1):
        values[seat] = joint[seat] + folds[seat] * values[seat + 1]
    return np.moveaxis(values, 0, axis)


class Corrections:
    """`gains` is `[row, class]`. An overcall has no two-way part, so its row is its whole gain,
    times how well the class fits with the other two ranges."""

    def __init__(
        self, flow: Flow, values: tuple[Floats, Floats, Floats], held_matchups: dict[int, Floats]
    ) -> None:
        self.flow, self.shape = flow, flow.shape
        self.uncalled, self.called, self.overcalled = values
        self.gains = np.zeros_like(flow.strategy)
        # What overcalls change, for each place: after each call, and over the whole hand.
        self.after_call = np.zeros((len(self.called), self.uncalled.shape[1]))
        self.values = np.zeros(self.uncalled.shape[1])
        if flow.three_way:
            self.add_overcalls(flow.three_way)
        if flow.folded:
            self.add_boards()
            self.add_own_folds()
        for caller, table in held_matchups.items():
            self.add_held_cards(caller, table)

    def add_overcalls(self, three_way: ThreeWay) -> None:
        shape, flow, triples = self.shape, self.flow, np.arange(len(self.overcalled))
        changes = self.overcalled - self.called[shape.pair_of[:, None], BETWEEN_TWO]
        chances = np.zeros((len(self.called), shape.places))
        joint = np.zeros((*chances.shape, changes.shape[2]))
        chances[shape.pair_of, shape.thirds] = three_way.chances.sum(axis=1)
        joint[shape.pair_of, shape.thirds] = (three_way.chances[:, None] @ changes)[:, 0]
        later = onward(chances, joint)
        self.after_call = later[:, 0]
        own = (
            changes[triples, :, shape.thirds]
            - later[shape.pair_of, shape.thirds + 1, shape.thirds, None]
        )
        vectors = (own[:, None] @ three_way.awaiting)[:, 0] / three_way.totals[:, None]
        self.gains[shape.overcalls] = vectors @ three_way.basis.T
        self.add_being_overcalled(three_way, changes)
        after_shove = onward(
            flow.square(flow.calls), flow.square(flow.calls[:, None] * self.after_call)
        )
        first_in = onward(flow.shoves, flow.shoves[:, None] * after_shove[:, 0])
        self.values = first_in[0]
        # Overcalls also change what those who fold are left with.
        places = np.arange(shape.places)
        self.gains[shape.shoves] -= first_in[places + 1, places, None]
        self.gains[shape.calls] -= after_shove[
            shape.shovers, shape.callers + 1, shape.callers, None
        ]

    def add_being_overcalled(self, three_way: ThreeWay, changes: Floats) -> None:
        shape, flow, triples = self.shape, self.flow, np.arange(len(changes))
        own = changes[triples, None, :, shape.seconds]
        for_callers = flow.three_way_for_callers()
        by_class = (own @ for_callers.second_vectors())[:, 0] @ three_way.basis.T
        by_pair = shape.pair_of == np.arange(len(self.called))[:, None]
        self.gains[shape.calls] += by_pair @ (by_class / for_callers.unblocked)
        own = changes[triples, :, shape.firsts] * flow.called_blind[shape.pair_of, None]
        self.gains[: len(three_way.groups)] += three_way.first_totals(own)

    def add_boards(self) -> None:
        shape, pairs = self.shape, np.arange(len(self.called))
        shover, caller = self.flow.board_shifts()
        shoving = (self.called[pairs, None, :, shape.shovers] @ shover)[:, 0]
        np.add.at(self.gains, shape.shovers, shoving * self.flow.responses.reach)
        self.gains[shape.calls] += (self.called[pairs, None, ::-1, shape.callers] @ caller)[:, 0]

    def add_held_cards(self, caller: int, table: Floats) -> None:
        """A caller's results move with the cards that a limper or raiser behind them holds."""
        pairs = rows_of(caller)
        held, plain = (each @ self.flow.faced[pairs].T for each in (table, matchups.by_class()))
        wins, ties, _ = held / held[matchups.DEALS] - plain / plain[matchups.DEALS]
        lose, tie, win = self.called[pairs, :, caller].T
        self.gains[self.shape.calls][pairs] += (wins * (win - lose) + ties * (tie - lose)).T

    def add_own_folds(self) -> None:
        """A fold takes two cards away from the others, which changes how often they collide."""
        shape, flow, own = self.shape, self.flow, np.arange(self.shape.places)
        given, calls = flow.chances_given_class(), flow.square(flow.calls)
        swings = (
            (flow.result_shares[:, None] @ self.called)[:, 0]
            + self.after_call
            - self.uncalled[shape.shovers]
        )
        swings = flow.square(swings[:, : shape.places])
        after_shove = onward(calls, calls[:, :, None] * swings)
        stakes = swings - after_shove[:, 1:]
        by_callers = onward(calls, stakes[..., None] * flow.square(given[shape.calls])[:, :, None])
        shoved = self.uncalled[:, : shape.places] + after_shove[:, 0]
        stakes = shoved - onward(flow.shoves, flow.shoves[:, None] * shoved)[1:]
        joint = stakes[..., None] * given[shape.shoves, None]
        by_anyone = onward(flow.shoves, joint + flow.shoves[:, None, None] * by_callers[:, 0])
        first = by_anyone[own + 1, own]
        second = by_callers[shape.shovers, shape.callers + 1, shape.callers]
        rows = slice(0, shape.calls.stop)
        self.gains[rows] -= flow.from_the_average_fold(np.vstack([first, second]), rows)
