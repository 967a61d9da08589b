"""Many ways for a table to go on, each a hand at a time.

A hand's *drift* is what each seat is worth once it is played, on average, less what it was worth
before. Adding up drifts, and never the pots that were won, leaves out nearly all of the luck.
"""

import numpy as np

from games.poker.ahead import quick_solver
from games.poker.ahead.endings import Holdings, endings_of, posts
from games.poker.cards.deck import Floats, Integers
from games.poker.tournament.spot import Spot

# The same draws every time, so that a spot always gives the same figure.
SEED = 1


class Paths:
    """`start` is `[seat, path]`. `big_blind` is the seat that posted it in the hand before."""

    def __init__(self, start: Holdings, big_blind: int) -> None:
        self.stacks, self.bounties = start.stacks.copy(), start.bounties.copy()
        self.big_blinds = np.full(start.stacks.shape[1], big_blind)
        self.drift = np.zeros_like(start.stacks)
        self.random = np.random.default_rng(SEED)

    def play_hand(self, rules: Spot) -> bool:
        """One more on every path that has something left to play for. False if none has."""
        left, prizes = (self.stacks > 0).sum(axis=0), np.pad(rules.payouts, (0, len(self.stacks)))
        is_open = (prizes[left - 1] < prizes[0]) | ((left > 1) & self.bounties.any(axis=0))
        order = self.move_the_button()
        for count in np.unique(left[is_open]):
            paths = np.flatnonzero(is_open & (left == count))
            self.play(rules, order[-count:, paths], paths)
        return bool(is_open.any())

    def move_the_button(self) -> Integers:
        """`[turn, path]`: the seats that are out, and then the rest in the order of acting."""
        count, is_in = len(self.stacks), self.stacks > 0
        seats = np.arange(count)[:, None]
        self.big_blinds = np.where(is_in, (seats - self.big_blinds - 1) % count, count).argmin(0)
        return np.where(is_in, (seats - self.big_blinds - 1) % count, -1).argsort(axis=0)

    def play(self, rules: Spot, seats: Integers, paths: Integers) -> None:
        held = np.vstack([self.stacks[seats, paths], self.bounties[seats, paths]])
        distinct, tables = np.unique(held, axis=1, return_inverse=True)
        before = Holdings(*np.split(distinct, 2))
        after, cash = endings_of(rules, before)
        changes = (after.values(rules) + cash - before.values(rules)[:, None]).swapaxes(0, 1)
        chances = quick_solver.solve(changes, sum(posts(rules, before.stacks)) >= before.stacks)
        self.drift[seats, paths] += np.einsum("et,est->st", chances, changes)[:, tables]
        endings = self.draw(chances[:, tables])
        self.stacks[seats, paths] = after.stacks[:, endings, tables]
        self.bounties[seats, paths] = after.bounties[:, endings, tables]

    def draw(self, chances: Floats) -> Integers:
        points = self.random.random(chances.shape[1])
        endings: Integers = (chances.cumsum(axis=0)[:-1] < points).sum(axis=0)
        return endings
