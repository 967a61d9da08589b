"""A hand played out from its plan, its cards and the hero's answer."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.endgame.engine import plans, rules
from games.poker.tournament.betting import Betting, Decision
from games.poker.tournament.spot import Spot


@dataclass(frozen=True)
class PlannedHand:
    spot: Spot
    hero: int
    plan: str
    cards: rules.Cards
    answer: str | None = None

    @cached_property
    def terms(self) -> dict[str, Any]:
        terms: dict[str, Any] = json.loads(self.plan)
        return terms

    def choose(self, decision: Decision) -> bool | None:
        if decision.seat != self.hero:
            return plans.goes_all_in(self.terms["ranges"], self.cards, decision)
        return None if self.answer is None else self.answer != rules.FOLD

    @cached_property
    def progress(self) -> tuple[Betting, Decision | None]:
        return rules.bet_round(self.spot, self.choose)

    @property
    def waits_for(self) -> Decision | None:
        return self.progress[1]

    @cached_property
    def showdown(self) -> rules.Showdown:
        return rules.Showdown(self.progress[0], self.cards.pairs, self.cards.board)

    @property
    def stacks(self) -> list[int]:
        """A hand that ends before the hero has answered is void, and moves no chips."""
        before = [int(seat.stack) for seat in self.spot.seats]
        return before if self.waits_for else self.showdown.stacks

    @property
    def knockouts(self) -> dict[int, list[int]]:
        return {} if self.waits_for else self.showdown.knockouts

    def details(self) -> dict[str, Any]:
        """The endgame's part of a receipt."""
        return {
            **{key: value for key, value in self.terms.items() if key != "ranges"},
            "plan": self.plan,
            "cards": self.cards.pairs,
            "board": self.cards.board,
            "all_in": rules.all_in_seats(self.progress[0]),
            "answer": self.answer,
            "stacks": self.stacks,
        }
