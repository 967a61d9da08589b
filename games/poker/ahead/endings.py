"""How one hand can end at many tables at once, when a shove gets one caller at most.

Seats are in the order of acting, and the table is the last axis of every array. The endings are:
each seat takes the pot unopposed; each shover beats each caller; each caller beats each shover.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from games.poker.cards.deck import Floats, Integers
from games.poker.tournament.icm import NO_CHIPS, subset_values
from games.poker.tournament.spot import Spot

# So many sets of finishers at a time keep ICM's sums within the processor's cache.
SUBSETS_AT_ONCE = 1 << 17


@cache
def pairs_of(seats: int) -> tuple[Integers, Integers]:
    """Each shover and each later seat that may call, with a caller's pairs together.

    >>> [each.tolist() for each in pairs_of(4)]
    [[0, 0, 1, 0, 1, 2], [1, 2, 2, 3, 3, 3]]
    """
    callers, shovers = np.tril_indices(seats, -1)
    return shovers, callers


@cache
def winners_and_losers(seats: int) -> tuple[Integers, Integers]:
    """Of each ending. A seat that is unopposed stands as both.

    >>> [each.tolist() for each in winners_and_losers(3)]
    [[0, 1, 2, 0, 0, 1, 1, 2, 2], [0, 1, 2, 1, 2, 2, 0, 0, 1]]
    """
    (shovers, callers), alone = pairs_of(seats), np.arange(seats)
    return (
        np.concatenate([alone, shovers, callers]),
        np.concatenate([alone, callers, shovers]),
    )


@dataclass(frozen=True)
class Holdings:
    """Each seat's chips, and the bounty on its head. Both arrays are `[seat, ...]`."""

    stacks: Floats
    bounties: Floats

    def values(self, rules: Spot) -> Floats:
        """By ICM and the whole-pool model. A seat with no chips has the last prize."""
        shares = self.stacks / self.stacks.sum(axis=0)
        cases = np.maximum(shares, NO_CHIPS).reshape(len(shares), -1)
        pieces = np.array_split(cases, 1 + (cases.shape[1] << len(cases)) // SUBSETS_AT_ONCE, 1)
        prizes = np.hstack([subset_values(piece, rules.payouts) for piece in pieces])
        values: Floats = prizes.reshape(shares.shape) + shares * self.bounties.sum(axis=0)
        return values


def posts(rules: Spot, stacks: Floats) -> tuple[Floats, Floats]:
    """`[seat, table]`: the antes and blinds, and the big blind's ante, which nobody matches."""
    owed = np.full((len(stacks), 1), float(rules.ante))
    owed[-2:, 0] += rules.blinds
    posted, dead = np.minimum(stacks, owed), np.zeros_like(stacks)
    dead[-1] = np.minimum(stacks[-1] - posted[-1], rules.big_blind_ante)
    return posted, dead


def stacks_after(rules: Spot, stacks: Floats) -> Floats:
    """`[seat, ending, table]`: the pots of `tournament.pots`, for two players at every table."""
    winners, losers = winners_and_losers(len(stacks))
    endings = np.arange(len(winners))
    posted, dead = posts(rules, stacks)
    playable = stacks - dead
    # A seat that is all in by posting cannot fold. Where two others collide, it keeps its chips.
    is_stuck = posted >= playable
    put_in = np.repeat(np.where(is_stuck, 0, posted)[:, None], len(endings), axis=1)
    put_in[winners, endings], put_in[losers, endings] = playable[winners], playable[losers]
    main_pot = np.minimum(put_in, playable[winners]).sum(axis=0)
    matched = np.minimum(put_in, np.maximum(playable[winners], playable[losers]))
    after: Floats = playable[:, None] - matched
    after[winners, endings] += main_pot + dead[-1]
    after[losers, endings] += matched.sum(axis=0) - main_pot
    return after


def endings_of(rules: Spot, before: Holdings) -> tuple[Holdings, Floats]:
    """`[seat, ending, table]`: what each seat then holds, and the bounty that it has cashed."""
    stacks = stacks_after(rules, before.stacks)
    bounties = before.bounties[:, None] * (stacks > 0)
    winners, _ = winners_and_losers(len(stacks))
    claimed = np.zeros_like(stacks)
    claimed[winners, np.arange(len(winners))] = (before.bounties[:, None] - bounties).sum(axis=0)
    cash = claimed * rules.bounty_cash_share
    return Holdings(stacks, bounties + claimed - cash), cash
