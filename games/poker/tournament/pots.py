"""Main and side pots, for any number of players."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: float
    # Those who can win it. Chips that nobody matched are a pot with their owner alone.
    players: tuple[int, ...]

    def winners(self, strengths: Mapping[int, int]) -> list[int]:
        best = max(strengths.get(seat, 0) for seat in self.players)
        return [seat for seat in self.players if strengths.get(seat, 0) == best]


def pots_of(put_in: Sequence[float], players: Collection[int], dead: float = 0) -> list[Pot]:
    """The main pot first. `put_in` is each seat's antes and bets, and `players` have not folded.

    >>> pots_of([300, 800, 2000, 100], players=[0, 1, 2], dead=50)
    [Pot(amount=1050, players=(0, 1, 2)), Pot(amount=1000, players=(1, 2)), \
Pot(amount=1200, players=(2,))]
    """
    pots: list[Pot] = []
    floor: float = 0
    for level in sorted({put_in[seat] for seat in players}):
        layer = sum(min(amount, level) - floor for amount in put_in if amount > floor)
        eligible = tuple(seat for seat in sorted(players) if put_in[seat] >= level)
        pots.append(Pot(layer if pots else layer + dead, eligible))
        floor = level
    unmatched = (
        Pot(amount - floor, (seat,)) for seat, amount in enumerate(put_in) if amount > floor
    )
    return [*pots, *unmatched]


def last_pot_of(seat: int, pots: Sequence[Pot]) -> Pot:
    """Whoever wins this one knocks the seat out, if it is left with no chips."""
    return next(pot for pot in reversed(pots) if seat in pot.players)
