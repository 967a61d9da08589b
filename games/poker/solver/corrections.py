"""What three-way pots and folded cards add to the gains of the two-way game.

Each is small beside the gain itself and slow to change, so the solver works them out only now and
then. In the simplified model they are all zero.
"""

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.equity import matchups
from games.poker.solver.flow import Flow
from games.poker.solver.held_cards import HeldMatchups
from games.poker.solver.three_way import BETWEEN_TWO, ThreeWay
from games.poker.solver.turns import reach_between
from games.poker.solver.two_way import given_class


class Corrections:
    """`gains` is `[row, class]`, on the scale of `Appraisal.gains`. An overcall has no two-way
    part, so its row is its whole gain."""

    def __init__(
        self, flow: Flow, values: tuple[Floats, Floats, Floats], held: list[HeldMatchups]
    ) -> None:
        self.flow, self.shape = flow, flow.shape
        # [shover, seat], [pair, result, seat] and [triple, order, seat]: the value of each ending.
        self.uncalled, self.called, self.overcalled = values
        self.gains = np.zeros_like(flow.strategy)
        # [pair, seat]: what overcalls add to each seat's value, once that call is made.
        self.after_call = np.zeros((len(self.called), self.uncalled.shape[1]))
        # [seat]: what they add over the whole hand.
        self.values = np.zeros(self.uncalled.shape[1])
        if flow.three_way:
            # [triple, order, seat]: the value, less that of the same showdown without the third.
            changes = self.overcalled - self.called[self.shape.pair_of[:, None], BETWEEN_TWO]
            self.add_overcalling(flow.three_way, changes)
            self.add_being_overcalled(flow.three_way, changes)
            self.add_overcalls_after_folding()
        if flow.folded:
            self.add_boards()
            self.add_own_folds()
        for each in held:
            self.add_held_cards(each)
        # So far each gain is for a class in hand. A response's is now weighted by holding it.
        self.gains[self.shape.calls] *= flow.faced @ given_class()
        self.gains[self.shape.calls.start :] *= CLASS_SHARES

    def add_overcalling(self, three_way: ThreeWay, changes: Floats) -> None:
        """The third seat gains what it changes by coming in, less what later seats would have."""
        shape, triples = self.shape, np.arange(len(changes))
        # [pair, place]: the chance of that overcall. [pair, place, seat]: times what it changes.
        comes_in = np.zeros((len(self.called), shape.places))
        weighted = np.zeros((*comes_in.shape, changes.shape[2]))
        comes_in[shape.pair_of, shape.thirds] = three_way.chances.sum(axis=1)
        weighted[shape.pair_of, shape.thirds] = (three_way.chances[:, None] @ changes)[:, 0]
        # [pair, start, seat]: the change still to come from overcalls.
        to_come = reach_between(comes_in) @ weighted
        self.after_call = to_come[:, 0]
        # [triple, order]: the overcaller's gain, if the three finish so.
        if_folding = to_come[shape.pair_of, shape.thirds + 1, shape.thirds]
        by_order = changes[triples, :, shape.thirds] - if_folding[:, None]
        # [triple, vector]: averaged over the orders.
        vectors = (by_order[:, None] @ three_way.awaiting)[:, 0] / three_way.totals[:, None]
        self.gains[shape.overcalls] = vectors @ three_way.basis.T

    def add_being_overcalled(self, three_way: ThreeWay, changes: Floats) -> None:
        """A caller and a shover may each be joined by a third seat."""
        shape, flow, triples = self.shape, self.flow, np.arange(len(changes))
        for_callers = flow.three_way_for_callers()
        # [triple, class]: what that overcall changes for the caller, its chance included.
        vectors = changes[triples, None, :, shape.seconds] @ for_callers.second_vectors()
        by_triple = vectors[:, 0] @ three_way.basis.T / for_callers.unblocked()
        # [pair, triple]: whether the triple begins with that pair.
        follows = shape.pair_of == np.arange(len(self.called))[:, None]
        self.gains[shape.calls] += follows @ by_triple
        # [triple, order]: the change for the shover, times the chance of that caller.
        for_shovers = changes[triples, :, shape.firsts] * flow.called_blind[shape.pair_of, None]
        self.gains[: len(three_way.groups)] += three_way.first_totals(for_shovers)

    def add_overcalls_after_folding(self) -> None:
        """A three-way pot among the others changes what a fold is worth, for every class alike."""
        shape, flow, places = self.shape, self.flow, np.arange(self.shape.places)
        # [shover, start, seat]: the change still to come, once a shove is folded round to `start`.
        after_shove = flow.call_reach @ shape.by_places(flow.calls[:, None] * self.after_call)
        # [start, seat]: the same, when everyone has folded to `start`.
        first_in = flow.shove_reach @ (flow.shoves[:, None] * after_shove[:, 0])
        self.values = first_in[0]
        self.gains[shape.shoves] -= first_in[places + 1, places, None]
        if_folding = after_shove[shape.shovers, shape.callers + 1, shape.callers]
        self.gains[shape.calls] -= if_folding[:, None]

    def add_boards(self) -> None:
        """After folds, boards have more high cards, which moves each showdown's result."""
        shape, pairs = self.shape, np.arange(len(self.called))
        shover_shifts, caller_shifts = self.flow.board_shifts()
        # [pair, class]: each result's shift in chance, times its value to that player.
        shoving = (self.called[pairs, None, :, shape.shovers] @ shover_shifts)[:, 0]
        calling = (self.called[pairs, None, ::-1, shape.callers] @ caller_shifts)[:, 0]
        np.add.at(self.gains, shape.shovers, shoving * self.flow.responses.reach)
        self.gains[shape.calls] += calling

    def add_held_cards(self, held: HeldMatchups) -> None:
        """A caller's results move with the cards that a limper or raiser behind them holds."""
        pairs = np.flatnonzero(np.isin(self.shape.callers, held.callers))
        # [wins | ties | deals, the caller's class, pair]: against the shover's range.
        faced = self.flow.faced[pairs].T
        beside, plain = held.chances @ faced, matchups.by_class() @ faced
        wins, ties, _ = beside / beside[matchups.DEALS] - plain / plain[matchups.DEALS]
        # [pair]: each result's value to the caller.
        lose, tie, win = self.called[pairs, :, self.shape.callers[pairs]].T
        self.gains[self.shape.places + pairs] += (wins * (win - lose) + ties * (tie - lose)).T

    def add_own_folds(self) -> None:
        """A fold takes two cards away from the others, which changes how often they collide.

        Whoever folds an ace, say, makes each later shove and call a little rarer. The fold's value
        moves by each such chance, times the *stake* that the folder has in that decision.
        """
        shape, flow = self.shape, self.flow
        call_stakes, shove_stakes = self.stakes()
        chances = flow.chances_given_class()
        # [shover, class] and [shover, caller, class]: each decision's chance, by the class folded.
        shoves, calls = chances[shape.shoves], shape.by_places(chances[shape.calls])
        # [shover, folder, class]: through the calls of those who act after the folder.
        facing_a_shove = (flow.call_reach[:, 1:] * call_stakes) @ calls
        # [shover, folder, class]: through a later seat's shove, and through every call of it.
        by_shover = shove_stakes[:, :, None] * shoves[:, None]
        by_shover += flow.shoves[:, None, None] * ((flow.call_reach[:, :1] * call_stakes) @ calls)
        # [folder, class]: added up over those later seats.
        first_in = np.einsum("fs,sfc->fc", flow.shove_reach[1:], by_shover)
        rows = slice(0, shape.calls.stop)
        folding = np.vstack([first_in, facing_a_shove[shape.shovers, shape.callers]])
        self.gains[rows] -= flow.from_the_average_fold(folding, rows)

    def stakes(self) -> tuple[Floats, Floats]:
        """What it is worth to each place that another goes all in and does not fold.

        For calls it is `[shover, place, caller]`, and for shoves `[shover, place]`.
        """
        shape, flow = self.shape, self.flow
        uncalled = self.uncalled[:, : shape.places]
        # [pair, seat]: the value once that call is made.
        called = (flow.result_shares[:, None] @ self.called)[:, 0] + self.after_call
        # [shover, caller, place]: the same, less the value if nobody calls.
        swings = shape.by_places(called[:, : shape.places] - uncalled[shape.shovers])
        # [shover, start, place]: the swing still to come, once a shove is folded round to `start`.
        to_come = flow.call_reach @ (shape.by_places(flow.calls)[:, :, None] * swings)
        # [shover, place]: the value once that shove is made. [start, place]: before any is.
        shoved = uncalled + to_come[:, 0]
        first_in = flow.shove_reach @ (flow.shoves[:, None] * shoved)
        return (swings - to_come[:, 1:]).transpose(0, 2, 1), shoved - first_in[1:]
