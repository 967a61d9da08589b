"""Equilibrium ranges for every decision, by predictive regret matching+.

A class's *regret* for a choice is what that choice would have gained over its strategy, added up
over the rounds and never let below zero. Each round plays the two choices in proportion to their
regrets. The rounds themselves swing about, and it is their average that nears an equilibrium.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.poker.cards.deck import Floats
from games.poker.cards.range_writer import DECIMALS
from games.poker.solver import two_way
from games.poker.solver.game import Appraisal, Game
from games.poker.solver.tree import HANDS, Tree

# The most that any seat may have left to gain. In the simplified model it is a share of what the
# table is worth. The full model's tables are less exact than that, and it goes by the seat's value.
SIMPLIFIED_TOLERANCE = 5e-6
TOLERANCE = 2e-4
CHECK_EVERY = 20
# A class that gains or loses this share of the seat's value is moved to that side.
CLEAR = 0.003
# A solution is not done while a first shove that is worth this share is on the wrong side.
PLAINLY_WRONG = 0.005
POLISHES = 2
# Averaging leaves traces of the first guesses; a frequency this near to 0 or 1 is such a trace.
TRACE = 0.02
# A gain under this share of the pool is rounding error, and no gain means fold.
NO_GAIN = 1e-12


class Pace(NamedTuple):
    """A schedule for the rounds of learning. The quick one is tried first where it may do."""

    # The round at which the average is first checked, and the one at which to give up.
    first: int
    last: int
    # The rounds in which the corrections are worked out afresh.
    corrections: Container[int] = ()
    # A quick pace corrects for the average strategy, and overcalls are the best response to that.
    is_quick: bool = False


SIMPLIFIED = Pace(CHECK_EVERY, 3000)
QUICK = Pace(60, 80, {3, 6, 15, *range(10, 81, 10)}, is_quick=True)
# With a tiny stack at the table, three-way pots are the rule and no longer a small correction.
CAREFUL = Pace(60, 400, range(1, 400, 2))
TINY_BIG_BLINDS = 2


@dataclass
class Learner:
    """The regrets for going all in and for folding, at many decisions at once.

    Two classes start at half and half. One gains 3 by going all in, and the other loses 1:

    >>> learner = Learner(np.array([0.5, 0.5]), fixed=np.zeros(2), is_free=np.array([True, True]))
    >>> learner.learn(np.array([3, -1]))
    >>> learner.regrets.tolist(), learner.strategy.tolist()
    ([[1.5, 0.0], [0.0, 0.5]], [1.0, 0.0])
    """

    # [row, class]: changed in place, and kept at `fixed` wherever it is not free.
    strategy: Floats
    fixed: Floats
    is_free: NDArray[np.bool_]
    # [all in | fold, row, class]
    regrets: Floats = field(init=False)

    def __post_init__(self) -> None:
        self.regrets = np.zeros((2, *self.strategy.shape), self.strategy.dtype)

    def forget(self) -> None:
        self.regrets[:] = 0

    def learn(self, gains: Floats) -> None:
        latest = np.stack([gains - self.strategy * gains, -self.strategy * gains])
        self.regrets = np.maximum(self.regrets + latest, 0)
        # The prediction is that the next regrets will be like the latest.
        all_in, fold = np.maximum(self.regrets + latest, 0)
        total = all_in + fold
        np.divide(all_in, total, out=self.strategy, where=total > 0)
        np.copyto(self.strategy, self.fixed, where=~self.is_free)


def iterate(game: Game, pace: Pace) -> Iterator[Floats]:
    """The average strategy, weighted by the square of its age, after each round of learning."""
    shape, tree, floor = game.shape, game.tree, NO_GAIN * game.tree.spot.pool
    strategy = np.full_like(tree.fixed, 0.5)
    # Few hands overcall, and a first guess that half do would mislead every caller.
    strategy[shape.overcalls] = tree.fixed[shape.overcalls]
    # The learners write straight into `strategy`.
    shove, call, overcall = (
        Learner(strategy[rows], tree.fixed[rows], tree.is_free[rows, None])
        for rows in (shape.shoves, shape.calls, shape.overcalls)
    )
    average, weights = strategy.copy(), 0
    deck, added = game.dealer.untouched, np.zeros_like(strategy)
    for age in range(1, pace.last + 1):
        if age in pace.corrections:
            corrections = game.corrections(average if pace.is_quick else strategy)
            deck, added = corrections.flow.deck, corrections.gains
            if pace.is_quick:
                overcall.forget()
            overcall.learn(added[shape.overcalls] - floor / HANDS**2)
        # The shovers answer the callers' latest ranges, and then the callers answer theirs.
        responses = two_way.respond(shape, deck, call.strategy)
        worth = game.two_way.worth_of(responses)
        gains = game.two_way.shove_gains(shove.strategy, deck, worth)
        shove.learn(gains + added[shape.shoves] - floor)
        faced = two_way.faced_ranges(shape, deck, shove.strategy, responses)
        call.learn(game.two_way.call_gains(faced, worth) + added[shape.calls] - floor / HANDS**2)
        weights += age**2
        average = average + age**2 / weights * (strategy - average)
        yield average


def tidied(frequencies: Floats, trace: float) -> Floats:
    pure = frequencies.round()
    return np.where(np.abs(frequencies - pure) < trace, pure, frequencies.round(DECIMALS))


def wrong_sided(game: Game, appraisal: Appraisal) -> Floats:
    """`[row, class]`: the share of its seat's value at stake, where a class is mostly misplayed."""
    shares = game.gain_shares(appraisal)
    is_wrong = (appraisal.flow.strategy > 0.5) != (shares > 0)
    return np.where(is_wrong & game.tree.is_free[:, None], np.abs(shares), 0)


