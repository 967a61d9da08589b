"""The chips in front of each seat, from the posting of the blinds up to some decision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.text import InputError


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


class Betting:
    """Each seat's chips are `dead`, in its `antes`, in its `bets`, or still `behind`.

    Dead chips all go to the main pot. Antes and bets are matched, and so can make side pots.
    """

    def __init__(self, stacks: Iterable[float], positions: Sequence[str]) -> None:
        self.behind = list(stacks)
        self.positions = positions
        self.dead, self.antes, self.bets = ([0.0] * len(positions) for _ in range(3))
        self.posted_all_in: list[int] = []
        self.all_in: list[int] = []
        self.folded: list[int] = []
        self.acted: set[int] = set()
        self.turn = 0

    def post(self, pile: list[float], seat: int, amount: float) -> None:
        """Put in as much of `amount` as the seat has."""
        paid = min(amount, self.behind[seat])
        pile[seat] += paid
        self.behind[seat] -= paid
        if paid and not self.behind[seat]:
            self.posted_all_in.append(seat)

    @property
    def still_to_act(self) -> list[int]:
        """Every seat with cards and chips, in turn."""
        seats = [(self.turn + step) % len(self.bets) for step in range(len(self.bets))]
        return [seat for seat in seats if self.behind[seat] and seat not in self.folded]

    @property
    def pot(self) -> float:
        return sum(self.dead) + sum(self.antes) + sum(self.bets)

    def owes(self, seat: int) -> float:
        highest = max(bet for other, bet in enumerate(self.bets) if other not in self.folded)
        return min(highest - self.bets[seat], self.behind[seat])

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
            if any(self.bets) and not self.owes(other):
                raise InputError(
                    "The action cannot reach %(position)s, because %(other)s owes nothing and does "
                    "not fold.",
                    position=position,
                    other=self.positions[other],
                )
            self.folded.append(other)
        if seat in self.acted and not self.owes(seat):
            raise InputError("%(position)s has acted, and nobody has raised.", position=position)
        self.turn = seat

    def play(self, action: Action) -> None:
        seat = action.seat
        self.fold_round_to(seat)
        whole = self.bets[seat] + self.behind[seat]
        if action.to is None:
            self.all_in.append(seat)
        elif not self.bets[seat] + self.owes(seat) <= action.to < whole:
            raise InputError(
                "%(position)s must at least call, and keep some chips. For more, use all_in.",
                position=self.positions[seat],
            )
        self.bets[seat] = whole if action.to is None else action.to
        self.behind[seat] = whole - self.bets[seat]
        self.acted.add(seat)
        self.turn = seat + 1
