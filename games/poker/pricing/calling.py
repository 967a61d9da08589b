"""The price of calling a shove: in chips, under ICM, and with the bounties."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from games.poker.arguments import wrong_type
from games.poker.cards.deck import CLASS_INDEX, CLASS_OF_HOLDING, HOLDING_INDEX, Floats
from games.poker.cards.ranges import parse_range, spread
from games.poker.equity import matchups
from games.poker.equity.showdown import Odds, no_deal
from games.poker.solver import learning
from games.poker.solver.game import HANDS, Profile, pair_index, showdown_chances
from games.poker.tournament.outcomes import (
    bets,
    dead_money,
    live_blinds,
    showdowns,
    uncalled,
    value_outcomes,
)
from games.poker.tournament.spot import Spot
from games.text import InputError

# A difference under this share of the pool is no difference.
NEGLIGIBLE = 1e-9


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


@dataclass(frozen=True)
class CallPrice:
    spot: Spot
    call: float
    final_pot: float
    odds: Odds
    stacks: Ends
    icm: Ends
    value: Ends
    knocks_out: bool
    bounty_cash: float
    shove_range: Floats
    gains: Floats  # Of calling with each class; NaN where the shover's range rules the class out.

    @property
    def gain(self) -> float:
        return self.value.gain(self.odds)

    @property
    def goes_all_in(self) -> bool:
        return self.gain > NEGLIGIBLE * self.spot.pool

    @property
    def required(self) -> dict[str, float | None]:
        return {
            "chips": self.call / self.final_pot,
            "icm": self.icm.share_of_swing(self.icm.fold, self.spot.pool),
            "bounty": self.value.share_of_swing(self.value.fold, self.spot.pool),
        }

    @property
    def ev(self) -> dict[str, float]:
        steps = {"chips": self.stacks, "icm": self.icm, "bounty": self.value}
        return {name: ends.gain(self.odds) for name, ends in steps.items()}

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
        required = self.required["icm"]
        return None if required is None else required - self.call / self.final_pot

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
        return {**rounded(figures), "decision": "call" if self.goes_all_in else "fold"}


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if value is None:
        return None
    short = round(float(value), 4)
    return int(short) if short.is_integer() else short


def bubble_factor(stacks: Ends, icm: Ends, pool: float) -> float | None:
    """Value lost per chip lost, over value gained per chip won."""
    if icm.win - icm.fold < NEGLIGIBLE * pool:
        return None
    lost = (icm.fold - icm.lose) / (stacks.fold - stacks.lose)
    return lost / ((icm.win - icm.fold) / (stacks.win - stacks.fold))


def call_seats(spot: Spot) -> tuple[int, int, str]:
    if spot.shover is None or spot.hero is None or spot.hand is None:
        missing = (name for name in ("shover", "hero", "hand") if getattr(spot, name) is None)
        raise InputError("To price a call, the spot needs: %(keys)s.", keys=", ".join(missing))
    return spot.shover, spot.hero, spot.hand


def needs_solver(spot: Spot) -> bool:
    """Only the big blind facing a given range depends on nobody's strategy."""
    return spot.range is None or spot.hero != len(spot.seats) - 1


def shover_weights(spot: Spot, shover: int, profile: Profile | None) -> Floats:
    if spot.range is None and profile is not None and profile.shove[shover].any():
        return spread(profile.shove[shover])
    # A seat that should never shove, and has, is given credit for the best hand.
    return parse_range(spot.range or "AA")


def after_folding(calls: list[Floats]) -> Floats:
    """`[outcome, shover's class]`: each later caller's three showdowns, then nobody calling."""
    unanswered = np.ones(HANDS)
    rows: list[Floats] = []
    for call in calls:
        chances = (call @ showdown_chances()).reshape(3, HANDS)
        rows.extend(chances * unanswered)
        unanswered = unanswered * (1 - chances.sum(axis=0))
    return np.array([*rows, unanswered])


def chances_given(counts: Floats, weights: Floats, folding: Floats) -> Floats:
    """For each row of matchup counts: winning, tying, losing, then each outcome of a fold."""
    wins, ties, deals = (counts @ weights).T
    after_fold = (counts[:, matchups.DEALS] * weights) @ folding[:, CLASS_OF_HOLDING].T
    totals = np.column_stack([wins, ties, deals - wins - ties, after_fold])
    chances: Floats = totals / np.where(deals > 0, deals, np.nan)[:, None]
    return chances


def counts_for(hand: str) -> Floats:
    if hand in CLASS_INDEX:
        return matchups.class_against_holding()[[CLASS_INDEX[hand]]]
    return matchups.by_holding()[[HOLDING_INDEX[hand]]].astype(float)


def price_call_against(spot: Spot, profile: Profile | None) -> CallPrice:
    """The price when everyone else plays `profile`, which need not be this table's solution."""
    shover, hero, hand = call_seats(spot)
    behind = range(hero + 1, len(spot.seats))
    outcomes = showdowns(hero, shover)
    outcomes += [outcome for seat in behind for outcome in showdowns(shover, seat)]
    valuation = value_outcomes(spot, [*outcomes, uncalled(shover)])
    weights = shover_weights(spot, shover, profile)
    folding = after_folding(
        [profile.call[pair_index(shover, s)] for s in behind] if profile else []
    )
    chances = chances_given(counts_for(hand), weights, folding)[0]
    if np.isnan(chances[0]):
        raise no_deal()

    def ends(table: Floats) -> Ends:
        return Ends(float(chances[3:] @ table[3:, hero]), *table[:3, hero].tolist())

    grid, values = (
        chances_given(matchups.class_against_holding(), weights, folding),
        valuation.total,
    )
    live = bets(spot, outcomes[:1])[0]
    return CallPrice(
        spot=spot,
        call=float(live[hero] - live_blinds(spot)[hero]),
        final_pot=float(live.sum() + dead_money(spot).sum()),
        odds=Odds(*chances[:2].tolist()),
        stacks=ends(valuation.stacks),
        icm=ends(valuation.icm),
        value=ends(values),
        knocks_out=bool(valuation.stacks[0, shover] == 0),
        bounty_cash=float(valuation.bounty_cash[0, hero]),
        shove_range=weights,
        gains=grid[:, :3] @ values[:3, hero] - grid[:, 3:] @ values[3:, hero],
    )


def price_call(spot: Spot) -> CallPrice:
    if not isinstance(spot, Spot):
        raise wrong_type("spot", "a Spot, from Spot.from_dict", spot)
    call_seats(spot)
    return price_call_against(
        spot, learning.equilibrium(spot).profile if needs_solver(spot) else None
    )
