"""One hand of all in or fold. Receipt format 1 fixes these rules: a change needs a new format."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.fair.draws import Draws
from games.poker.cards.deck import CARDS
from games.poker.cards.evaluator import evaluate
from games.poker.tournament.betting import Action, Betting, Decision
from games.poker.tournament.pots import Pot, last_pot_of, pots_of
from games.poker.tournament.spot import Spot

BOARD_CARDS = 5
FULL_WEIGHT = 10_000
FOLD, SHOVE, CALL = "fold", "shove", "call"


class Cards(NamedTuple):
    pairs: list[str]
    board: list[str]
    # One for each seat, below FULL_WEIGHT. It settles a hand that a range plays only sometimes.
    rolls: list[int]


def draw_deck(draws: Draws, count: int) -> list[str]:
    deck, dealt = list(CARDS), []
    for cursor in range(count):
        index = draws.draw(cursor, len(deck))
        dealt.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return dealt


def deal_cards(draws: Draws, seats: int) -> Cards:
    dealt = draw_deck(draws, 2 * seats + BOARD_CARDS)
    pairs = [dealt[2 * seat] + dealt[2 * seat + 1] for seat in range(seats)]
    rolls = [draws.draw(len(dealt) + seat, FULL_WEIGHT) for seat in range(seats)]
    return Cards(pairs, dealt[-BOARD_CARDS:], rolls)


def split_pair(pair: str) -> list[str]:
    return [pair[:2], pair[2:]]


def all_in_answer(decision: Decision) -> str:
    return CALL if decision.after else SHOVE


def button_of(seats: int) -> int:
    return max(seats - 3, 0)


def shares(amount: int, takers: int) -> list[int]:
    """Equal parts in whole units. The first takers get what is left over.

    >>> shares(11, 3)
    [4, 4, 3]
    """
    each, odd = divmod(amount, takers)
    return [each + (place < odd) for place in range(takers)]


def bet_round(
    spot: Spot, choose: Callable[[Decision], bool | None]
) -> tuple[Betting, Decision | None]:
    """Ask each seat that owes chips whether it goes all in.

    A choice of None stops the round, and the decision that it waits for is given with it.
    """
    betting = spot.betting_after(())
    for seat in betting.still_to_act:
        if not betting.owes(seat):
            continue
        decision = Decision(seat, tuple(betting.all_in))
        if (goes_all_in := choose(decision)) is None:
            return betting, decision
        if goes_all_in:
            betting.play(Action(seat, all_in=True))
        else:
            betting.folded.append(seat)
    return betting, None


def all_in_seats(betting: Betting) -> list[int]:
    """Those that chose it, and those that the blinds and antes left with nothing."""
    return [seat for seat, behind in enumerate(betting.behind) if not behind]


@dataclass(frozen=True)
class Showdown:
    """Who gets the chips once everyone has acted, even if only one player is left."""

    betting: Betting
    pairs: Sequence[str]
    board: Sequence[str]

    @cached_property
    def strengths(self) -> dict[int, int]:
        seats = [seat for seat in range(len(self.pairs)) if seat not in self.betting.folded]
        hands = [[*split_pair(self.pairs[seat]), *self.board] for seat in seats]
        found = evaluate(np.array([[CARDS.index(card) for card in hand] for hand in hands]))
        return dict(zip(seats, found.tolist(), strict=True))

    @cached_property
    def pots(self) -> list[Pot]:
        put_in = map(sum, zip(self.betting.antes, self.betting.bets, strict=True))
        return pots_of(list(put_in), self.strengths.keys())

    def winners(self, pot: Pot) -> list[int]:
        """In order from the seat after the button, which is the order for odd chips."""
        seats = len(self.pairs)
        first = button_of(seats) + 1
        return sorted(pot.winners(self.strengths), key=lambda seat: (seat - first) % seats)

    @cached_property
    def stacks(self) -> list[int]:
        stacks = [int(behind) for behind in self.betting.behind]
        for pot in self.pots:
            winners = self.winners(pot)
            for seat, share in zip(winners, shares(int(pot.amount), len(winners)), strict=True):
                stacks[seat] += share
        return stacks

    @property
    def knockouts(self) -> dict[int, list[int]]:
        """Each seat that has busted, and those who share its bounty."""
        busted = (seat for seat, stack in enumerate(self.stacks) if not stack)
        return {seat: self.winners(last_pot_of(seat, self.pots)) for seat in busted}


def claim_bounties(
    bounties: Iterable[int], knockouts: dict[int, list[int]]
) -> tuple[list[int], list[int]]:
    """In cents: the bounty on each seat afterwards, and the cash that each takes, which is half."""
    heads = list(bounties)
    cash = [0] * len(heads)
    for busted, takers in knockouts.items():
        for seat, share in zip(takers, shares(heads[busted], len(takers)), strict=True):
            cash[seat] += share // 2
            heads[seat] += share - share // 2
        heads[busted] = 0
    return heads, cash


def next_order(stacks: Sequence[int]) -> list[int]:
    """The seats that still have chips, in the next hand's order. The first takes the big blind.

    >>> next_order([0, 900, 500, 600])
    [2, 3, 1]
    """
    left = [seat for seat, stack in enumerate(stacks) if stack]
    return left[1:] + left[:1]
