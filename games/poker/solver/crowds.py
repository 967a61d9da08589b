"""How four or more ranges finish. No table is that large, so this is an estimate.

Players are in order of their stakes, smallest first, and pot `k` is between player `k` and all who
follow. Only the winners matter, so an outcome is a *chain*: who takes the main pot, who takes the
next pot that this winner is not in, and so on. Of four players, the chain (0, 2, 3) has player 0
take pot 0, player 2 take pots 1 and 2, and player 3 get back what nobody matched. After the chains
come their *twins*, in which a chain's first two winners tie.
"""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
from cachetools.func import lru_cache

from games.poker.cards.deck import CLASSES, Integers, Singles
from games.poker.equity import triples
from games.poker.solver.flow import normalised
from games.poker.solver.showdowns import (
    LEAST,
    against_each,
    against_two,
    as_vectors,
    log_odds_added,
)
from games.poker.solver.tree import HANDS

# Pairs and suited hands keep a little more of their share in a crowd.
CORRECTION_BY_CLASS = np.array(
    [{"": 1.136, "s": 1.144, "o": 1.124}[name[2:]] for name in CLASSES], "f"
)
TIES_LOSE_MORE = 1.5
A, B = 0.154, 0.089


@cache
def chains(players: int) -> list[tuple[int, ...]]:
    """
    >>> chains(3)
    [(2,), (0, 2), (1, 2), (0, 1, 2)]
    """
    last = players - 1
    return [(*early, last) for size in range(players) for early in combinations(range(last), size)]


def strengths(players: int) -> list[tuple[int, ...]]:
    """For each chain, and then each twin, hands that would bring it about.

    >>> strengths(3)
    [(0, 0, 1), (3, 0, 1), (0, 2, 1), (3, 2, 1), (1, 0, 1), (0, 1, 1), (2, 2, 1)]
    """
    winners = [{player: players - player for player in chain} for chain in chains(players)]
    twins = zip(chains(players)[1:], winners[1:], strict=True)
    winners += [each | {first: each[second]} for (first, second, *_), each in twins]
    return [tuple(each.get(player, 0) for player in range(players)) for each in winners]


@cache
def first_pots(players: int) -> Integers:
    """`[player, chain]`: the first pot that the player wins, or `players` if it wins none."""
    pots = np.full((players, len(chains(players))), players)
    for column, chain in enumerate(chains(players)):
        for before, winner in pairwise((-1, *chain)):
            pots[winner, column] = before + 1
    return pots


@lru_cache(maxsize=None)
def share_table(vectors: int) -> Singles:
    """Like `three_way_table`, with two rows for the orders: the own hand's share, and the rest."""
    share = np.array(
        [(order[0] == max(order)) / order.count(max(order)) for order in triples.ORDERS]
    )
    cores = np.tensordot([share, 1 - share], triples.cores(vectors), axes=1)
    return cores.transpose(2, 3, 0, 1).reshape(vectors**2, -1).astype(np.float32)


def against_many(one: Singles, two: Singles, rivals: int) -> Singles:
    """`[..., class]`: its share against so many rivals, from its share against one and against two.

    A hand that has beaten one rival has probably hit the board, so it beats the next more often,
    and the third more often still, as with Pólya's urn. Aces hold 85.2% against one random hand and
    73.4% against two. The true figures for three and for five are 63.9% and 49.2%:

    >>> one, two = np.full(HANDS, 0.852), np.full(HANDS, 0.734)
    >>> [round(float(against_many(one, two, rivals)[0]), 2) for rivals in (3, 5)]
    [0.64, 0.49]
    """
    # What each rival that is beaten adds to the urn, which holds a total of 1 at first.
    added = np.clip((two / one - one) / np.maximum(1 - two / one, 0.01), 0, 4)
    # This is within a few percent of 1. It is fitted to real decks, for three to five rivals.
    correction = CORRECTION_BY_CLASS - A * one - B * added
    share = two
    for beaten in range(2, rivals):
        share = share * correction * (one + beaten * added) / (1 + beaten * added)
    return share


