"""The exact part of the model: a shove and its first caller, class against class.

A caller's cards are dealt given the shover's, and apart from everyone else's.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, Floats
from games.poker.equity import matchups
from games.poker.solver.tree import HANDS, Shape

# The chance that a player does by mistake what their strategy never does.
TREMBLE = 1e-6


def rows_of(caller: int) -> slice:
    return slice(caller * (caller - 1) // 2, caller * (caller + 1) // 2)


@cache
def showdown_chances() -> Floats:
    """From calling frequencies to the chances, for each of the shover's classes, of being called
    and then winning, tying and losing."""
    wins, ties, deals = matchups.by_class() / CLASS_SHARES[:, None]
    return np.hstack([wins.T, ties.T, (deals - wins - ties).T])


@cache
def caller_chances() -> Floats:
    """From the shover's classes to the chances that each caller's class wins, ties, is dealt."""
    return np.vstack([chances.T for chances in matchups.by_class()])


@cache
def given_class() -> Floats:
    """From one player's frequencies to the chance that they act, for each class another holds."""
    chances: Floats = matchups.by_class()[matchups.DEALS] / CLASS_SHARES
    return chances


def as_range(weights: Floats) -> Floats:
    """From rows of weights to the chance of each class."""
    shares: Floats = weights * CLASS_SHARES / (weights @ CLASS_SHARES)[:, None]
    return shares


class Deck:
    """How likely each class is at each decision, as a multiple of its share of a full deck."""

    def __init__(self, shape: Shape, weights: Floats) -> None:
        self.weights = weights / (weights @ CLASS_SHARES)[:, None]
        # What a caller's weights add up to once the shover's two cards are out.
        self.caller_totals = np.maximum(self.weights[shape.calls] @ given_class(), 1e-12)


@dataclass(frozen=True)
class Responses:
    """What follows a shove, for fixed calling ranges. The last axis is the shover's class."""

    chances: Floats  # [pair, shover wins | ties | loses], if the action reaches that caller
    passes: Floats  # [pair]: that the caller then folds
    reach: Floats  # [pair]: that it does reach them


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
    """What those responses are worth. The last axis is the shover's class."""

    caller_fold: Floats  # [pair]: the caller's value if they fold
    after_shove: Floats  # [shover, place]: everyone's value


class TwoWay:
    """`uncalled` is `[shover, place]` and `called` is `[pair, shover's result, place]`."""

    def __init__(self, shape: Shape, uncalled: Floats, called: Floats) -> None:
        self.shape, self.uncalled = shape, uncalled
        self.called = np.ascontiguousarray(called.transpose(0, 2, 1))
        lose, tie, win = self.called[np.arange(len(called)), shape.callers].T[:, :, None]
        self.caller_win, self.caller_tie, self.caller_lose = win - lose, tie - lose, lose

    def worth_of(self, responses: Responses) -> Worth:
        if_called = self.called @ responses.chances
        values = np.repeat(self.uncalled[:, :, None], HANDS, axis=2)
        caller_fold = np.empty_like(responses.passes)
        for caller in range(self.shape.places - 1, 0, -1):
            rows = rows_of(caller)
            caller_fold[rows] = values[:caller, caller]
            values[:caller] *= responses.passes[rows, None]
            values[:caller] += if_called[rows]
        return Worth(caller_fold, values)

    def first_in_values(self, shove: Floats, deck: Deck, worth: Worth) -> Floats:
        """`[place that the action has been folded to, place]`: everyone's value."""
        shoved = shove * deck.weights[self.shape.shoves] * CLASS_SHARES
        from_shoves = (worth.after_shove @ shoved[:, :, None])[:, :, 0]
        folds = 1 - shoved.sum(axis=1)
        values = np.vstack([self.uncalled, self.uncalled[-1]])
        for place in range(self.shape.places - 2, -1, -1):
            values[place] = from_shoves[place] + folds[place] * values[place + 1]
        return values

    def shove_gains(self, shove: Floats, deck: Deck, worth: Worth) -> Floats:
        """What each class gains by shoving over folding."""
        own = np.arange(self.shape.places)
        folding = self.first_in_values(shove, deck, worth)[own + 1, own]
        gains: Floats = worth.after_shove[own, own] - folding[:, None]
        return gains

    def call_gains(self, faced: Floats, worth: Worth) -> Floats:
        """What each class gains by calling, times the chance of holding it against `faced`."""
        stakes = [self.caller_win, self.caller_tie, self.caller_lose - worth.caller_fold]
        gains: Floats = np.hstack([faced * stake for stake in stakes]) @ caller_chances()
        return gains


def faced_ranges(shape: Shape, deck: Deck, shove: Floats, responses: Responses) -> Floats:
    """`[pair, class]`: the shover's weights given that the decision comes up, however rarely."""
    shoving = (shove + TREMBLE) * deck.weights[shape.shoves]
    faced = shoving[shape.shovers] * (responses.reach + TREMBLE)
    normalised: Floats = faced / (faced @ CLASS_SHARES)[:, None]
    return normalised
