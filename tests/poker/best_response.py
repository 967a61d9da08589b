"""A seat's best response to a solution, found on real decks and apart from the solver.

Every deck is played with one holding of each class in the seat's hand, while the others follow the
solution. The best move is chosen on the same decks that value it, so luck can only add to the gain.
"""

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, CLASSES, HOLDING_CARDS
from games.poker.equity import sampling
from tests.poker import real_deck

IS_SUITED = np.array([name.endswith("s") for name in CLASSES])
DECKS_WITH_THE_SAME_SUITS = 500


class Deals:
    def __init__(self, seats, count, seed):
        self.random = np.random.default_rng(seed)
        self.decks = real_deck.shuffle(self.random, [np.ones(len(HOLDING_CARDS))] * seats, count)
        boards = self.decks.boards.reshape(-1, DECKS_WITH_THE_SAME_SUITS, 5)
        holdings = [sampling.one_of_each_class(self.random) for _ in boards]
        # [deck, class]: the strength of the holding that is tried, and its cards as bits.
        self.tried = np.vstack(list(map(sampling.strengths_on, boards, holdings)))
        self.masks = (1 << HOLDING_CARDS[holdings]).sum(axis=2).repeat(boards.shape[1], axis=0)


class Responder:
    """Its values are `[played | best, class]`: sums over the decks that get to a node."""

    def __init__(self, solved, seat, deals):
        self.solved, self.tree, self.seat, self.deals = solved, solved.tree, seat, deals
        others = (1 << np.delete(deals.decks.hands, seat, axis=1)).sum(axis=(1, 2))
        # [deck, class]: whether the holding that is tried can be dealt.
        self.fits = ~np.isnan(deals.tried) & (deals.masks & others[:, None] == 0)

    def values(self, node, rows, own):
        """`own` is how often each class plays the seat's moves so far."""
        if not len(rows):
            return np.zeros((2, len(CLASSES)))
        if betting := self.tree.endings.get(node):
            return np.tile(self.at_the_end(betting, rows, own), (2, 1))
        if self.tree.nodes[node].seat != self.seat:
            moves = real_deck.by_move(self.solved, node, self.deals.decks, rows, self.deals.random)
            return sum(self.values(child, rows[takes], own) for child, takes in moves)
        strategy = {each: self.solved.strategy[each] for each in self.tree.nodes[node].children}
        below = np.array([self.values(child, rows, own * each) for child, each in strategy.items()])
        return np.array([(below[:, 0] * [*strategy.values()]).sum(axis=0), below[:, 1].max(axis=0)])

    def at_the_end(self, betting, rows, own):
        table, decks, players = self.tree.table, self.deals.decks, betting.players
        strengths = np.array([decks.strengths(seat, rows) for seat in players], np.float32)
        if self.seat not in players or len(players) == 1:
            return real_deck.value_by_deck(table, betting, strengths, self.seat) @ self.fits[rows]
        deck, classes = np.nonzero(self.fits[rows])
        strengths = strengths[:, deck]
        strengths[players.index(self.seat)] = self.deals.tried[rows[deck], classes]
        values = real_deck.value_by_deck(table, betting, strengths, self.seat)
        if len(betting.still_to_act) == len(players):
            held = [
                classes if seat == self.seat else decks.classes(seat, rows)[deck]
                for seat in players
            ]
            values += self.edge(betting, strengths, np.array(held), own[classes])
        return np.bincount(classes, values, minlength=len(CLASSES))

    def edge(self, betting, strengths, classes, own):
        """What position and suits add, in a pot that is checked down."""
        players, seats = betting.players, len(betting.bets)
        after_the_flop = [1, 0] if seats == 2 else [seats - 2, seats - 1, *range(seats - 2)]
        last = [seat for seat in after_the_flop if seat in betting.still_to_act][-1]
        is_best = strengths == strengths.max(axis=0)
        shares = is_best / is_best.sum(axis=0)
        factors = np.where(np.equal(players, last), 1.04, 0.96)[:, None] * (
            1 + 0.06 * IS_SUITED[classes]
        )
        place = players.index(self.seat)
        total = np.average(
            (shares * factors).sum(axis=0), weights=(own + 1e-6) * CLASS_SHARES[classes[place]]
        )
        won, lost = (
            real_deck.values_after(self.tree.table, betting, tuple(order))[self.seat]
            for order in (np.equal(players, self.seat) * 1, np.not_equal(players, self.seat) * 1)
        )
        checked_down = 1 - real_deck.chance_that_stacks_go_in(betting)
        return checked_down * shares[place] * (factors[place] / total - 1) * (won - lost)


def best_responses(solved, decks, seed):
    """`[seat]`, twice: its value as it plays, and what it would gain by playing its best."""
    seats = len(solved.tree.table.seats)
    deals, found = Deals(seats, decks, seed), []
    for seat in range(seats):
        responder = Responder(solved, seat, deals)
        sums = responder.values(0, np.arange(decks), np.ones(len(CLASSES)))
        found.append(sums / responder.fits.sum(axis=0) @ CLASS_SHARES)
    played, best = np.transpose(found)
    return played, best - played
