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
from games.poker.solver import board
from games.poker.solver.flow import Flow, normalised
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
# A crowd's best hands tie this much more often than the same two would alone.
MORE_TIES = 1.35
# A class changes who wins a crowd's pot this much, for each change that it makes in a pot of three.
THREAT_IN_A_CROWD = 0.75
# What one player can see become of a pot. Another, who took the pot before, KEPT this one too. Or
# it was open, and the player WON or LOST it. It is SETTLED if the player took the pot before, or
# was the one to drop out after it: then there is nothing to ask.
KEPT, WON, LOST, SETTLED = range(4)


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
    """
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
    """Like `three_way_table`, with a row for each hand's share in place of the orders."""
    is_best = np.transpose(triples.ORDERS) == np.max(triples.ORDERS, axis=1)
    cores = np.tensordot(is_best / is_best.sum(axis=0), triples.cores(vectors), axes=1)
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
    correction = CORRECTION_BY_CLASS - 0.154 * one - 0.1 * added
    share = two
    for beaten in range(2, rivals):
        share = share * correction * (one + beaten * added) / (1 + beaten * added)
    return share


class Pot:
    """Between some players, whose `ranges` and `dealt` are as `Flow.ranges_at` gives them."""

    def __init__(self, ranges: Singles, dealt: Singles, vectors: int) -> None:
        self.ranges, self.dealt, self.weights = ranges, dealt, against_each(ranges)
        wins, ties, deals = self.weights
        self.pairs, own = np.triu_indices(ranges.shape[1], 1), as_vectors(ranges, vectors)
        two = against_two(own[:, self.pairs[0]], own[:, self.pairs[1]], share_table(vectors))
        # [ending, rival or pair of rivals, class]: a share against them alone.
        self.one, self.two = (wins + ties / 2) / deals, two[:, :, 0] / two.sum(axis=2)
        self.ties = ties / deals
        # [ending, pair, one of that pair, class]: how they split the pots that the class loses.
        self.when_lost = two[:, :, 1:] / two[:, :, 1:].sum(axis=2, keepdims=True)

    def against(self, is_rival: Singles) -> Singles:
        """`[ending, row, class]`: its share against each row of `is_rival`, a `[row, player]`."""
        rivals, (first, second) = int(is_rival[0].sum()), self.pairs
        # An average of logs is a geometric mean.
        one: Singles = np.exp(is_rival / max(rivals, 1) @ np.log(self.one))
        if rivals < 2:
            return one
        two = np.exp(normalised(is_rival[:, first] * is_rival[:, second]) @ np.log(self.two))
        return against_many(one, two, rivals)

    def shares(self, richer: Singles) -> Singles:
        """`[ending, player, class]`"""
        shares = self.against(1 - np.eye(self.ranges.shape[1], dtype=np.float32))
        shares /= shares + (1 - shares) * np.exp(-log_odds_added(self.ranges, self.weights, richer))
        return shares

    def first_players_share(self) -> Singles:
        """`[ending, later player, 1]`: on average, if that later player were not in the pot."""
        is_rival = 1 - np.eye(self.ranges.shape[1], dtype=np.float32)
        return self.against(is_rival[1:] * is_rival[0]) @ self.dealt[:, 0, :, None]

    def threats(self) -> Singles:
        """`[ending, player, rival, class]`: how much likelier than usual that rival is to have won,
        when the player loses with that class. AK takes aces from a tight range, so a loose one
        beats it more often than their usual shares would say."""
        (first, second), size = self.pairs, self.ranges.shape[1]
        # [ending, winner, loser, class]
        usual = (self.dealt @ self.one.mT)[..., None]
        now = usual.repeat(HANDS, axis=3)
        now[:, first, second], now[:, second, first] = np.moveaxis(self.when_lost, 2, 0)
        logs = np.log(now / usual)
        against_the_rest = (logs.sum(axis=2)[:, None] - logs.swapaxes(1, 2)) / (size - 2)
        threats: Singles = np.exp(THREAT_IN_A_CROWD * against_the_rest)
        return threats


