"""The price of calling one shove, as a required equity: in chips, under ICM, and with bounties."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from games.poker.cards.deck import Floats
from games.poker.equity.showdown import Odds
from games.poker.pricing.price import NEGLIGIBLE, Price, rounded
from games.poker.tournament.outcomes import FOLDED


@dataclass(frozen=True)
class Ends:
    """What the hero has, by one measure, after each way that the hand can end."""

    fold: float
    win: float
    tie: float
    lose: float

    def share_of_swing(self, amount: float, pool: float) -> float | None:
        swing = self.win - self.lose
        return (amount - self.lose) / swing if abs(swing) >= NEGLIGIBLE * pool else None


class CallPrice(Price):
    """Winning, tying and losing are against the shover, whoever else may come in behind."""

    @property
    def shover(self) -> int:
        return self.spot.decision.after[0]

    @cached_property
    def results(self) -> Floats:
        """`[win | tie | lose, outcome]`: 1 where the outcome is that result for the hero.

        In a pot of four or more, nothing ranks two losers. Each is ahead half of the time.
        """
        strengths = self.all_in.outcomes.strengths
        lead = strengths[:, self.hero] - strengths[:, self.shover]
        are_losers = (lead == 0) & (strengths[:, self.hero] == 0)
        is_unknown = are_losers & ((strengths != FOLDED).sum(axis=1) > 3)
        return np.where(is_unknown, np.array([[0.5], [0], [0.5]]), [lead > 0, lead == 0, lead < 0])

    @cached_property
    def odds(self) -> Odds:
        return Odds(*(self.results[:2] @ self.all_in.own).tolist())

    def ends(self, measure: str) -> Ends:
        figures = self.all_in.valuation.measures[measure][:, self.hero]
        results = (self.all_in.average(figures, among) for among in self.results)
        return Ends(self.passive.measures[measure], *results)

    @cached_property
    def stacks(self) -> Ends:
        return self.ends("chips")

    @cached_property
    def icm(self) -> Ends:
        return self.ends("icm")

    @cached_property
    def value(self) -> Ends:
        return self.ends("bounty")

    @cached_property
    def plain_win(self) -> int:
        """The outcome in which the hero beats the shover, with as few others in as can be."""
        players = (self.all_in.outcomes.strengths != FOLDED).sum(axis=1)
        return int(np.where(self.all_in.pot_shares == 1, players, np.inf).argmin())

    @property
    def knocks_out(self) -> bool:
        return bool(self.all_in.valuation.stacks[self.plain_win, self.shover] == 0)

    @property
    def bounty_cash(self) -> float:
        return float(self.all_in.valuation.bounty_cash[self.plain_win, self.hero])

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
            "chips": in_chips if self.all_in.replies else self.pot_odds,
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
            "bubble_factor": self.bubble_factor,
        }
        return {**rounded(figures), **super().to_dict()}


def bubble_factor(stacks: Ends, icm: Ends, pool: float) -> float | None:
    """Value lost per chip lost, over value gained per chip won."""
    if icm.win - icm.fold < NEGLIGIBLE * pool or stacks.fold <= stacks.lose:
        return None
    lost = (icm.fold - icm.lose) / (stacks.fold - stacks.lose)
    return lost / ((icm.win - icm.fold) / (stacks.win - stacks.fold))
