"""Deals Hi-Lo cards to many runs at once."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from games.fair import money
from games.hilo import pricing, rules
from games.hilo.rules import RANKS


class RunDealer:
    """Plays one way until `calls` are won.

    A run's exact product outgrows 64 bits, so each distinct product is a numbered state whose
    payout the rules work out once, and the arrays hold only those numbers.
    """

    def __init__(self, way: str, calls: int, stake: int, rtp: int) -> None:
        self.calls, self.stake, self.rtp = calls, stake, rtp
        # A row for each rank on show and face of the coin.
        winners = [
            rules.calls_on(rank)[move] for rank in RANKS for move in pricing.choices(way, rank, rtp)
        ]
        self.steps = sorted({rules.step_for(len(ranks)) for ranks in winners})
        # Which step each next card wins, or -1 where it loses.
        self.results = np.array(
            [
                self.steps.index(rules.step_for(len(ranks))) if rank in ranks else -1
                for ranks in winners
                for rank in RANKS
            ],
            dtype=np.int8,
        )

    @cached_property
    def rungs(self) -> list[tuple[NDArray[np.int32], NDArray[np.int64]]]:
        """For each win: the state that a state and a step lead to, and what each state pays."""
        products, rungs = [1], []
        for wins in range(1, self.calls + 1):
            numbers: dict[int, int] = {}
            raised = (product * step for product in products for step in self.steps)
            following = [numbers.setdefault(product, len(numbers)) for product in raised]
            products = list(numbers)
            prizes = [
                money.payout(self.stake, rules.multiplier_for(each, wins, self.rtp))
                for each in products
            ]
            rungs.append((np.array(following, dtype=np.int32), np.array(prizes, dtype=np.int64)))
        return rungs

    def __call__(self, generator: np.random.Generator, count: int) -> NDArray[np.int64]:
        def deal(size: int) -> NDArray[np.int16]:
            """A card's rank, doubled, plus the face of a coin."""
            return generator.integers(2 * len(RANKS), size=size, dtype=np.int16)

        payouts = np.zeros(count, dtype=np.int64)
        runs, states, shown = np.arange(count), np.zeros(count, dtype=np.int32), deal(count)
        for wins, (following, prizes) in enumerate(self.rungs, start=1):
            turned = deal(len(runs))
            steps = self.results[shown * len(RANKS) + turned // 2]
            won = np.flatnonzero(steps >= 0)
            runs, shown = runs[won], turned[won]
            states = following[states[won] * len(self.steps) + steps[won]]
            if wins == self.calls or prizes.max() == money.MAX_PAYOUT:
                ends = (prizes[states] == money.MAX_PAYOUT) | (wins == self.calls)
                payouts[runs[ends]] = prizes[states[ends]]
                runs, shown, states = runs[~ends], shown[~ends], states[~ends]
        return payouts
