"""A tournament's last table between two hands. Prizes and bounties are in cents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from games.endgame.engine import rules
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import Seat, Spot

HERO = 0
BIG_BLINDS = (1000, 1200, 1600, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10000, 15000, 20000)
HANDS_PER_LEVEL = 5
ANTES_PER_BIG_BLIND = 10


@dataclass(frozen=True)
class Entrant:
    # Also their chair, counted clockwise from the hero's.
    id: int
    stack: int
    bounty: int = 0
    bounties_won: int = 0
    prize: int = 0
    place: int = 0

    @property
    def winnings(self) -> int:
        return self.prize + self.bounties_won


def in_dollars(cents: int) -> float:
    """For a spot, whose figures feed estimates and are never paid."""
    return cents / 100 if cents % 100 else cents // 100


@dataclass(frozen=True)
class Contest:
    payouts: Sequence[int]
    # In order of action.
    seated: Sequence[Entrant]
    # From the best place down.
    finished: Sequence[Entrant] = ()
    hand_number: int = 1

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        seated, finished = (
            [Entrant(**each) for each in data[key]] for key in ("seated", "finished")
        )
        return cls(data["payouts"], seated, finished, data["hand_number"])

    @property
    def entrants(self) -> list[Entrant]:
        return [*self.seated, *self.finished]

    @property
    def hero(self) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.id == HERO)

    @property
    def hero_seat(self) -> int:
        return self.seated.index(self.hero)

    @property
    def is_in_the_money(self) -> bool:
        return len(self.seated) <= len(self.payouts)

    @property
    def level(self) -> int:
        return min((self.hand_number - 1) // HANDS_PER_LEVEL, len(BIG_BLINDS) - 1)

    @property
    def hands_at_level(self) -> int | None:
        """How many are left before the blinds rise, this one included."""
        is_last = self.level == len(BIG_BLINDS) - 1
        return None if is_last else HANDS_PER_LEVEL - (self.hand_number - 1) % HANDS_PER_LEVEL

    @property
    def spot(self) -> Spot:
        big_blind = BIG_BLINDS[self.level]
        return Spot(
            blinds=(big_blind // 2, big_blind),
            ante=big_blind // ANTES_PER_BIG_BLIND,
            seats=tuple(Seat(each.stack, in_dollars(each.bounty)) for each in self.seated),
            payouts=tuple(map(in_dollars, self.payouts)),
            all_in_or_fold=True,
        )

    def seating(self, table: str) -> dict[str, Any]:
        """The next hand's table, as its plan and its receipt give it."""
        return {
            "table": table,
            "hand_number": self.hand_number,
            "players": [entrant.id for entrant in self.seated],
            "spot": self.spot.to_dict(),
            "hero": self.hero_seat,
        }

    @property
    def hero_value(self) -> int:
        """What the hero has won, and the model's estimate of what their chips will win."""
        if self.hero.place:
            return self.hero.winnings
        prizes, bounties = starting_values(self.spot)
        return self.hero.winnings + round(100 * float((prizes + bounties)[self.hero_seat]))

    def prizes_for(self, first: int, count: int) -> list[int]:
        """Those who share `count` places from `first` down share their prizes too."""
        return rules.shares(sum(self.payouts[first - 1 : first - 1 + count]), count)

    def ranked(self, busted: list[Entrant]) -> Iterator[Entrant]:
        """Of those who bust together, the one who began the hand with more finishes higher."""
        place = len(self.seated) - len(busted) + 1
        for _, group in groupby(sorted(busted, key=lambda e: -e.stack), lambda each: each.stack):
            equals = list(group)
            for entrant, prize in zip(equals, self.prizes_for(place, len(equals)), strict=True):
                yield replace(entrant, stack=0, place=place, prize=prize)
            place += len(equals)

    def after(self, stacks: Sequence[int], knockouts: dict[int, list[int]]) -> Self:
        heads, cash = rules.claim_bounties((each.bounty for each in self.seated), knockouts)
        entrants = [
            replace(each, bounty=heads[seat], bounties_won=each.bounties_won + cash[seat])
            for seat, each in enumerate(self.seated)
        ]
        return replace(
            self,
            seated=[
                replace(entrants[seat], stack=stacks[seat]) for seat in rules.next_order(stacks)
            ],
            finished=[*self.ranked([entrants[seat] for seat in knockouts]), *self.finished],
            hand_number=self.hand_number + 1,
        ).closed_if_decided()

    def closed_if_decided(self) -> Self:
        """It ends with one player, who keeps their own bounty, or when all have won a ticket."""
        if not self.is_in_the_money or len(set(self.payouts[: len(self.seated)])) > 1:
            return self
        won = {"bounty": 0, "prize": self.payouts[0], "place": 1}
        winners = [
            replace(each, bounties_won=each.bounties_won + each.bounty, **won)
            for each in self.seated
        ]
        return replace(self, seated=[], finished=[*winners, *self.finished])