def polished(game: Game, appraisal: Appraisal) -> Appraisal:
    """Learning is slow at decisions that seldom come up, and leaves some clear hands behind."""
    # Mending a call changes the best overcall, so one pass may not do.
    for _ in range(POLISHES):
        shares = game.gain_shares(appraisal)
        is_clear = game.tree.is_free[:, None] & (np.abs(shares) > CLEAR)
        strategy = np.where(is_clear, shares > 0, appraisal.flow.strategy)
        appraisal = game.appraise(strategy)
        if wrong_sided(game, appraisal).max() <= PLAINLY_WRONG:
            break
    return appraisal


def paces_for(tree: Tree) -> list[Pace]:
    if tree.spot.is_simplified:
        return [SIMPLIFIED]
    is_tiny = min(seat.stack for seat in tree.spot.seats) <= TINY_BIG_BLINDS * tree.spot.big_blind
    return [CAREFUL] if is_tiny or tree.already_in else [QUICK, CAREFUL]


def candidates(game: Game) -> Iterator[Appraisal]:
    """The average strategy, tidied, after every `CHECK_EVERY` rounds at each pace."""
    is_free = game.tree.is_free[:, None]
    for pace in paces_for(game.tree):
        for average in islice(iterate(game, pace), pace.first - 1, None, CHECK_EVERY):
            tidy = game.appraise(np.where(is_free, tidied(average, TRACE), average))
            yield polished(game, tidy) if pace.is_quick else tidy
            if pace is SIMPLIFIED:
                yield game.appraise(np.where(is_free, tidied(average, 0), average))


def error_of(game: Game, appraisal: Appraisal) -> float:
    """As a multiple of the tolerance."""
    # Every first-in seat counts in full here, so a spot that is seldom reached is solved too.
    regrets = appraisal.regrets.sum(axis=0)
    if game.tree.spot.is_simplified:
        return float(regrets.max() / (SIMPLIFIED_TOLERANCE * game.values[0][-1].sum()))
    own = np.maximum(appraisal.values[: len(regrets)], NO_GAIN * game.tree.spot.pool)
    misplayed = wrong_sided(game, appraisal)[game.shape.shoves].max()
    return float(max((regrets / own).max() / TOLERANCE, misplayed / PLAINLY_WRONG))


def search(game: Game) -> Appraisal:
    """The first candidate that is within the tolerance, or else the nearest."""
    best: tuple[float, Appraisal] | None = None
    for appraisal in candidates(game):
        error = error_of(game, appraisal)
        if best is None or error < best[0]:
            best = (error, appraisal)
        if error <= 1:
            break
    assert best is not None
    return best[1]