def by_chain(shares: Singles, opens: Singles) -> Singles:
    """`[ending, player, chain, class]`, from shares that are `[ending, player, pot, class]`.
    `opens` is alike: that among the others, the one who drops out before that pot is the best.

    A chain's chance is the product of its pots' fates. Say that a class takes 20% of pot 0 and 28%
    of pot 1. Having lost pot 0, it wins pot 1 with the chance 8/80. That needs player 0, who is not
    in pot 1, to have taken pot 0. If it takes a third of those that others win, pot 1 is KEPT 2/3
    of the time, WON 1/10, and LOST 1/3 − 1/10.
    """
    endings, players = shares.shape[:2]
    chances = np.ones((endings, players, len(chains(players)), HANDS), np.float32)
    # [ending, player, class]: that it has lost every pot so far.
    has_lost = np.ones_like(shares[:, :, 0])
    for pot, fate in enumerate(fates(players)):
        wins = np.clip(1 - (1 - shares[:, :, pot]) / has_lost, 0, 0.999)
        is_open = np.maximum(opens[:, :, pot], wins)
        by_fate = np.stack([1 - is_open, wins, is_open - wins, np.ones_like(wins)], axis=2)
        chances *= by_fate[:, np.arange(players)[:, None], fate]
        has_lost *= 1 - wins
    return chances


def with_threats(chances: Singles, threats: Singles) -> Singles:
    """Share out again the chains in which a player wins nothing, by who takes the main pot."""
    size = chances.shape[1]
    lost = chances * (fates(size) != WON).all(axis=0)[..., None]
    weighted = lost * threats[:, :, [chain[0] for chain in chains(size)]]
    weighted *= lost.sum(axis=2, keepdims=True) / (weighted.sum(axis=2, keepdims=True) + LEAST)
    shared_out: Singles = chances - lost + weighted
    return shared_out


def with_ties(chances: Singles, dealt: Singles, shares: Singles, ties: Singles) -> Singles:
    """Add the twins. A tie knocks neither player out, so with bounties it is less than half a win.

    `shares` and `ties` are `[ending, rival, class]`, against that rival alone. If ties make up a
    tenth of player 0's share against player 2, they make up about a tenth of the chain (0, 2, 3).
    A share counts half of each tie, so the twin takes that tenth, and as much again from (2, 3).
    """
    every, tied = chains(dealt.shape[1]), twins(dealt.shape[1])
    longer = [every.index(chain) for chain, _, _ in tied]
    shorter = [every.index(tuple(sorted({*chain} - {first}))) for chain, first, _ in tied]
    (first, second), rows = np.array([pair for _, *pair in tied]).T, np.arange(len(tied))
    # [ending, player, twin, class]. That part depends on the class only for the two who tie.
    twin = chances[:, :, longer]
    of_first = twin[:, first, rows] * (ties / shares)[:, second]
    of_second = twin[:, second, rows] * (ties / (1 - shares))[:, first]
    twin *= ((dealt @ ties.mT) / (dealt @ shares.mT))[:, None, first, second, None]
    twin[:, first, rows], twin[:, second, rows] = of_first, of_second
    identity = np.eye(len(every), dtype=np.float32)
    left = np.maximum(chances - (identity[longer] + identity[shorter]).T / 2 @ twin, 0)
    outcomes = np.concatenate([left, twin], axis=2)
    outcomes /= outcomes.sum(axis=2, keepdims=True)
    return outcomes


def of_many(flow: Flow, nodes: Integers, players: Integers, vectors: int) -> Singles:
    """`[ending, player, outcome, class]`. `players` is `[ending, player]`."""
    size = players.shape[1]
    pots = [Pot(*flow.ranges_at(nodes, players[:, pot:]), vectors) for pot in range(size - 1)]
    shares = np.zeros((len(nodes), size, size, HANDS), np.float32)
    opens = np.ones((len(nodes), size, size, 1), np.float32)
    for first, pot in enumerate(pots):
        # To a side pot, the cards of those who are not in it are like folded ones.
        shares[:, first:, first] = pot.shares(board.richness(flow, nodes, players[:, first:]))
        opens[:, :first, first + 1] = shares[:, first, None, first] @ pot.dealt[:, 0, :, None]
        opens[:, first + 1 :, first + 1] = pot.first_players_share()
    main = pots[0]
    chances = with_threats(by_chain(shares, opens), main.threats())
    return with_ties(chances, main.dealt, main.one, MORE_TIES * main.ties)
