"""In some games each round starts where another ended, even if a chain ends between the two."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from games.text import InputError
from games.verifier.checks.receipts import read_game
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, Status, attempt


def place_in_series(receipt: Receipt) -> tuple[str, int] | None:
    with suppress(InputError):
        if read := read_game(receipt).place_in_series:
            return read(receipt)
    return None


class RoundSeries:
    def __init__(self, receipts: Iterable[Receipt]) -> None:
        self.rounds: dict[tuple[str, int], list[Receipt]] = defaultdict(list)
        for receipt in receipts:
            if place := place_in_series(receipt):
                self.rounds[place].append(receipt)

    def faults(self, receipt: Receipt, neighbour: Receipt | None) -> list[Check]:
        """`neighbour` is the round before it on its chain, if that is known."""
        place = place_in_series(receipt) if self.rounds else None
        if place is None or (check_sequel := read_game(receipt).sequel) is None:
            return []
        # A restored backup plays a round of a series again, and the next may follow either one.
        earlier = [neighbour] if neighbour else self.rounds.get((place[0], place[1] - 1), [])[:2]
        checks = [attempt("sequence", check_sequel, each, receipt) for each in earlier]
        return checks[:1] if all(check.status is Status.MISMATCH for check in checks) else []
