"""The ways a hand can end, and what every seat is worth after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import Floats
from games.poker.tournament.icm import table_values
from games.poker.tournament.spot import WHOLE_POOL, Spot


class Outcome(NamedTuple):
    """Who was still in at the end, and which of them share the pot."""

    players: tuple[int, ...]
    winners: tuple[int, ...]


def uncalled(seat: int) -> Outcome:
    return Outcome((seat,), (seat,))


def showdowns(seat: int, rival: int) -> list[Outcome]:
    """`seat` wins, ties and loses."""
    players = (seat, rival)
    return [Outcome(players, (seat,)), Outcome(players, players), Outcome(players, (rival,))]


def dead_money(spot: Spot) -> Floats:
    return np.add(spot.antes, spot.posted_blinds if spot.dead_blinds else 0, dtype=np.float64)


def live_blinds(spot: Spot) -> Floats:
    return np.zeros(len(spot.seats)) if spot.dead_blinds else np.array(spot.posted_blinds, float)


def starting_stacks(spot: Spot) -> Floats:
    return np.array([seat.stack for seat in spot.seats], dtype=float)


def bets(spot: Spot, outcomes: Sequence[Outcome]) -> Floats:
    """The live chips that each seat leaves in the pot. An uncalled excess has gone back."""
    behind = (starting_stacks(spot) - dead_money(spot)).tolist()
    amounts = np.tile(live_blinds(spot), (len(outcomes), 1))
    for row, (players, _) in zip(amounts, outcomes, strict=True):
        matched = min(behind[seat] for seat in players)
        for seat in players:
            row[seat] = matched
    return amounts


def pot_shares(spot: Spot, outcomes: Sequence[Outcome]) -> Floats:
    shares = np.zeros((len(outcomes), len(spot.seats)))
    for row, (_, winners) in zip(shares, outcomes, strict=True):
        for seat in winners:
            row[seat] = 1 / len(winners)
    return shares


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


def value_outcomes(spot: Spot, outcomes: Sequence[Outcome]) -> Valuation:
    dead, live, shares = dead_money(spot), bets(spot, outcomes), pot_shares(spot, outcomes)
    pots = dead.sum() + live.sum(axis=1, keepdims=True)
    # In this order a covered loser is left with exactly zero, even in fractions of a chip.
    stacks = starting_stacks(spot) - dead - live + shares * pots
    claimed = ((stacks == 0) @ np.array([float(seat.bounty) for seat in spot.seats]))[:, None]
    cash = claimed * spot.bounty_cash_share
    at_stake = (
        spot.bounties - cash if spot.bounty_model == WHOLE_POOL else shares * (claimed - cash)
    )
    icm = table_values(stacks, [seat.stack for seat in spot.other_tables], spot.payouts)
    return Valuation(stacks, icm, shares * cash, at_stake * stacks / spot.chips)


def starting_values(spot: Spot) -> tuple[Floats, Floats]:
    """What each seat is worth before the hand: in prizes, and in bounties."""
    stacks = starting_stacks(spot)
    icm = table_values(stacks[None], [seat.stack for seat in spot.other_tables], spot.payouts)[0]
    return icm, stacks / spot.chips * spot.bounties * (spot.bounty_model == WHOLE_POOL)
