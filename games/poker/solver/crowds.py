"""How four or more ranges finish. No table is that large, so this is an estimate.

Players are in order of their stakes, smallest first, and pot `k` is between player `k` and all who
follow. Only the winners matter, so an outcome is a *chain*: who takes the main pot, who takes the
next pot that this winner is not in, and so on. Of four players, the chain (0, 2, 3) has player 0
take pot 0, player 2 take pots 1 and 2, and player 3 get back what nobody matched. After the chains
come their *twins*, in each of which one of a chain's winners ties with the next.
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
K = 1.0
# A pot, to one player: another who won the pot before KEPT this one too, or else the player WON
# or LOST it. It is SETTLED if the player's own result in the pot before leaves nothing to ask.
KEPT, WON, LOST, SETTLED = range(4)
A, B = 0.154, 0.089


@cache
def chains(players: int) -> list[tuple[int, ...]]:
    """
    >>> chains(3)
    [(2,), (0, 2), (1, 2), (0, 1, 2)]
    """
    last = players - 1
    return [(*early, last) for size in range(players) for early in combinations(range(last), size)]


@cache
def twins(players: int) -> list[tuple[tuple[int, ...], int, int]]:
    """Each is a chain, and the two of its winners who tie."""
    return [(chain, *pair) for chain in chains(players) for pair in pairwise(chain)]


def strengths(players: int) -> list[tuple[int, ...]]:
    """For each chain, and then each twin, hands that would bring it about.

    >>> strengths(3)
    [(0, 0, 1), (3, 0, 1), (0, 2, 1), (3, 2, 1), (1, 0, 1), (0, 1, 1), (2, 2, 1), (3, 1, 1)]
    """
    winners = {chain: {player: players - player for player in chain} for chain in chains(players)}
    tied = [winners[chain] | {first: players - second} for chain, first, second in twins(players)]
    every = [*winners.values(), *tied]
    return [tuple(each.get(player, 0) for player in range(players)) for each in every]


def fate_of(pot: int, chain: tuple[int, ...], player: int) -> int:
    """What that player sees become of the pot, which `SETTLED` and the other three name.

    >>> [fate_of(pot, (0, 2, 3), player=2) for pot in range(4)] == [LOST, WON, SETTLED, SETTLED]
    True
    """
    winner_before = min(each for each in chain if each >= pot - 1)
    if pot and player in (winner_before, pot - 1):
        return SETTLED
    if pot and winner_before >= pot:
        return KEPT
    is_contested = pot < chain[-1]
    return WON if is_contested and min(each for each in chain if each >= pot) == player else LOST


@cache
def fates(players: int) -> Integers:
    """`[pot, player, chain]`"""
    every, seats = chains(players), range(players)
    return np.array(
        [[[fate_of(pot, c, player) for c in every] for player in seats] for pot in seats]
    )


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


def pot_shares(ranges: Singles, alone: Singles, vectors: int) -> Singles:
    """`[ending, player, pot, class]`: its share of that pot, or 0 if it is not in it."""
    endings, players, _ = ranges.shape
    (first, second), own = np.triu_indices(players, 1), as_vectors(ranges, vectors)
    won, lost = np.moveaxis(against_two(own[:, first], own[:, second], share_table(vectors)), 2, 0)
    # [ending, rival or pair of rivals, class]. Their logs make each average a geometric mean.
    one, two = np.log(alone), np.log(won / (won + lost))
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
    endings, players = shares.shape[:2]
    usual = (shares @ dealt[..., None])[..., 0]
    chances = np.ones((endings, players, len(chains(players)), HANDS), np.float32)
    still_without, opens = np.ones_like(dealt), np.ones_like(dealt)
    for pot, fate in enumerate(fates(players)):
        is_contested = pot < players - 1
        gained = shares[:, :, pot] * is_contested - (1 - still_without)
        wins = np.clip(gained / still_without, 0, 0.999)
        opens = np.maximum(opens, wins)
        by_fate = np.stack([1 - opens, wins, opens - wins, np.ones_like(wins)], axis=2)
        chances *= by_fate[:, np.arange(players)[:, None], fate]
        still_without *= 1 - wins
        opens = np.minimum(usual[:, pot, pot, None] / (1 - usual[:, :, pot] + LEAST), 1)[..., None]
    return chances


def with_ties(chances: Singles, dealt: Singles, shares: Singles, ties: Singles) -> Singles:
    """Add the twins. A tie knocks neither player out, so with bounties it is less than half a win.

    `shares` and `ties` are `[ending, rival, class]`, against that rival alone. If ties make up a
    tenth of player 0's share against player 2, they make up about a tenth of the chain (0, 2, 3).
    The twin takes that, and as much again from (2, 3), so every share stays as it was.
    """
    players = dealt.shape[1]
    every, own, first, second = chains(players), *zip(*twins(players), strict=True)
    longer = [every.index(chain) for chain in own]
    shorter = [every.index(tuple(sorted({*chain} - {one}))) for chain, one, _ in twins(players)]
    # [ending, player, twin, class]: that part, which depends on the class only for those who tie.
    usual = ((dealt @ ties.mT) / (dealt @ shares.mT))[:, None, first, second, None]
    halves, rows = chances[:, :, longer] * (K / 2), np.arange(len(own))
    of_first = halves[:, first, rows] * (ties / shares)[:, second]
    of_second = halves[:, second, rows] * (ties / (1 - shares))[:, first]
    halves *= usual
    halves[:, first, rows], halves[:, second, rows] = of_first, of_second
    identity = np.eye(len(every), dtype=np.float32)
    left = chances - (identity[longer] + identity[shorter]).T @ halves
    return np.concatenate([np.maximum(left, 0, out=left), 2 * halves], axis=2)


def of_many(ranges: Singles, dealt: Singles, richer: Singles, vectors: int) -> Singles:
    """`[ending, player, outcome, class]`. `dealt` is each range beside the other players' cards."""
    wins, ties, deals = against_each(ranges)
    alone = (wins + ties / 2) / deals
    shares = pot_shares(ranges, alone, vectors)
    shares /= shares + (1 - shares) * np.exp(-log_odds_added(ranges, richer))[:, :, None]
    # Each pot is won once, whatever the estimates add up to.
    shares /= (shares @ dealt[..., None]).sum(axis=1, keepdims=True)
    return with_ties(by_chain(shares, dealt), dealt, alone, ties / deals)
