"""Who sat where, and for what stakes, even when a blind had no chips left to post."""

from collections import defaultdict
from typing import NamedTuple

from games.poker.histories.hand import Chips, Street, Verb
from games.poker.histories.transcript import Move, Transcript
from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError


class Stakes(NamedTuple):
    small_blind: Chips
    big_blind: Chips
    ante: Chips
    big_blind_ante: Chips


class HandSeating:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.posts = [move for move in transcript.moves if move.street == Street.POSTING]
        self.antes = {move.name: move.added for move in self.posts if move.verb == Verb.ANTE}
        self.posters = {move.verb: move.name for move in self.posts}
        self.posted: defaultdict[str, Chips] = defaultdict(int)
        for move in self.posts:
            self.posted[move.name] += move.added
        self.order = self.order_of_action()

    def is_all_in(self, name: str) -> bool:
        return round(self.posted[name], 2) >= self.transcript.seats[name].stack

    def order_of_action(self) -> list[str]:
        """Counted from the big blind, since the button may be on an empty seat."""
        # Someone who has just been moved here has a seat, but is not dealt in.
        dealt_in = {move.name for move in self.transcript.moves}
        numbers = self.transcript.seat_numbers
        names = sorted((name for name in numbers if name in dealt_in), key=numbers.__getitem__)
        if not 2 <= len(names) <= MAX_SEATS:
            raise InputError("it needs 2 to 10 players and a big blind.")
        big_blind = self.posters.get(Verb.BIG_BLIND) or self.penniless_big_blind(names)
        order = rotated(names, names.index(big_blind) + 1)
        if self.posters.get(Verb.SMALL_BLIND, order[-2]) != order[-2]:
            raise InputError("its blinds are not next to each other.")
        return order

    def penniless_big_blind(self, names: list[str]) -> str:
        numbers, button = self.transcript.seat_numbers, self.transcript.button
        candidates = []
        if small_blind := self.posters.get(Verb.SMALL_BLIND):
            candidates = rotated(names, names.index(small_blind) + 1)[:1]
        elif button is not None:
            first, second, *rest = rotated(names, sum(numbers[name] <= button for name in names))
            # The seat after the button has the big blind heads-up, or when the small one is dead.
            candidates = [second, first] if rest and self.is_all_in(first) else [first]
        for name in filter(self.is_all_in, candidates):
            return name
        raise InputError("it needs 2 to 10 players and a big blind.")

    def verb_of(self, post: Move) -> Verb:
        if post.verb:
            return post.verb
        is_blind = post.name in self.order[-2:]
        owes_ante = post.name not in self.antes and post.added <= max([0, *self.antes.values()])
        if owes_ante or not is_blind:
            return Verb.ANTE
        return Verb.BIG_BLIND if post.name == self.order[-1] else Verb.SMALL_BLIND

    def blinds(self) -> tuple[Chips, Chips]:
        posted = {self.verb_of(move): move.added for move in self.posts}
        small, big = posted.get(Verb.SMALL_BLIND, 0), posted.get(Verb.BIG_BLIND, 0)
        if self.transcript.blinds:
            return small and self.transcript.blinds[0], self.transcript.blinds[1]
        # With no level to go by, a short blind is worked out from the other one.
        if self.is_all_in(self.order[-1]):
            big = max(big, 2 * small)
        if small and self.is_all_in(self.order[-2]):
            small = max(small, big // 2)
        return small, big

    def stakes(self) -> Stakes:
        small, big = self.blinds()
        if not big:
            raise InputError("it does not say how large the big blind is.")
        *others, last = self.order
        ante, own = max(self.antes.get(name, 0) for name in others), self.antes.get(last, 0)
        if all(self.transcript.seats[name].stack <= ante for name in others):
            ante = max(ante, own)  # Nobody else could pay it in full.
        return Stakes(small, big, ante, max(own - ante, 0))


def rotated(names: list[str], first: int) -> list[str]:
    return names[first:] + names[:first]
