"""Plays a solved tree out from whole decks, as a check on the engine. It uses none of the engine's
tables, and has its own pots, places and bounties."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from games.poker import icm_values
from games.poker.cards.deck import CLASS_OF_HOLDING, CLASS_SHARES, HOLDING_CARDS
from games.poker.cards.evaluator import evaluate
from games.poker.cards.ranges import gather, parse_range, spread
from games.poker.solver.lines import place_of
from games.poker.solver.start import hands_after
from games.poker.tournament.pots import last_pot_of, pots_of

DECKS_AT_A_TIME = 250_000
CLASS_OF_CARDS = np.zeros((52, 52), dtype=int)
CLASS_OF_CARDS[*HOLDING_CARDS.T] = CLASS_OF_CARDS[*HOLDING_CARDS.T[::-1]] = CLASS_OF_HOLDING


def prize_of(table, stacks, seat):
    """Of those who bust together, the larger starting stack finishes higher, and equals share."""
    busted = [table.seats[each].stack for each, stack in enumerate(stacks) if not stack]
    own, prizes = table.seats[seat].stack, [*table.prizes, *[0] * len(table.everyone)]
    first = len(table.everyone) - sum(stack <= own for stack in busted)
    return np.mean(prizes[first : first + busted.count(own)])


@lru_cache(maxsize=100_000)
def values_after(table, betting, strengths, *, all_in=False):
    """Every seat's value. With `all_in`, whoever has not folded bets all that they have left."""
    strengths = dict(zip(betting.players, strengths, strict=True))
    more = [behind * (all_in and seat in strengths) for seat, behind in enumerate(betting.behind)]
    put_in = np.sum([betting.antes, betting.bets, more], axis=0).tolist()
    stacks, claimed = np.subtract(betting.behind, more, dtype=float), np.zeros(len(more))
    pots = pots_of(put_in, strengths, sum(betting.dead))
    for pot in pots:
        stacks[pot.winners(strengths)] += pot.amount / len(pot.winners(strengths))
    values = np.array(
        icm_values([*stacks, *(each.stack for each in table.other_tables)], table.payouts)
    )
    for seat in np.flatnonzero(stacks == 0):
        takers = last_pot_of(seat, pots).winners(strengths)
        claimed[takers] += table.seats[seat].bounty / len(takers)
        values[seat] = prize_of(table, stacks, seat)
    cash = claimed * table.bounty_cash_share
    later = table.bounties - cash.sum() if table.bounty_model == "whole-pool" else claimed - cash
    return values[: len(stacks)] + cash + later * stacks / table.chips


def chance_that_stacks_go_in(betting):
    behind = sorted([0, *(betting.behind[seat] for seat in betting.players)])
    return 0.3 / (0.3 + behind[-2] / betting.pot)


def value_by_deck(table, betting, strengths, seat):
    """`strengths` is `[player, deck]`. A flop is played with no edge for position or for suits."""
    beaten = np.array([(each > strengths).sum(axis=0) for each in strengths])
    shape = (len(strengths),) * len(strengths)
    codes, orders = np.unique(np.ravel_multi_index(beaten, shape), return_inverse=True)
    goes_in = chance_that_stacks_go_in(betting)
    values = [
        goes_in * values_after(table, betting, order, all_in=True)[seat]
        + (goes_in < 1 and (1 - goes_in) * values_after(table, betting, order)[seat])
        for order in zip(*np.unravel_index(codes, shape), strict=True)
    ]
    return np.array(values)[orders]


def likely_holdings(spot):
    """For each seat and holding, the chance that it would have played as it has so far."""
    steps = place_of(spot).steps
    weights = [spread(hands_after(steps, seat)) for seat in range(len(spot.seats))]
    weights[spot.hero] = parse_range(spot.hand)
    return weights


class Decks(NamedTuple):
    # [deck, seat, card] and [deck, card]
    hands: np.ndarray
    boards: np.ndarray
    # How well each deck fits the folds that came before the hero.
    weights: np.ndarray

    def classes(self, seat, rows):
        return CLASS_OF_CARDS[*self.hands[rows, seat].T]

    def strengths(self, seat, rows):
        return evaluate(np.hstack([self.hands[rows, seat], self.boards[rows]]))


