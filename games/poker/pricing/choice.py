"""One of the hero's options, and all that can come of it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from games.poker.cards.deck import Floats, Integers, Singles
from games.poker.solver.tree import NOBODY
from games.poker.tournament.betting import Move
from games.poker.tournament.outcomes import FOLDED, Outcomes, Valuation, value_outcomes
from games.poker.tournament.spot import Spot


class Reply(NamedTuple):
    """A seat that may be the next to put chips in after the hero."""

    seat: int
    chance: float
    # When it does: the hero's share of the main pot, and the hero's value.
    equity: float
    value: float


@dataclass(frozen=True, eq=False)
class Choice:
    move: Move
    outcomes: Outcomes
    valuation: Valuation
    # [outcome, class]: its chance. After the 169 classes comes the hero's own hand.
    chances: Singles
    # [outcome]: the first seat to put chips in after the hero, or NOBODY.
    next_in: Integers

    def at(self, spot: Spot) -> Self:
        """With other stacks, prizes or bounties, where the hand still ends in each way as often."""
        return replace(self, valuation=value_outcomes(spot, self.outcomes))

    @cached_property
    def own(self) -> Floats:
        """`[outcome]`: its chance with the hero's own hand."""
        chances: Floats = self.chances[:, -1] / self.chances[:, -1].sum(dtype=float)
        return chances

    @cached_property
    def values(self) -> Floats:
        """`[outcome]`: the hero's value, in prizes and bounties."""
        return self.valuation.total[:, self.move.seat]

    def by_class(self, figures: Floats) -> Floats:
        """`[class]`: the average of a figure that is given for each outcome."""
        averages: Floats = figures @ self.chances / self.chances.sum(axis=0, dtype=float)
        return averages

    def average(self, figures: Floats, among: Any = True) -> float:
        """With the hero's hand, over some outcomes. If none can happen, they count alike."""
        weights = (self.own + 1e-30) * among
        return float(weights @ figures / weights.sum())

    @property
    def value(self) -> float:
        return self.average(self.values)

    @property
    def measures(self) -> dict[str, float]:
        """The hero's worth in `chips`, under `icm`, and with any `bounty` too."""
        tables = self.valuation.measures.items()
        return {name: self.average(table[:, self.move.seat]) for name, table in tables}

    @cached_property
    def pot_shares(self) -> Floats:
        """`[outcome]`: the hero's share of the main pot."""
        strengths = self.outcomes.strengths
        is_best = strengths == strengths.max(axis=1, keepdims=True)
        shares: Floats = is_best[:, self.move.seat] / is_best.sum(axis=1)
        return shares

    @property
    def everyone_folds(self) -> float:
        """That nobody puts chips in after the hero."""
        return float(self.own @ (self.next_in == NOBODY))

    @property
    def uncalled_value(self) -> float | None:
        """None where a seat behind cannot fold."""
        is_uncalled = self.next_in == NOBODY
        return self.average(self.values, is_uncalled) if is_uncalled.any() else None

    @property
    def equity(self) -> float | None:
        """The hero's share of the main pot, when there is a showdown and they are in it."""
        is_in = self.outcomes.strengths != FOLDED
        shows_down = is_in[:, self.move.seat] & (is_in.sum(axis=1) > 1)
        return self.average(self.pot_shares, shows_down) if shows_down.any() else None

    @cached_property
    def replies(self) -> list[Reply]:
        """In the order of acting."""
        seats = self.outcomes.bets.shape[1]
        in_turn = ((self.move.seat + step) % seats for step in range(1, seats))
        return [
            Reply(
                seat,
                float(self.own @ rows),
                *(self.average(each, rows) for each in (self.pot_shares, self.values)),
            )
            for seat in in_turn
            if (rows := self.next_in == seat).any()
        ]
