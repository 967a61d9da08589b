"""Plays a decision out from whole decks, as a check on the model. It uses none of the tables."""

from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import (
    CLASS_OF_HOLDING,
    CLASS_SHARES,
    HOLDING_CARDS,
    HOLDINGS,
    Floats,
    Integers,
)
from games.poker.cards.evaluator import evaluate
from games.poker.cards.ranges import gather, parse_range, spread
from games.poker.solver.folded_cards import PLAYED_BEFORE_A_RAISE
from games.poker.solver.solutions import with_opening_ranges
from games.poker.solver.tree import Profile
from games.poker.tournament.betting import Action, Betting, Decision
from games.poker.tournament.outcomes import Outcome, value_outcomes
from games.poker.tournament.spot import Spot

DECKS_AT_A_TIME = 250_000
CLASS_OF_CARDS = np.zeros((52, 52), dtype=int)
CLASS_OF_CARDS[*HOLDING_CARDS.T] = CLASS_OF_CARDS[*HOLDING_CARDS.T[::-1]] = CLASS_OF_HOLDING


class Estimate(NamedTuple):
    gain: float
    standard_error: float


def likely_holdings(spot: Spot, profile: Profile) -> list[Floats]:
    """For each seat and holding, the chance that it would have played as it has so far."""
    weights = [np.ones(len(HOLDINGS)) for _ in spot.seats]
    betting, hero = spot.betting_after(()), spot.decision.seat
    for place, action in enumerate([*spot.history, Action(hero)]):
        after, earlier = tuple(betting.all_in), len(betting.folded)
        betting.fold_round_to(action.seat)
        for seat in betting.folded[earlier:]:
            is_solved = place >= len(spot.opening)
            played = (
                profile[Decision(seat, after)]
                if is_solved
                else gather(parse_range(PLAYED_BEFORE_A_RAISE))
            )
            weights[seat] *= 1 - spread(played)
        if action.to is not None:
            weights[action.seat] = parse_range(action.range or "")
        elif action.all_in:
            weights[action.seat] *= spread(profile[Decision(action.seat, after)])
        if place < len(spot.history):
            betting.play(action)
    weights[hero] = parse_range(spot.hand or "")
    return weights


@dataclass
class Decks:
    hands: Integers  # [deck, seat, card]
    boards: Integers
    # How well each deck fits the folds that came before the hero.
    weights: Floats

    def classes(self, seat: int, rows: Integers) -> Integers:
        classes: Integers = CLASS_OF_CARDS[*self.hands[rows, seat].T]
        return classes


def shuffle(random: np.random.Generator, holdings: list[Floats]) -> Decks:
    """A seat with a narrow range is dealt from it. The rest are dealt at random, and weighted."""
    narrow = [seat for seat, weights in enumerate(holdings) if gather(weights) @ CLASS_SHARES < 0.5]
    wide = [seat for seat in range(len(holdings)) if seat not in narrow]
    chosen = [
        random.choice(HOLDING_CARDS, DECKS_AT_A_TIME, p=holdings[seat] / holdings[seat].sum())
        for seat in narrow
    ]
    taken = np.hstack(chosen)
    taken = taken[np.bitwise_count(np.bitwise_or.reduce(1 << taken, axis=1)) == taken.shape[1]]
    places = random.random((len(taken), 52), dtype=np.float32)
    np.put_along_axis(places, taken, np.inf, axis=1)
    rest = places.argsort(axis=1)[:, : 5 + 2 * len(wide)]
    hands = np.hstack([taken, rest[:, 5:]]).reshape(len(taken), -1, 2)[:, np.argsort(narrow + wide)]
    decks = Decks(hands, rest[:, :5], np.ones(len(taken)))
    for seat in wide:
        decks.weights *= gather(holdings[seat])[decks.classes(seat, np.arange(len(taken)))]
    return decks


class Table:
    def __init__(self, spot: Spot, profile: Profile, random: np.random.Generator) -> None:
        self.spot, self.random, self.held = spot, random, with_opening_ranges(spot).held
        self.profile = profile | {key: gather(parse_range(text)) for key, text in self.held.items()}
        self.holdings = likely_holdings(spot, self.profile)

    def gains(self) -> tuple[Floats, Floats]:
        """For each of a batch of decks, the hero's gain, and the deck's weight."""
        self.decks = shuffle(self.random, self.holdings)
        rows = np.arange(len(self.decks.weights))
        self.luck = self.random.random((len(self.spot.seats), len(rows)))
        results = []
        for goes_all_in in (True, False):
            self.values = np.empty(len(rows))
            self.answer(self.spot.betting, (), rows, goes_all_in=goes_all_in)
            results.append(self.values)
        return results[0] - results[1], self.decks.weights

    def answer(
        self, before: Betting, staying: tuple[int, ...], rows: Integers, *, goes_all_in: bool
    ) -> None:
        betting, seat = deepcopy(before), next_to_act(before, staying)
        if goes_all_in:
            betting.turn = seat
            betting.play(Action(seat, all_in=True))
        else:
            betting.folded.append(seat)
        self.play_on(betting, staying, rows)

    def play_on(self, betting: Betting, staying: tuple[int, ...], rows: Integers) -> None:
        players = (*betting.posted_all_in, *betting.all_in, *staying)
        waiting = [seat for seat in betting.still_to_act if seat not in staying]
        if not len(rows):
            return None
        if not waiting or len(players) == self.spot.most_all_in:
            return self.show_down(players, staying, rows)
        decision = Decision(waiting[0], tuple(betting.all_in))
        is_alone = len(waiting) == 1 and not players
        if is_alone or (
            any(betting.bets) and not betting.owes(waiting[0]) and decision not in self.held
        ):
            return self.play_on(betting, (*staying, waiting[0]), rows)
        goes = (
            self.luck[waiting[0], rows]
            < self.profile[decision][self.decks.classes(waiting[0], rows)]
        )
        self.answer(betting, staying, rows[goes], goes_all_in=True)
        return self.answer(betting, staying, rows[~goes], goes_all_in=False)

    def show_down(self, players: tuple[int, ...], staying: tuple[int, ...], rows: Integers) -> None:
        hands, boards = self.decks.hands[rows], self.decks.boards[rows]
        strengths = np.zeros((len(players), len(rows)), dtype=int)
        if len(players) > 1:
            strengths[:] = [evaluate(np.hstack([hands[:, seat], boards])) for seat in players]
        beaten = (strengths[:, None] > strengths).sum(axis=1)
        _, first, orders = np.unique(
            4 ** np.arange(len(players)) @ beaten, return_index=True, return_inverse=True
        )
        outcomes = [Outcome(players, tuple(order), staying) for order in beaten.T[first].tolist()]
        self.values[rows] = value_outcomes(self.spot, outcomes).total[orders, self.spot.hero]


def next_to_act(betting: Betting, staying: tuple[int, ...]) -> int:
    return next(seat for seat in betting.still_to_act if seat not in staying)


def simulate_gain(spot: Spot, profile: Profile, *, batches: int, seed: int) -> Estimate:
    """All in less fold, with both played on the same decks, when everyone else plays `profile`."""
    table = Table(spot, profile, np.random.default_rng(seed))
    gains, weights = np.hstack([table.gains() for _ in range(batches)])
    mean = float(np.average(gains, weights=weights))
    return Estimate(mean, float(np.linalg.norm(weights * (gains - mean)) / weights.sum()))