def shuffle(random, holdings, count=DECKS_AT_A_TIME):
    """A seat with a narrow range is dealt from it. The rest are dealt at random, and weighted."""
    narrow = [seat for seat, weights in enumerate(holdings) if gather(weights) @ CLASS_SHARES < 0.5]
    wide = [seat for seat in range(len(holdings)) if seat not in narrow]
    chosen = [
        random.choice(HOLDING_CARDS, count, p=holdings[seat] / holdings[seat].sum())
        for seat in narrow
    ]
    taken = np.hstack([np.zeros((count, 0), dtype=int), *chosen])
    taken = taken[np.bitwise_count(np.bitwise_or.reduce(1 << taken, axis=1)) == taken.shape[1]]
    places = random.random((len(taken), 52), dtype=np.float32)
    np.put_along_axis(places, taken, np.inf, axis=1)
    rest = places.argsort(axis=1)[:, : 5 + 2 * len(wide)]
    hands = np.hstack([taken, rest[:, 5:]]).reshape(len(taken), -1, 2)[:, np.argsort(narrow + wide)]
    decks = Decks(hands, rest[:, :5], np.ones(len(taken)))
    for seat in wide:
        decks.weights[:] *= gather(holdings[seat])[decks.classes(seat, slice(None))]
    return decks


def by_move(solved, node, decks, rows, random):
    """Each child of a node, and which of the decks in `rows` its seat takes there."""
    children, seat = solved.tree.nodes[node].children, solved.tree.nodes[node].seat
    so_far = solved.strategy[children].cumsum(axis=0)[:-1, decks.classes(seat, rows)]
    taken = (so_far <= random.random(len(rows))).sum(axis=0)
    return [(child, taken == index) for index, child in enumerate(children)]


def play_out(solved, node, decks, rows, figure, random):
    """With each of those decks, `figure(betting, strengths)` at the end of the hand."""
    if betting := solved.tree.endings.get(node):
        return figure(betting, np.array([decks.strengths(seat, rows) for seat in betting.players]))
    figures = np.empty(len(rows))
    for child, takes in by_move(solved, node, decks, rows, random):
        if takes.any():
            figures[takes] = play_out(solved, child, decks, rows[takes], figure, random)
    return figures


class Estimate(NamedTuple):
    mean: float
    standard_error: float


def estimate(figures, weights):
    mean = float(np.average(figures, weights=weights))
    return Estimate(mean, float(np.linalg.norm(weights * (figures - mean)) / weights.sum()))


def simulate_gain(spot, *, batches, seed, count=DECKS_AT_A_TIME):
    """All in less fold, with both played on the same decks, when the others play as solved."""
    place, holdings, random = place_of(spot), likely_holdings(spot), np.random.default_rng(seed)
    fold, *_, all_in = place.children.values()
    value = partial(value_by_deck, spot.table, seat=spot.hero)

    def batch():
        decks = shuffle(random, holdings, count)
        rows = np.arange(len(decks.weights))
        ends = [play_out(place.solved, each, decks, rows, value, random) for each in (fold, all_in)]
        return ends[1] - ends[0], decks.weights

    return estimate(*np.hstack([batch() for _ in range(batches)]))


def simulate_share(spot, players, *, seed):
    """The hero's share of the main pot after going all in, when so many reach the showdown."""
    place, random = place_of(spot), np.random.default_rng(seed)
    *_, all_in = place.children.values()

    def share(betting, strengths):
        is_best = strengths == strengths.max(axis=0)
        own = is_best[betting.players.index(spot.hero)] / is_best.sum(axis=0)
        return own if len(strengths) == players else np.nan

    decks = shuffle(random, likely_holdings(spot))
    shares = play_out(place.solved, all_in, decks, np.arange(len(decks.weights)), share, random)
    return estimate(np.nan_to_num(shares), decks.weights * ~np.isnan(shares))
