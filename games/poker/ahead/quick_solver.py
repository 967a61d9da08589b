"""A rough equilibrium of one hand at thousands of tables at once: bands, and no card removal.

A *pair* is a shover and a later seat, in the order of `pairs_of`. Strategies say how often each
band goes all in: `shove` is `[seat, band, table]` and `call` is `[pair, band, table]`.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from games.poker.ahead.bands import SHARES, equities
from games.poker.ahead.endings import pairs_of
from games.poker.cards.deck import Floats

ROUNDS = 24
# Every band goes all in this often by mistake, so that every caller has a range to face.
TREMBLE = 1e-6


def rows_of(caller: int) -> slice:
    """The pairs in which this seat calls: one for each earlier seat, in order."""
    return slice(caller * (caller - 1) // 2, caller * (caller + 1) // 2)


def range_of(strategy: Floats) -> Floats:
    """The chance of each band, given that the seat has gone all in."""
    weights = (strategy + TREMBLE) * SHARES[:, None]
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances


class QuickGame:
    """`values` is `[ending, seat, table]`, with the endings of `winners_and_losers`."""

    def __init__(self, values: Floats) -> None:
        self.seats = seats = values.shape[1]
        self.shovers, self.callers = pairs_of(seats)
        self.unopposed: Floats = values[:seats].astype(np.float32)
        self.shover_wins, self.caller_wins = np.split(values[seats:].astype(np.float32), 2)
        self.pairs = np.arange(len(self.shover_wins))
        # `[pair, seat, table]`: what it is worth to each seat that the shover wins, not the caller.
        self.swing = self.shover_wins - self.caller_wins

    def showdowns(self, shove: Floats, call: Floats) -> tuple[Floats, Floats]:
        """`[pair, table]`: the chance of a call, and of a call that loses."""
        beaten = 1 - equities() @ range_of(shove)
        return SHARES @ call, SHARES @ (call * beaten[self.shovers])

    def after_shoves(self, calls: Floats, lost_calls: Floats) -> tuple[Floats, Floats]:
        """Working back from the last seat: `[shover, seat, table]`, everyone's value once that
        shove is made, and `[pair, table]`, the later seat's value if it folds."""
        values, if_folding = self.unopposed.copy(), np.empty_like(calls)
        if_called = calls[:, None] * self.caller_wins + lost_calls[:, None] * self.swing
        for caller in range(self.seats - 1, 0, -1):
            rows = rows_of(caller)
            if_folding[rows] = values[:caller, caller]
            values[:caller] = if_called[rows] + (1 - calls[rows, None]) * values[:caller]
        return values, if_folding

    def call_gains(self, shove: Floats, call: Floats) -> Floats:
        """`[pair, band, table]`: calling, over folding."""
        _, if_folding = self.after_shoves(*self.showdowns(shove, call))
        own = self.pairs, self.callers
        equity = (equities() @ range_of(shove))[self.shovers]
        gains: Floats = (self.shover_wins[own] - if_folding)[:, None] - equity * self.swing[own][
            :, None
        ]
        return gains

    def shove_gains(self, shove: Floats, call: Floats) -> Floats:
        """`[seat, band, table]`: shoving, over folding."""
        calls, lost_calls = self.showdowns(shove, call)
        after, _ = self.after_shoves(calls, lost_calls)
        # A band's value differs from its range's only by how often it wins when it is called.
        stakes = self.first_calls(calls) * self.swing[self.pairs, self.shovers]
        edges = (equities() * SHARES) @ call - lost_calls[:, None]
        gains = np.zeros_like(shove)
        for caller in range(1, self.seats):
            gains[:caller] += edges[rows_of(caller)] * stakes[rows_of(caller), None]
        shoves, folded_to = SHARES @ shove, after[-1]
        for seat in range(self.seats - 2, -1, -1):
            gains[seat] += after[seat, seat] - folded_to[seat]
            folded_to = folded_to + shoves[seat] * (after[seat] - folded_to)
        return gains

    def first_calls(self, calls: Floats) -> Floats:
        """`[pair, table]`: the chance that nobody between the two has called."""
        reach, unanswered = np.empty_like(calls), np.ones_like(self.unopposed[0])
        for caller in range(1, self.seats):
            reach[rows_of(caller)] = unanswered[:caller]
            unanswered[:caller] *= 1 - calls[rows_of(caller)]
        return reach

    def chances(self, shove: Floats, call: Floats) -> Floats:
        """`[ending, table]`"""
        shoves = SHARES @ shove
        first_in = shoves * np.cumprod(np.insert(1 - shoves[:-1], 0, 1, axis=0), axis=0)
        calls, lost_calls = self.showdowns(shove, call)
        reach = first_in[self.shovers] * self.first_calls(calls)
        unopposed = first_in.copy()
        np.subtract.at(unopposed, self.shovers, reach * calls)
        return np.vstack([unopposed, reach * lost_calls, reach * (calls - lost_calls)])


@dataclass
class Learner:
    """The regrets for going all in and for folding, at many decisions at once.

    Two bands start at half and half. One gains 3 by going all in, and the other loses 1:

    >>> learner = Learner(np.array([0.5, 0.5]), fixed=np.zeros(2), is_free=np.array([True, True]))
    >>> learner.learn(np.array([3, -1]))
    >>> learner.regrets.tolist(), learner.strategy.tolist()
    ([[1.5, 0.0], [0.0, 0.5]], [1.0, 0.0])
    """

    # [row, band, table]: changed in place, and kept at `fixed` wherever it is not free.
    strategy: Floats
    fixed: Floats
    is_free: NDArray[np.bool_]
    # [all in | fold, row, band, table]
    regrets: Floats = field(init=False)

    def __post_init__(self) -> None:
        self.regrets = np.zeros((2, *self.strategy.shape), self.strategy.dtype)

    def learn(self, gains: Floats) -> None:
        latest = np.stack([gains - self.strategy * gains, -self.strategy * gains])
        self.regrets = np.maximum(self.regrets + latest, 0)
        # The prediction is that the next regrets will be like the latest.
        all_in, fold = np.maximum(self.regrets + latest, 0)
        total = all_in + fold
        np.divide(all_in, total, out=self.strategy, where=total > 0)
        np.copyto(self.strategy, self.fixed, where=~self.is_free)


def learner(is_forced: NDArray[np.bool_]) -> Learner:
    always = np.ones((len(is_forced), len(SHARES), is_forced.shape[1]), SHARES.dtype)
    return Learner(np.where(is_forced[:, None], always, always / 2), always, ~is_forced[:, None])


def solve(values: Floats, is_stuck: NDArray[np.bool_]) -> Floats:
    """`[ending, table]`: its chance. `is_stuck` is `[seat, table]`, for those who cannot fold."""
    game = QuickGame(values)
    is_last = np.arange(game.seats)[:, None] == game.seats - 1
    shove, call = learner(is_stuck | is_last), learner(is_stuck[game.callers])
    shoves, calls = np.zeros_like(shove.strategy), np.zeros_like(call.strategy)
    weights = np.arange(1, ROUNDS + 1, dtype=np.float32) ** 2
    for weight in weights / weights.sum():
        shove.learn(game.shove_gains(shove.strategy, call.strategy))
        call.learn(game.call_gains(shove.strategy, call.strategy))
        shoves += weight * shove.strategy
        calls += weight * call.strategy
    chances = np.maximum(game.chances(shoves, calls), 0, dtype=float)
    normalised: Floats = chances / chances.sum(axis=0)
    return normalised
