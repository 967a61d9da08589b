"""The exact part of the model: a shove and its first caller, class against class.

A caller's cards are dealt given the shover's, and apart from everyone else's.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.equity import matchups
from games.poker.solver.tree import HANDS, Shape

# The chance that a player does by mistake what their strategy never does. It gives every decision
# a range to face, even one that would never come up.
TREMBLE = 1e-6


def rows_of(caller: int) -> slice:
    """The pairs in which this place calls: one for each earlier place, in order."""
    return slice(caller * (caller - 1) // 2, caller * (caller + 1) // 2)


@cache
def showdown_chances() -> Floats:
    """`[the caller's class, result and shover's class]`: given the shover's class, the chance that
    the caller holds this one and the showdown has that result."""
    wins, ties, deals = matchups.by_class() / CLASS_SHARES[:, None]
    return np.hstack([wins.T, ties.T, (deals - wins - ties).T])


@cache
def caller_chances() -> Floats:
    """`[wins | ties | deals and shover's class, the caller's class]`: the chance that the two are
    dealt and the caller wins, that they are dealt and tie, and just that they are dealt."""
    return np.vstack([chances.T for chances in matchups.by_class()])


@cache
def given_class() -> Floats:
    """`[class, another's class]`: the chance of holding the first, when another holds the second.

    So `frequencies @ given_class()` is how often a seat goes all in, for each class of another's.
    """
    chances: Floats = matchups.by_class()[matchups.DEALS] / CLASS_SHARES
    return chances


def as_range(weights: Floats) -> Floats:
    """`[row, class]`: from weights to chances, which add up to 1 in each row."""
    shares: Floats = weights * CLASS_SHARES / (weights @ CLASS_SHARES)[:, None]
    return shares


class Deck:
    """How likely each class is at each decision, as a multiple of its share of a full deck."""

    def __init__(self, shape: Shape, weights: Floats) -> None:
        # [row, class]
        self.weights = weights / (weights @ CLASS_SHARES)[:, None]
        # [pair, the shover's class]: what the caller's weights add up to with those cards out.
        self.caller_totals = np.maximum(self.weights[shape.calls] @ given_class(), 1e-12)


@dataclass(frozen=True)
class Responses:
    """What follows a shove, for fixed calling ranges. Each class is the shover's."""

    # [pair, result, class]: that the caller calls with that result, if the action reaches them.
    chances: Floats
    # [pair, class]: that they fold instead.
    passes: Floats
    # [pair, class]: that the action does reach them, since everyone between has folded.
    reach: Floats


def respond(shape: Shape, deck: Deck, call: Floats) -> Responses:
    calling = call * deck.weights[shape.calls]
    chances = (calling @ showdown_chances()).reshape(-1, 3, HANDS) / deck.caller_totals[:, None]
    passes = 1 - chances.sum(axis=1)
    reach, unanswered = np.empty_like(passes), np.ones((shape.places, HANDS))
    for caller in range(1, shape.places):
        reach[rows_of(caller)] = unanswered[:caller]
        unanswered[:caller] *= passes[rows_of(caller)]
    return Responses(chances, passes, reach)


@dataclass(frozen=True)
class Worth:
    """What those responses are worth. Each class is the shover's."""

    # [pair, class]: the caller's value if they fold.
    caller_fold: Floats
    # [shover, seat, class]: everyone's value once that shove is made.
    after_shove: Floats


class TwoWay:
    """`uncalled` is `[shover, seat]` and `called` is `[pair, result, seat]`, as values."""

    def __init__(self, shape: Shape, uncalled: Floats, called: Floats) -> None:
        self.shape, self.uncalled = shape, uncalled
        # [pair, seat, result]
        self.called = np.ascontiguousarray(called.transpose(0, 2, 1))
        # [pair, 1]: the caller's own values. A win and a tie are kept as what they add to a loss.
        lose, tie, win = self.called[np.arange(len(called)), shape.callers].T[:, :, None]
        self.caller_win, self.caller_tie, self.caller_lose = win - lose, tie - lose, lose

    def worth_of(self, responses: Responses) -> Worth:
        """Works back from the last caller. Before a caller's turn, a seat is worth its value after
        the call, plus its value after the fold, each times its chance."""
        # [pair, seat, class]: the first of those two terms.
        if_called = self.called @ responses.chances
        # [shover, seat, class]: it begins as the value when every caller has folded.
        values = np.repeat(self.uncalled[:, :, None], HANDS, axis=2)
        caller_fold = np.empty_like(responses.passes)
        for caller in range(self.shape.places - 1, 0, -1):
            rows = rows_of(caller)
            caller_fold[rows] = values[:caller, caller]
            values[:caller] *= responses.passes[rows, None]
            values[:caller] += if_called[rows]
        return Worth(caller_fold, values)

    def first_in_values(self, shove: Floats, deck: Deck, worth: Worth) -> Floats:
        """`[start, seat]`: everyone's value, once the action has been folded to `start`."""
        # [shover, class]: the chance of being dealt that class and shoving it.
        shoved = shove * deck.weights[self.shape.shoves] * CLASS_SHARES
        # [shover, seat]: the value after that shove, times its chance.
        from_shoves = (worth.after_shove @ shoved[:, :, None])[:, :, 0]
        folds = 1 - shoved.sum(axis=1)
        values = np.vstack([self.uncalled, self.uncalled[-1]])
        for place in range(self.shape.places - 2, -1, -1):
            values[place] = from_shoves[place] + folds[place] * values[place + 1]
        return values

    def shove_gains(self, shove: Floats, deck: Deck, worth: Worth) -> Floats:
        """`[shover, class]`: its value after shoving, less that once the next seat is first in."""
        own = np.arange(self.shape.places)
        folding = self.first_in_values(shove, deck, worth)[own + 1, own]
        gains: Floats = worth.after_shove[own, own] - folding[:, None]
        return gains

    def call_gains(self, faced: Floats, worth: Worth) -> Floats:
        """`[pair, class]`: the gain of calling, times the chance of holding it against `faced`."""
        # Every deal swaps a fold for a loss, and a win or a tie then adds to that.
        stakes = [self.caller_win, self.caller_tie, self.caller_lose - worth.caller_fold]
        gains: Floats = np.hstack([faced * stake for stake in stakes]) @ caller_chances()
        return gains


def faced_ranges(shape: Shape, deck: Deck, shove: Floats, responses: Responses) -> Floats:
    """`[pair, class]`: the shover's weights given that the decision comes up, however rarely."""
    shoving = (shove + TREMBLE) * deck.weights[shape.shoves]
    faced = shoving[shape.shovers] * (responses.reach + TREMBLE)
    normalised: Floats = faced / (faced @ CLASS_SHARES)[:, None]
    return normalised
