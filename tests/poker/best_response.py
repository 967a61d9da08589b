"""A plain best response, written apart from the solver: its own pots, its own loops."""

import numpy as np

from games.poker import icm_values
from games.poker.cards.deck import CLASSES
from games.poker.equity import matchups

WINS, TIES, DEALS = matchups.by_class()
LOSSES = DEALS - WINS - TIES
PRIOR = DEALS.sum(axis=1)


def worth(spot, players, winners):
    seats = len(spot.seats)
    antes = [spot.ante] * (seats - 1) + [spot.ante + spot.big_blind_ante]
    blinds = [0] * (seats - 2) + list(spot.blinds)
    dead = [ante + blind * spot.dead_blinds for ante, blind in zip(antes, blinds, strict=True)]
    put_in = [ante + blind for ante, blind in zip(antes, blinds, strict=True)]
    for player in players:
        put_in[player] = dead[player] + min(spot.seats[each].stack - dead[each] for each in players)
    stacks = [seat.stack - amount for seat, amount in zip(spot.seats, put_in, strict=True)]
    for winner in winners:
        stacks[winner] += sum(put_in) / len(winners)
    everyone = stacks + [seat.stack for seat in spot.other_tables]
    values = np.array(icm_values(everyone, spot.payouts)[:seats])
    head = sum(seat.bounty for seat, stack in zip(spot.seats, stacks, strict=True) if not stack)
    cash, shares = head * spot.bounty_cash_share, np.array(stacks) / sum(everyone)
    values[winners[0]] += cash
    if spot.bounty_model == "whole-pool":
        return values + shares * (sum(seat.bounty for seat in spot.everyone) - cash)
    values[winners[0]] += (head - cash) * shares[winners[0]]
    return values


def vector(frequencies):
    return np.array([frequencies[name] for name in CLASSES])


def after_a_shove(spot, solution, shover):
    """Every seat's value for each class shoved, and what each caller could gain."""
    seats = len(spot.seats)
    calls = {seat: vector(solution.call[shover, seat]) for seat in range(shover + 1, seats)}
    passes = {seat: 1 - DEALS @ calls[seat] / PRIOR for seat in calls}
    values, gains = np.tile(worth(spot, [shover], [shover]), (169, 1)), np.zeros(seats)
    for seat in reversed(calls):
        pair = [shover, seat]
        ends = [
            (WINS, worth(spot, pair, [shover])),
            (TIES, worth(spot, pair, pair)),
            (LOSSES, worth(spot, pair, [seat])),
        ]
        reach = vector(solution.shove[shover])
        for earlier in range(shover + 1, seat):
            reach = reach * passes[earlier]
        calling = sum(reach @ chances * value[seat] for chances, value in ends)
        folding = (reach * values[:, seat]) @ DEALS
        gains[seat] = np.sum(
            np.maximum(calling, folding) - calls[seat] * calling - (1 - calls[seat]) * folding
        )
        values = values * passes[seat][:, None]
        values += sum(np.outer(chances @ calls[seat] / PRIOR, value) for chances, value in ends)
    return values, gains


def best_response(spot, solution):
    """The most that one seat gains by deviating, as a share of the pool, and every seat's value."""
    last = len(spot.seats) - 1
    values, gains = worth(spot, [last], [last]), np.zeros(last + 1)
    for seat in reversed(range(last)):
        shove = vector(solution.shove[seat])
        shoved, caller_gains = after_a_shove(spot, solution, seat)
        gains = gains * (1 - PRIOR @ shove) + caller_gains
        if spot.range is None or seat != spot.shover:
            played = shove * shoved[:, seat] + (1 - shove) * values[seat]
            gains[seat] = PRIOR @ (np.maximum(shoved[:, seat], values[seat]) - played)
        values = (PRIOR * shove) @ shoved + (1 - PRIOR @ shove) * values
    return gains.max() / spot.pool, values
