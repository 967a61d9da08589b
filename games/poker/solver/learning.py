"""Equilibrium shoving and calling ranges, by predictive regret matching+."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

import numpy as np

from games.poker.arguments import wrong_type
from games.poker.cards.deck import CLASS_SHARES, CLASSES, Floats
from games.poker.cards.range_writer import DECIMALS
from games.poker.cards.ranges import gather, parse_range
from games.poker.solver.game import HANDS, Game, Profile, seat_pairs
from games.poker.tournament.spot import Spot

# The most any seat may have left to gain, as a share of what the table is worth.
TOLERANCE = 5e-6
MAX_ITERATIONS = 3000
CHECK_EVERY = 20
# Averaging leaves traces of the first guesses; a frequency this near to 0 or 1 is such a trace.
TRACE = 0.02
# A gain under this share of the pool is rounding error, and no gain means fold.
NO_GAIN = 1e-12


@dataclass(frozen=True)
class Solution:
    shove: dict[int, dict[str, float]]
    call: dict[tuple[int, int], dict[str, float]]
    values: list[float]
    exploitability: float


@dataclass(frozen=True)
class Equilibrium:
    profile: Profile
    shove_gains: Floats
    values: Floats
    exploitability: float


@dataclass
class Learner:
    """The regrets for going all in and for folding, at many decisions at once."""

    strategy: Floats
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


def iterate(
    game: Game, locked: int | None, locked_range: Floats, floor: float
) -> Iterator[Profile]:
    """The average strategies, weighted by the square of their age, after each round of learning."""
    shove = Learner(np.full((game.seats - 1, HANDS), 0.5))
    call = Learner(np.full((len(game.callers), HANDS), 0.5))
    average, weights = Profile(shove.strategy.copy(), call.strategy.copy()), 0
    for iteration in range(1, MAX_ITERATIONS + 1):
        responses = game.respond(call.strategy)
        shove.learn(game.shove_gains(shove.strategy, responses) - floor)
        if locked is not None:
            shove.strategy[locked] = locked_range
        call.learn(game.call_gains_if_reached(shove.strategy, responses) - floor / HANDS**2)
        weights += iteration**2
        rate = iteration**2 / weights
        average = Profile(
            average.shove + rate * (shove.strategy - average.shove),
            average.call + rate * (call.strategy - average.call),
        )
        yield average


def tidied(frequencies: Floats, trace: float) -> Floats:
    pure = frequencies.round()
    return np.where(np.abs(frequencies - pure) < trace, pure, frequencies.round(DECIMALS))


def candidates(averages: Iterator[Profile], locked: int | None) -> Iterator[Profile]:
    for average in islice(averages, CHECK_EVERY - 1, None, CHECK_EVERY):
        for trace in (TRACE, 0):
            shove = tidied(average.shove, trace)
            if locked is not None:
                shove[locked] = average.shove[locked]
            yield Profile(shove, tidied(average.call, trace))


def search(game: Game, spot: Spot) -> Profile:
    locked = spot.shover
    locked_range = gather(parse_range(spot.range or "random"))
    averages = iterate(game, locked, locked_range, NO_GAIN * spot.pool)
    tolerance = TOLERANCE * game.uncalled[-1].sum()
    best: tuple[float, Profile] | None = None
    for profile in candidates(averages, locked):
        # Every first-in seat counts in full here, so a spot that is seldom reached is solved too.
        error = float(game.regrets(profile, locked).sum(axis=0).max())
        if best is None or error < best[0]:
            best = (error, profile)
        if error <= tolerance:
            break
    assert best is not None
    return best[1]


@lru_cache(maxsize=32)
def solve_table(spot: Spot) -> Equilibrium:
    game = Game(spot)
    profile = search(game, spot)
    responses = game.respond(profile.call)
    folded_to = np.cumprod([1, *(1 - profile.shove[:-1] @ CLASS_SHARES)])
    return Equilibrium(
        profile=profile,
        shove_gains=game.shove_gains(profile.shove, responses),
        values=game.first_in_values(profile.shove, responses)[0],
        exploitability=float((folded_to @ game.regrets(profile, spot.shover)).max() / spot.pool),
    )


def equilibrium(spot: Spot) -> Equilibrium:
    """The table's solution, which is the same whoever the hero is and whatever they hold."""
    locked = spot.shover if spot.range is not None else None
    return solve_table(replace(spot, shover=locked, hero=None, hand=None))


def by_name(frequencies: Floats) -> dict[str, float]:
    return dict(zip(CLASSES, frequencies.tolist(), strict=True))


def solve_push_fold(spot: Spot) -> Solution:
    """Every seat's ranges. If the spot gives the shover a range, that one is held fixed."""
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    solved = equilibrium(spot)
    calls = zip(seat_pairs(len(spot.seats)), solved.profile.call, strict=True)
    return Solution(
        shove={seat: by_name(row) for seat, row in enumerate(solved.profile.shove)},
        call={pair: by_name(row) for pair, row in calls},
        values=solved.values.tolist(),
        exploitability=solved.exploitability,
    )
