"""The ways a hand can end, and what every seat is worth after each."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from games.poker.cards.deck import Floats, Integers
from games.poker.tournament.icm import table_values
from games.poker.tournament.spot import WHOLE_POOL, Spot

# The strength of a hand that was folded.
FOLDED = -1
# A bet of everything, which stays so if the seat is tried with another stack.
EVERYTHING = float("inf")


@dataclass(frozen=True)
class ByOutcome:
    """Arrays that each have a row per outcome and a column per seat."""

    def __getitem__(self, rows: Any) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.vstack([getattr(part, f.name) for part in parts]) for f in fields(cls)))


@dataclass(frozen=True)
class Outcomes(ByOutcome):
    # What each seat has bet in all, blinds included.
    bets: Floats
    # Of each seat's hand. Higher wins, and equal ties.
    strengths: Integers


def starting_stacks(spot: Spot) -> Floats:
    return np.array([seat.stack for seat in spot.seats], dtype=float)


def shares_among(strengths: Integers, is_eligible: Any) -> Floats:
    """`[outcome, pot, seat]`: its share of each pot, which the best eligible hands split."""
    eligible = np.where(is_eligible, strengths[:, None], FOLDED - 1)
    is_best = eligible == eligible.max(axis=2, keepdims=True)
    shares: Floats = is_best / is_best.sum(axis=2, keepdims=True)
    return shares


def chips_after(spot: Spot, outcomes: Outcomes) -> tuple[Floats, Floats]:
    """The stacks by `[outcome, seat]`, and shares of knockouts by `[outcome, busted, seat]`.

    The chips are cut into a layer for each seat. With 300, 800 and 2,000 put in, the layers hold
    3 × 300, 2 × 500 and 1 × 1,200, and each goes to the best hand among those who paid into it.
    """
    posted = spot.betting_after(())
    playable = np.add(posted.bets, posted.behind)
    bets = np.minimum(outcomes.bets, playable)
    put_in = bets + posted.antes
    order = put_in.argsort(axis=1)
    levels = np.take_along_axis(put_in, order, axis=1)
    layers = np.diff(levels, prepend=0) * np.arange(len(spot.seats), 0, -1)
    layers[:, 0] += sum(posted.dead)
    shares = shares_among(outcomes.strengths, put_in[:, None] >= levels[:, :, None])
    stacks = playable - bets + np.einsum("op,ops->os", layers, shares)
    # A seat is knocked out by whoever takes the last layer that it paid into.
    own_layers = np.take_along_axis(shares, order.argsort(axis=1)[:, :, None], axis=1)
    return stacks, own_layers * (stacks == 0)[:, :, None]


def places_of_the_busted(spot: Spot, stacks: Floats) -> Floats:
    """Of those who bust together, the larger starting stack finishes higher. Equals share."""
    busted, before = (stacks == 0).astype(int), starting_stacks(spot)
    first = len(spot.everyone) - busted @ (before[:, None] <= before)
    sharing = np.maximum(busted @ (before[:, None] == before), 1)
    paid_above = np.cumsum([0, *spot.prizes, *[0] * len(spot.everyone)])
    prizes: Floats = (paid_above[first + sharing] - paid_above[first]) / sharing
    return prizes


def prize_values(spot: Spot, stacks: Floats) -> Floats:
    # Many orders of finishing leave the same stacks, and ICM is the slow part.
    distinct, rows = np.unique(stacks, axis=0, return_inverse=True)
    icm = table_values(distinct, [seat.stack for seat in spot.other_tables], spot.payouts)[rows]
    return np.where(stacks == 0, places_of_the_busted(spot, stacks), icm)


@dataclass(frozen=True)
class Valuation(ByOutcome):
    stacks: Floats
    icm: Floats
    bounty_cash: Floats
    bounty_future: Floats

    @property
    def total(self) -> Floats:
        return self.icm + self.bounty_cash + self.bounty_future

    @property
    def measures(self) -> dict[str, Floats]:
        return {"chips": self.stacks, "icm": self.icm, "bounty": self.total}


def value_outcomes(spot: Spot, outcomes: Outcomes) -> Valuation:
    stacks, knockouts = chips_after(spot, outcomes)
    claimed = np.array([float(seat.bounty) for seat in spot.seats]) @ knockouts
    cash = claimed * spot.bounty_cash_share
    is_pooled = spot.bounty_model == WHOLE_POOL
    at_stake = spot.bounties - cash.sum(axis=1, keepdims=True) if is_pooled else claimed - cash
    return Valuation(stacks, prize_values(spot, stacks), cash, at_stake * stacks / spot.chips)


def starting_values(spot: Spot) -> tuple[Floats, Floats]:
    """What each seat is worth before the hand: in prizes, and in bounties."""
    stacks = starting_stacks(spot)
    icm = table_values(stacks[None], [seat.stack for seat in spot.other_tables], spot.payouts)[0]
    return icm, stacks / spot.chips * spot.bounties * (spot.bounty_model == WHOLE_POOL)