def pot_shares(ranges: Singles, vectors: int) -> Singles:
    """`[ending, player, pot, class]`: its share of that pot, or 0 if it is not in it."""
    endings, players, _ = ranges.shape
    wins, ties, deals = against_each(ranges)
    (first, second), own = np.triu_indices(players, 1), as_vectors(ranges, vectors)
    won, lost = np.moveaxis(against_two(own[:, first], own[:, second], share_table(vectors)), 2, 0)
    # [ending, rival or pair of rivals, class]. Their logs make each average a geometric mean.
    one, two = np.log((wins + ties / 2) / deals), np.log(won / (won + lost))
    shares = np.zeros((endings, players, players, HANDS), np.float32)
    shares[:, -1, -1] = 1
    for pot in range(players - 1):
        # [player in the pot, rival or pair of rivals]
        inside = np.arange(pot, players)[:, None]
        is_rival = (np.arange(players) >= pot) & (np.arange(players) != inside)
        is_pair = is_rival[:, first] & is_rival[:, second]
        share = np.exp(mean_of(is_rival) @ one)
        if (rivals := players - pot - 1) > 1:
            share = against_many(share, np.exp(mean_of(is_pair) @ two), rivals)
        shares[:, pot:, pot] = share
    return shares


def mean_of(is_counted: Integers) -> Singles:
    return normalised(is_counted.astype(np.float32))


def by_chain(shares: Singles, dealt: Singles) -> Singles:
    """`[ending, player, chain, class]`, from each player's share of each pot."""
    players = shares.shape[1]
    # [ending, player, pot or none, class]: that this is the first pot that it wins. A player who
    # wins one pot wins every later one that it is in.
    so_far = np.minimum(np.maximum.accumulate(shares, axis=2), 1)
    firsts = np.maximum(np.diff(so_far, axis=2, prepend=np.float32(0), append=np.float32(1)), LEAST)
    # [ending, player, pot]: that it takes this pot, given that the one before had another winner.
    takes = (firsts @ dealt[..., None])[:, :, :-1, 0] * np.tri(players, dtype=np.float32)
    takes /= takes.sum(axis=1, keepdims=True)
    # [ending, chain], as the product over the chain's winners.
    own, pots = np.arange(players)[:, None], first_pots(players)
    chances = np.pad(takes, ((0, 0), (0, 0), (0, 1)), constant_values=1)[:, own, pots].prod(axis=1)
    # [ending, player, chain]: its share of the chains in which the player first wins the same pot.
    is_first = np.eye(players + 1, dtype=np.float32)[pots]
    totals = np.einsum("ec,pcf->epf", chances, is_first)[:, own, pots]
    by_class: Singles = (
        firsts[:, own, pots] * (chances[:, None] / np.maximum(totals, 1e-30))[..., None]
    )
    return by_class


def with_ties(chances: Singles, ranges: Singles, dealt: Singles, shares: Singles) -> Singles:
    """Add the twins. A tie knocks neither player out, so with bounties it is less than half a win.

    A share counts a tie as the toss of a coin. So the twin of the chain (0, 2, 3) takes half of its
    chance from that chain, and half from (2, 3), which leaves every share as it was.
    """
    every = chains(ranges.shape[1])
    first, second = np.array([chain[:2] for chain in every[1:]]).T
    shorter, twins = [every.index(chain[1:]) for chain in every[1:]], np.arange(len(first))
    _, ties, deals = against_each(ranges)
    ties = ties / deals
    # [ending, player, twin, class]: that those two would tie if they were alone.
    alone = np.empty_like(chances[:, :, 1:])
    alone[:] = (dealt @ ties.mT)[:, None, first, second, None]
    alone[:, first, twins], alone[:, second, twins] = ties[:, second], ties[:, first]
    # [ending, twin]: that hands which tie beat the rest, and the twin's part of that pair's ties.
    usual = (shares @ dealt[..., None])[..., 0]
    are_best = (usual[:, first, first] + usual[:, second, first]) ** TIES_LOSE_MORE
    parts = (chances[:, 0, 1:] @ dealt[:, 0, :, None])[..., 0] + LEAST
    parts /= parts @ ((first == first[:, None]) & (second == second[:, None]))
    # [twin, chain]: the two chains that give to it. No chain may give more than it has.
    identity = np.eye(len(every), dtype=np.float32)
    gives = identity[1:] + identity[shorter]
    spare = chances / gives.sum(axis=0)[:, None]
    halves = alone * (are_best * parts / 2)[:, None, :, None]
    halves = np.minimum(halves, np.minimum(spare[:, :, 1:], spare[:, :, shorter]))
    return np.concatenate([chances - gives.T @ halves, 2 * halves], axis=2)


def of_many(ranges: Singles, dealt: Singles, richer: Singles, vectors: int) -> Singles:
    """`[ending, player, outcome, class]`. `dealt` is each range beside the other players' cards."""
    shares = pot_shares(ranges, vectors)
    shares /= shares + (1 - shares) * np.exp(-log_odds_added(ranges, richer))[:, :, None]
    # Each pot is won once, whatever the estimates add up to.
    shares /= (shares @ dealt[..., None]).sum(axis=1, keepdims=True)
    return with_ties(by_chain(shares, dealt), ranges, dealt, shares)
