"""Equilibrium ranges for every decision, by predictive regret matching+."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from games.poker.cards.deck import Floats
from games.poker.cards.range_writer import DECIMALS
from games.poker.equity.triples import PRICING_VECTORS, SOLVING_VECTORS
from games.poker.solver import two_way
from games.poker.solver.game import Appraisal, Game
from games.poker.solver.tree import HANDS

# The most that any seat may have left to gain. In the simplified model it is a share of what the
# table is worth. The full model's tables are less exact than that, and it goes by the seat's value.
SIMPLIFIED_TOLERANCE = 5e-6
TOLERANCE = 2e-4
MOST_ROUNDS = {"simplified": 3000, "full": 400}
CHECK_EVERY = 20
# The full model's close hands are still moving before this, though little is left to gain.
FEWEST_ROUNDS = 60
# Corrections are worked out in these early rounds, and then in every tenth.
EARLY_CORRECTIONS = (3, 6, 15)
CORRECT_EVERY = 10
# A class that gains or loses this share of the seat's value is never shown on the wrong side.
CLEAR = 0.003
# Averaging leaves traces of the first guesses; a frequency this near to 0 or 1 is such a trace.
TRACE = 0.02
# A gain under this share of the pool is rounding error, and no gain means fold.
NO_GAIN = 1e-12


@dataclass
class Learner:
    """The regrets for going all in and for folding, at many decisions at once."""

    strategy: Floats
    fixed: Floats
    is_free: NDArray[np.bool_]
    regrets: Floats = field(init=False)

    def __post_init__(self) -> None:
        self.regrets = np.zeros((2, *self.strategy.shape))

    def learn(self, gains: Floats) -> None:
        latest = np.stack([gains - self.strategy * gains, -self.strategy * gains])
        self.regrets = np.maximum(self.regrets + latest, 0)
        # The prediction is that the next regrets will be like the latest.
        all_in, fold = np.maximum(self.regrets + latest, 0)
        total = all_in + fold
        np.divide(all_in, total, out=self.strategy, where=total > 0)
        np.copyto(self.strategy, self.fixed, where=~self.is_free)


def iterate(game: Game) -> Iterator[Floats]:
    """The average strategy, weighted by the square of its age, after each round of learning."""
    shape, spot, is_free = game.shape, game.tree.spot, game.tree.is_free[:, None]
    strategy = np.full_like(game.tree.fixed, 0.5)
    # Few hands overcall, and a first guess that half do would mislead every caller.
    strategy[shape.overcalls] = game.tree.fixed[shape.overcalls]
    # The learners write straight into `strategy`.
    shove, call = (
        Learner(strategy[rows], game.tree.fixed[rows], is_free[rows])
        for rows in (shape.shoves, shape.calls)
    )
    average, weights, floor = strategy.copy(), 0, NO_GAIN * spot.pool
    deck, added = game.dealer.untouched, np.zeros_like(strategy)
    for age in range(1, MOST_ROUNDS["simplified" if spot.is_simplified else "full"] + 1):
        if not spot.is_simplified and (age in EARLY_CORRECTIONS or age % CORRECT_EVERY == 0):
            appraisal = game.appraise(average, SOLVING_VECTORS)
            deck, added = appraisal.flow.deck, appraisal.corrections
            # An overcall barely moves the ranges in front of it, so a best response will do.
            is_best = added[shape.overcalls] > floor / HANDS**2
            np.copyto(strategy[shape.overcalls], is_best, where=is_free[shape.overcalls])
        responses = two_way.respond(shape, deck, call.strategy)
        worth = game.two_way.worth_of(responses)
        shove.learn(
            game.two_way.shove_gains(shove.strategy, deck, worth) + added[shape.shoves] - floor
        )
        faced = two_way.faced_ranges(shape, deck, shove.strategy, responses)
        call.learn(game.two_way.call_gains(faced, worth) + added[shape.calls] - floor / HANDS**2)
        weights += age**2
        average = average + age**2 / weights * (strategy - average)
        yield average


def tidied(frequencies: Floats, trace: float) -> Floats:
    pure = frequencies.round()
    return np.where(np.abs(frequencies - pure) < trace, pure, frequencies.round(DECIMALS))


def polished(game: Game, appraisal: Appraisal) -> Appraisal:
    """Learning is slow at decisions that seldom come up, and leaves some clear hands behind."""
    shares, is_free = appraisal.gain_shares, game.tree.is_free[:, None]
    is_clear = is_free & (np.abs(shares) > CLEAR)
    return game.appraise(np.where(is_clear, shares > 0, appraisal.flow.strategy), SOLVING_VECTORS)


def candidates(game: Game) -> Iterator[Appraisal]:
    is_free, is_simplified = game.tree.is_free[:, None], game.tree.spot.is_simplified
    first = CHECK_EVERY if is_simplified else FEWEST_ROUNDS
    for average in islice(iterate(game), first - 1, None, CHECK_EVERY):
        for trace in (TRACE, 0) if is_simplified else (TRACE,):
            strategy = np.where(is_free, tidied(average, trace), average)
            appraisal = game.appraise(strategy, SOLVING_VECTORS)
            yield appraisal if is_simplified else polished(game, appraisal)


def error_of(game: Game, appraisal: Appraisal) -> float:
    """As a multiple of the tolerance."""
    # Every first-in seat counts in full here, so a spot that is seldom reached is solved too.
    regrets = appraisal.regrets.sum(axis=0)
    if game.tree.spot.is_simplified:
        return float(regrets.max() / (SIMPLIFIED_TOLERANCE * game.values[0][-1].sum()))
    own = np.maximum(appraisal.values[: len(regrets)], NO_GAIN * game.tree.spot.pool)
    return float((regrets / own).max() / TOLERANCE)


def search(game: Game) -> Appraisal:
    best: tuple[float, Appraisal] | None = None
    for appraisal in candidates(game):
        error = error_of(game, appraisal)
        if best is None or error < best[0]:
            best = (error, appraisal)
        if error <= 1:
            break
    assert best is not None
    if game.tree.spot.is_simplified:
        return best[1]
    # Once more with the table that prices use, so that a range agrees with its grid of gains.
    return polished(game, game.appraise(best[1].flow.strategy, PRICING_VECTORS))
