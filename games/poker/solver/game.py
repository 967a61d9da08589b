"""One hand of shove or fold with at most one caller, and what any set of strategies is worth in it.

A responder's cards are dealt given the shover's, and apart from everyone else's.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats
from games.poker.equity import matchups
from games.poker.tournament.outcomes import showdowns, uncalled, value_outcomes
from games.poker.tournament.spot import Spot

HANDS = len(CLASSES)
# The chance that a player does by mistake what their strategy never does.
TREMBLE = 1e-6


def seat_pairs(seats: int) -> list[tuple[int, int]]:
    """Every (shover, caller), with each caller's rows together so that they batch."""
    return [(shover, caller) for caller in range(seats) for shover in range(caller)]


def pair_index(shover: int, caller: int) -> int:
    return caller * (caller - 1) // 2 + shover


def rows_of(caller: int) -> slice:
    return slice(pair_index(0, caller), pair_index(caller, caller))


@dataclass(frozen=True)
class Profile:
    """A frequency for each class: a row per seat that can be first in, and a row per seat pair."""

    shove: Floats
    call: Floats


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


@dataclass(frozen=True)
class Responses:
    """What follows a shove, for fixed calling ranges. The last axis is the shover's class."""

    chances: Floats  # [pair, shover wins | ties | loses], if the action reaches that caller
    reach: Floats  # [pair]: that it does reach them
    caller_fold: Floats  # [pair]: the caller's value if they fold
    after_shove: Floats  # [shover, seat]: every seat's value


class Game:
    def __init__(self, spot: Spot) -> None:
        self.seats = len(spot.seats)
        pairs = seat_pairs(self.seats)
        self.shovers, self.callers = np.array(pairs).T
        outcomes = [uncalled(seat) for seat in range(self.seats)]
        outcomes += [outcome for pair in pairs for outcome in showdowns(*pair)]
        self.valuation = value_outcomes(spot, outcomes)
        self.uncalled, called = self.split(self.valuation.total)
        self.called = np.ascontiguousarray(called.transpose(0, 2, 1))
        lose, tie, win = self.called[np.arange(len(pairs)), self.callers].T[:, :, None]
        self.caller_win, self.caller_tie, self.caller_lose = win - lose, tie - lose, lose

    def split(self, table: Floats) -> tuple[Floats, Floats]:
        """A table of the valuation as `[winner, seat]` and `[pair, shover's result, seat]`."""
        return table[: self.seats], table[self.seats :].reshape(-1, 3, self.seats)

    def respond(self, call: Floats) -> Responses:
        chances = (call @ showdown_chances()).reshape(-1, 3, HANDS)
        passes = 1 - chances.sum(axis=1)
        if_called = self.called @ chances
        values = np.repeat(self.uncalled[:-1, :, None], HANDS, axis=2)
        caller_fold, reach = np.empty_like(passes), np.empty_like(passes)
        for caller in range(self.seats - 1, 0, -1):
            rows = rows_of(caller)
            caller_fold[rows] = values[:caller, caller]
            values[:caller] *= passes[rows, None]
            values[:caller] += if_called[rows]
        unanswered = np.ones((self.seats - 1, HANDS))
        for caller in range(1, self.seats):
            reach[rows_of(caller)] = unanswered[:caller]
            unanswered[:caller] *= passes[rows_of(caller)]
        return Responses(chances, reach, caller_fold, values)

    def first_in_values(self, shove: Floats, responses: Responses) -> Floats:
        """`[seat that the action has been folded to, seat]`: every seat's value."""
        shoved = shove * CLASS_SHARES
        from_shoves = (responses.after_shove @ shoved[:, :, None])[:, :, 0]
        folds = 1 - shoved.sum(axis=1)
        values = self.uncalled.copy()
        for seat in range(self.seats - 2, -1, -1):
            values[seat] = from_shoves[seat] + folds[seat] * values[seat + 1]
        return values

    def shove_gains(self, shove: Floats, responses: Responses) -> Floats:
        """What each class gains by shoving over folding."""
        own = np.arange(self.seats - 1)
        folding = self.first_in_values(shove, responses)[own + 1, own]
        gains: Floats = responses.after_shove[own, own] - folding[:, None]
        return gains

    def call_gains(self, shove: Floats, responses: Responses) -> Floats:
        """What each class gains by calling, times the chance of holding it against that shove."""
        return self.gains_against(shove[self.shovers] * responses.reach, responses)

    def call_gains_if_reached(self, shove: Floats, responses: Responses) -> Floats:
        """The same, given that the decision comes up, so that even a rare one is learned."""
        faced = (shove[self.shovers] + TREMBLE) * (responses.reach + TREMBLE)
        return self.gains_against(faced / (faced @ CLASS_SHARES)[:, None], responses)

    def gains_against(self, faced: Floats, responses: Responses) -> Floats:
        stakes = [self.caller_win, self.caller_tie, self.caller_lose - responses.caller_fold]
        gains: Floats = np.hstack([faced * stake for stake in stakes]) @ caller_chances()
        return gains

    def regrets(self, profile: Profile, locked: int | None) -> Floats:
        """`[first-in seat, seat]`: what each seat could gain there by a best response."""
        responses = self.respond(profile.call)
        shove_gains = self.shove_gains(profile.shove, responses) * CLASS_SHARES
        call_gains = self.call_gains(profile.shove, responses)
        regrets = np.zeros((self.seats - 1, self.seats))
        np.fill_diagonal(regrets, forgone(shove_gains, profile.shove))
        regrets[self.shovers, self.callers] = forgone(call_gains, profile.call)
        if locked is not None:
            regrets[locked, locked] = 0
        return regrets


def forgone(gains: Floats, frequencies: Floats) -> Floats:
    missed: Floats = (np.maximum(gains, 0) - frequencies * gains).sum(axis=1)
    return missed
