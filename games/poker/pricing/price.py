"""The price of any decision between going all in and folding."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from games.poker.cards.deck import Floats
from games.poker.pricing.chances import Chances
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import Outcome, Valuation
from games.poker.tournament.spot import Spot

# A difference under this share of the pool is no difference.
NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class Caller:
    """A seat that may be the next to come in after the hero."""

    decision: Decision
    chance: float
    equity: float | None  # The hero's share of the main pot, when it does.
    value: float | None
    value_if_won: float
    value_if_lost: float
    # What its coming in takes from the hero on average, its chance included.
    cost: float

    @property
    def seat(self) -> int:
        return self.decision.seat


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if value is None:
        return None
    short = round(float(value), 4)
    return int(short) if short.is_integer() else short


def among_first(outcome: Outcome, count: int) -> tuple[int, ...]:
    """The order in which its first players finish, as if the rest had folded."""
    strengths = outcome.strengths[:count]
    return tuple(sorted(set(strengths)).index(each) for each in strengths)


@dataclass(frozen=True)
class Price:
    spot: Spot
    chances: Chances
    valuation: Valuation

    @property
    def hero(self) -> int:
        return self.chances.players[-1]

    @property
    def if_all_in(self) -> Floats:
        """`[outcome]`: its chance if the hero goes all in with their own hand."""
        return self.chances.all_in[:, -1]

    @property
    def if_folding(self) -> Floats:
        """`[outcome]`: its chance if they fold it."""
        return self.chances.fold[:, -1]

    @cached_property
    def values(self) -> Floats:
        """`[outcome]`: the hero's value, in prizes and bounties."""
        return self.valuation.total[:, self.hero]

    @cached_property
    def ev(self) -> dict[str, float]:
        """The gain by each measure: `chips`, `icm` for prizes alone, and `bounty` for both."""
        change = self.if_all_in - self.if_folding
        measures = self.valuation.measures.items()
        return {name: float(change @ table[:, self.hero]) for name, table in measures}

    @property
    def gain(self) -> float:
        """What going all in is worth over folding."""
        return self.ev["bounty"]

    @cached_property
    def gains(self) -> Floats:
        """`[class]`: the gain with each. It is NaN where the shover's range rules the class out."""
        return self.values @ (self.chances.all_in - self.chances.fold)[:, :-1]

    @property
    def goes_all_in(self) -> bool:
        return self.gain > NEGLIGIBLE * self.spot.pool

    @property
    def fold_value(self) -> float:
        return float(self.if_folding @ self.values)

    @property
    def shove_value(self) -> float:
        return self.fold_value + self.gain

    @cached_property
    def rows_by_next_seat(self) -> dict[int | None, list[int]]:
        """The hero's own outcomes, by who comes in next. None is for nobody."""
        players = self.chances.players
        rows: dict[int | None, list[int]] = {}
        for row, outcome in enumerate(self.chances.outcomes):
            if outcome.players[: len(players)] == players:
                rows.setdefault(next(iter(outcome.players[len(players) :]), None), []).append(row)
        return rows

    def average(self, figures: Floats, rows: list[int]) -> float | None:
        chance = self.if_all_in[rows].sum()
        return float(self.if_all_in[rows] @ figures[rows] / chance) if chance > 0 else None

    @cached_property
    def pot_shares(self) -> Floats:
        """`[outcome]`: the hero's share of the main pot."""
        place, shares = len(self.chances.players) - 1, np.zeros(len(self.values))
        for rows in self.rows_by_next_seat.values():
            for row in rows:
                strengths = self.chances.outcomes[row].strengths
                shares[row] = (strengths[place] == max(strengths)) / strengths.count(max(strengths))
        return shares

    @property
    def everyone_folds(self) -> float:
        """That nobody comes in after the hero."""
        return float(self.if_all_in[self.rows_by_next_seat[None]].sum())

    @property
    def uncalled_value(self) -> float:
        rows = self.rows_by_next_seat[None]
        value = self.average(self.values, rows)
        return float(self.values[rows].mean()) if value is None else value

    @property
    def equity(self) -> float | None:
        """The hero's share of the main pot, if nobody else comes in."""
        return self.average(self.pot_shares, self.rows_by_next_seat[None])

    @cached_property
    def callers(self) -> list[Caller]:
        outcomes, count = self.chances.outcomes, len(self.chances.players)
        alone = {outcomes[row].strengths: self.values[row] for row in self.rows_by_next_seat[None]}
        after = (*self.spot.decision.after, self.hero)

        def caller(seat: int, rows: list[int]) -> Caller:
            without = np.array([alone[among_first(outcomes[row], count)] for row in rows])
            direct = self.values[[row for row in rows if len(outcomes[row].players) == count + 1]]
            return Caller(
                decision=Decision(seat, after),
                chance=float(self.if_all_in[rows].sum()),
                equity=self.average(self.pot_shares, rows),
                value=self.average(self.values, rows),
                value_if_won=float(direct.max()),
                value_if_lost=float(direct.min()),
                cost=float(self.if_all_in[rows] @ (without - self.values[rows])),
            )

        return [
            caller(seat, rows) for seat, rows in self.rows_by_next_seat.items() if seat is not None
        ]

    def to_dict(self) -> dict[str, Any]:
        figures = rounded({"gain": self.gain, "ev": self.ev})
        all_in = "call" if self.spot.decision.after else "shove"
        return {**figures, "decision": all_in if self.goes_all_in else "fold"}
