"""The chips in front of each seat, from the posting of the blinds up to some decision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from games.text import InputError

# A call may be a limp or a check.
FOLD, CALL, RAISE, ALL_IN = OPTIONS = ("fold", "call", "raise", "all in")


class Decision(NamedTuple):
    """A seat's choice between folding and going all in, after these seats chose to go all in."""

    seat: int
    after: tuple[int, ...] = ()


@dataclass(frozen=True)
class Action:
    """An all-in, or a limp, call or raise `to` a total. `range` is what the seat does it with."""

    seat: int
    all_in: bool = False
    to: float | None = None
    range: str | None = None


class Move(NamedTuple):
    """One of the `OPTIONS`, and the seat's whole bet once it is taken."""

    seat: int
    option: str
    to: float


class Betting:
    """Each seat's chips are `dead`, in its `antes`, in its `bets`, or still `behind`.

    Dead chips all go to the main pot. Antes and bets are matched, and so can make side pots.
    """

    def __init__(self, stacks: Iterable[float], positions: Sequence[str], big_blind: float) -> None:
        self.behind = list(stacks)
        self.positions, self.big_blind = positions, big_blind
        self.dead, self.antes, self.bets = ([0.0] * len(positions) for _ in range(3))
        self.posted_all_in: list[int] = []
        self.all_in: list[int] = []
        self.folded: list[int] = []
        self.acted: set[int] = set()
        self.moves: list[Move] = []
        self.least_raise = big_blind
        self.turn = 0

    def post(self, pile: list[float], seat: int, amount: float) -> None:
        """Put in as much of `amount` as the seat has."""
        paid = min(amount, self.behind[seat])
        pile[seat] += paid
        self.behind[seat] -= paid
        if paid and not self.behind[seat]:
            self.posted_all_in.append(seat)

    @property
    def players(self) -> list[int]:
        """Every seat with cards."""
        return [seat for seat in range(len(self.bets)) if seat not in self.folded]

    @property
    def still_to_act(self) -> list[int]:
        """Every seat with cards and chips, in turn."""
        seats = [*range(self.turn, len(self.bets)), *range(self.turn)]
        return [seat for seat in seats if self.behind[seat] and seat not in self.folded]

    @property
    def next_seat(self) -> int | None:
        """Whose turn it is, or None once the betting is over."""
        waiting = self.still_to_act
        if not waiting or len(self.folded) == len(self.bets) - 1:
            return None
        return waiting[0] if waiting[0] not in self.acted or self.owes(waiting[0]) else None

    @property
    def pot(self) -> float:
        return sum(self.dead) + sum(self.antes) + sum(self.bets)

    def whole_stack(self, seat: int) -> float:
        return self.bets[seat] + self.behind[seat]

    def owes(self, seat: int) -> float:
        return min(max(self.bets) - self.bets[seat], self.behind[seat])

    def may_fold(self, seat: int) -> bool:
        """A seat that owes nothing stays in, unless nobody has bet, as with dead blinds."""
        return bool(self.owes(seat)) or not any(self.bets)

    @property
    def full_call(self) -> float:
        """The bet to match, which a big blind that is short of chips does not lower."""
        return max(*self.bets, self.big_blind)

    def pot_after_call(self, seat: int) -> float:
        """What that seat can win by calling. Any part of a bet that it cannot match is left out."""
        level = self.antes[seat] + self.bets[seat] + self.owes(seat)
        put_in = (ante + bet for ante, bet in zip(self.antes, self.bets, strict=True))
        return sum(self.dead) + sum(min(amount, level) for amount in put_in) + self.owes(seat)

    def fold_round_to(self, seat: int) -> None:
        position = self.positions[seat]
        if seat not in self.still_to_act:
            raise InputError(
                "%(position)s cannot act: it has folded or is all in.", position=position
            )
        waiting = self.still_to_act
        for other in waiting[: waiting.index(seat)]:
            if not self.may_fold(other):
                raise InputError(
                    "The action cannot reach %(position)s, because %(other)s owes nothing and does "
                    "not fold.",
                    position=position,
                    other=self.positions[other],
                )
            self.fold(other)
        if seat in self.acted and not self.owes(seat):
            raise InputError("%(position)s has acted, and nobody has raised.", position=position)
        if len(self.players) == 1:
            raise InputError("Everyone has folded to %(position)s.", position=position)
        self.turn = seat

    def move_to(self, seat: int, to: float) -> Move:
        """A limp, call or raise to that total, if the rules allow it."""
        position = self.positions[seat]
        if not self.bets[seat] + self.owes(seat) <= to < self.whole_stack(seat):
            raise InputError(
                "%(position)s must at least call, and keep some chips. For more, use all_in.",
                position=position,
            )
        if to <= self.full_call:
            return Move(seat, CALL, to)
        # Sums of fractions can fall short of an exact minimum by a rounding error.
        if to < (least := self.full_call + self.least_raise) * (1 - 1e-9):
            raise InputError(
                "%(position)s cannot raise to %(to)s. The smallest raise is to %(least)s.",
                position=position,
                to=f"{to:.12g}",
                least=f"{least:.12g}",
            )
        return Move(seat, RAISE, to)

    def play(self, action: Action) -> None:
        seat = action.seat
        self.fold_round_to(seat)
        if action.to is None:
            self.make(Move(seat, ALL_IN, self.whole_stack(seat)))
        else:
            self.make(self.move_to(seat, action.to))

    def fold(self, seat: int) -> None:
        self.make(Move(seat, FOLD, self.bets[seat]))

    def make(self, move: Move) -> None:
        """It must be that seat's turn, and a move that the rules allow."""
        seat, option, to = move
        self.moves.append(move)
        self.turn = seat + 1
        if option == FOLD:
            self.folded.append(seat)
            return
        if option == ALL_IN:
            self.all_in.append(seat)
        self.least_raise = max(self.least_raise, to - self.full_call)
        self.behind[seat] = self.whole_stack(seat) - to
        self.bets[seat] = to
        self.acted.add(seat)

    def after(self, move: Move) -> Self:
        """A copy in which that move has been made."""
        later = object.__new__(type(self))
        vars(later).update(vars(self))
        for changing in ("behind", "bets", "all_in", "folded", "acted", "moves"):
            setattr(later, changing, getattr(self, changing).copy())
        later.make(move)
        return later
