"""The ways a hand can end, and what every seat is worth after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import Floats
from games.poker.tournament.betting import Betting
from games.poker.tournament.icm import table_values
from games.poker.tournament.pots import last_pot_of, pots_of
from games.poker.tournament.spot import WHOLE_POOL, Spot

# The first of two players wins, ties and loses.
TWO_WAY = [(1, 0), (0, 0), (0, 1)]


class Outcome(NamedTuple):
    """Who was still in at the end, and the strength of each one's hand. Higher wins."""

    players: tuple[int, ...]
    strengths: tuple[int, ...]
    # Players who owed nothing, and so saw the cards without going all in.
    staying: tuple[int, ...] = ()


def starting_stacks(spot: Spot) -> Floats:
    return np.array([seat.stack for seat in spot.seats], dtype=float)


def chips_after(betting: Betting, outcomes: Sequence[Outcome]) -> tuple[Floats, Floats]:
    """The stacks by `[outcome, seat]`, and shares of knockouts by `[outcome, busted, seat]`."""
    seats = range(len(betting.bets))
    stacks, knockouts = [], np.zeros((len(outcomes), len(seats), len(seats)))
    for (players, staying), rows in groupby(enumerate(outcomes), lambda row: row[1][::2]):
        all_in = set(players) - set(staying)
        kept = [0 if seat in all_in else betting.behind[seat] for seat in seats]
        put_in = [
            betting.antes[seat] + betting.bets[seat] + (betting.behind[seat] - kept[seat])
            for seat in seats
        ]
        pots = pots_of(put_in, players, sum(betting.dead))
        contested = [pot for pot in pots if len(pot.players) > 1]
        for pot in pots:
            if pot not in contested:
                kept[pot.players[0]] += pot.amount
        for row, outcome in rows:
            strengths, after = dict(zip(players, outcome.strengths, strict=True)), kept.copy()
            winners = {pot: pot.winners(strengths) for pot in contested}
            for pot in contested:
                for seat in winners[pot]:
                    after[seat] += pot.amount / len(winners[pot])
            for seat in (seat for seat in players if not after[seat]):
                takers = winners[last_pot_of(seat, pots)]
                knockouts[row, seat, takers] = 1 / len(takers)
            stacks.append(after)
    return np.array(stacks, dtype=float), knockouts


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
class Valuation:
    """Each array has a row per outcome and a column per seat."""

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


def value_outcomes(spot: Spot, outcomes: Sequence[Outcome]) -> Valuation:
    stacks, knockouts = chips_after(spot.betting_after(spot.opening), outcomes)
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
