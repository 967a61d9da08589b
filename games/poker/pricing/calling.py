"""The price of calling one shove, as a required equity: in chips, under ICM, and with bounties."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from games.poker.cards.deck import Floats
from games.poker.cards.ranges import spread
from games.poker.equity.showdown import Odds
from games.poker.pricing.price import NEGLIGIBLE, Price, among_first, rounded
from games.poker.tournament.outcomes import TWO_WAY


@dataclass(frozen=True)
class Ends:
    """What the hero has, by one measure, after each way that the hand can end."""

    fold: float
    win: float
    tie: float
    lose: float

    def gain(self, odds: Odds) -> float:
        return odds.win * self.win + odds.tie * self.tie + odds.lose * self.lose - self.fold

    def share_of_swing(self, amount: float, pool: float) -> float | None:
        swing = self.win - self.lose
        return (amount - self.lose) / swing if abs(swing) >= NEGLIGIBLE * pool else None


class CallPrice(Price):
    """Winning, tying and losing are against the shover, whoever else may come in behind."""

    @property
    def shover(self) -> int:
        return self.chances.players[0]

    @cached_property
    def rows_by_result(self) -> list[list[int]]:
        """The hero wins, ties and loses. Each begins with the outcome that has nobody else in."""
        own = sorted(row for rows in self.rows_by_next_seat.values() for row in rows)
        results = {row: among_first(self.chances.outcomes[row], 2) for row in own}
        return [[row for row in own if results[row] == result] for result in TWO_WAY[::-1]]

    @cached_property
    def odds(self) -> Odds:
        return Odds(*(float(self.if_all_in[rows].sum()) for rows in self.rows_by_result[:2]))

    def ends(self, table: Floats) -> Ends:
        own = table[:, self.hero]
        averages = ((self.average(own, rows), own[rows[0]]) for rows in self.rows_by_result)
        results = (float(alone) if average is None else average for average, alone in averages)
        return Ends(float(self.if_folding @ own), *results)

    @cached_property
    def stacks(self) -> Ends:
        return self.ends(self.valuation.stacks)

    @cached_property
    def icm(self) -> Ends:
        return self.ends(self.valuation.icm)

    @cached_property
    def value(self) -> Ends:
        return self.ends(self.valuation.total)

    @property
    def shove_range(self) -> Floats:
        """A weight for each holding."""
        return spread(self.chances.ranges[0])

    @property
    def knocks_out(self) -> bool:
        return bool(self.valuation.stacks[self.rows_by_result[0][0], self.shover] == 0)

    @property
    def bounty_cash(self) -> float:
        return float(self.valuation.bounty_cash[self.rows_by_result[0][0], self.hero])

    @property
    def call(self) -> float:
        return self.spot.betting.owes(self.hero)

    @property
    def final_pot(self) -> float:
        """What the hero can win, if nobody else comes in."""
        return self.spot.betting.pot_after_call(self.hero)

    @property
    def pot_odds(self) -> float:
        return self.call / self.final_pot

    @property
    def required(self) -> dict[str, float | None]:
        in_chips = self.stacks.share_of_swing(self.stacks.fold, self.spot.big_blind)
        return {
            "chips": in_chips if self.callers else self.pot_odds,
            "icm": self.icm.share_of_swing(self.icm.fold, self.spot.pool),
            "bounty": self.value.share_of_swing(self.value.fold, self.spot.pool),
        }

    @property
    def tie_worth(self) -> float | None:
        """A tie as a share of a win. Under ICM it is more than a half."""
        return self.value.share_of_swing(self.value.tie, self.spot.pool)

    @property
    def effective_equity(self) -> float:
        """The equity to set against the last requirement: above it exactly when calling gains."""
        return self.odds.win + self.odds.tie * (0.5 if self.tie_worth is None else self.tie_worth)

    @property
    def risk_premium(self) -> float | None:
        chips, icm = self.required["chips"], self.required["icm"]
        return None if icm is None or chips is None else icm - chips

    @property
    def bubble_factor(self) -> float | None:
        return bubble_factor(self.stacks, self.icm, self.spot.pool)

    def to_dict(self) -> dict[str, Any]:
        figures = {
            "call": self.call,
            "final_pot": self.final_pot,
            "equity": self.odds.equity,
            "stacks": asdict(self.stacks),
            "icm": asdict(self.icm),
            "value": asdict(self.value),
            "required": self.required,
            "ev": self.ev,
            "bubble_factor": self.bubble_factor,
        }
        if not self.spot.is_simplified or self.spot.actions:
            figures["gain"] = self.gain
        return {**rounded(figures), "decision": "call" if self.goes_all_in else "fold"}


def bubble_factor(stacks: Ends, icm: Ends, pool: float) -> float | None:
    """Value lost per chip lost, over value gained per chip won."""
    if icm.win - icm.fold < NEGLIGIBLE * pool or stacks.fold <= stacks.lose:
        return None
    lost = (icm.fold - icm.lose) / (stacks.fold - stacks.lose)
    return lost / ((icm.win - icm.fold) / (stacks.win - stacks.fold))
