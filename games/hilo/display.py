"""A run as the board shows it."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from games.fair import money
from games.hilo import pricing, rules

MOVE_NAMES = {
    rules.HIGHER: _("Higher"),
    rules.LOWER: _("Lower"),
    rules.SAME: _("Same"),
    rules.SKIP: _("Skip"),
}
WAY_NAMES = {
    "cheaper": _("The cheaper side"),
    "less_likely": _("The less likely side"),
    "random": _("A coin toss"),
    "more_likely": _("The likelier side"),
}
NAMES_WITH_TIES = {rules.HIGHER: _("Higher or same"), rules.LOWER: _("Lower or same")}


@dataclass(frozen=True)
class Button:
    run: rules.Run
    move: str

    @property
    def winners(self) -> str:
        return self.run.calls[self.move]

    @property
    def label(self) -> str:
        tie_wins = self.run.cards[-1][0] in self.winners
        return str((tie_wins and NAMES_WITH_TIES.get(self.move)) or MOVE_NAMES[self.move])

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.winners), len(rules.RANKS))

    @property
    def shown_multiplier(self) -> int:
        """The house's cut is taken once a run, so only the first call shows it."""
        if self.run.wins:
            return rules.step_for(len(self.winners))
        return self.run.multiplier_after(self.move)

    @property
    def payout(self) -> int:
        return money.payout(self.run.stake, self.run.multiplier_after(self.move))

    @property
    def cost(self) -> Fraction:
        return pricing.cost_of(self.run, self.move)

    @property
    def recovered(self) -> Fraction:
        """A cost below zero: the call wins back some of what the second floor takes just now."""
        return max(-self.cost, Fraction(0))

    @property
    def is_cheaper(self) -> bool:
        costs = {call: pricing.cost_of(self.run, call) for call in self.run.calls}
        return pricing.cheaper_side(costs) == self.move

    @property
    def is_cut_by_maximum(self) -> bool:
        whole = money.uncapped_payout(self.run.stake, self.run.multiplier_after(self.move))
        return whole > money.MAX_PAYOUT


@dataclass(frozen=True)
class StripCard:
    """One card of the strip, with the move that turned it and what came of that."""

    card: str
    move: str | None = None
    outcome: str = "start"
    multiplier: int = 0

    @property
    def move_name(self) -> str:
        return str(MOVE_NAMES[self.move]) if self.move else ""


def buttons(run: rules.Run) -> list[Button]:
    return [Button(run, move) for move in run.calls]


def edge_so_far(run: rules.Run) -> dict[str, Fraction] | None:
    """The edge of the calls made, at this very stake, and the parts that add up to it."""
    calls = pricing.calls_made(run)
    if not calls:
        return None
    price = pricing.RunPrice(calls, run.rtp)
    whole = price.edge_at(run.stake)
    parts = {"house_cut": price.house_cut, "floors": price.floors, "payout": whole - price.edge}
    return {"whole": whole, **parts}


def strip(run: rules.Run) -> list[StripCard]:
    turns = [StripCard(run.cards[0])]
    for state in rules.states(run.stake, run.rtp, run.moves, run.cards)[1 : len(run.cards)]:
        move = state.moves[-1]
        outcome = "skipped" if move == rules.SKIP else "won" if state.multiplier else "lost"
        turns.append(StripCard(state.cards[-1], move, outcome, state.multiplier))
    return turns


def rank_lights(run: rules.Run | None) -> list[dict[str, object]]:
    """Each rank, and whether it wins the upper and the lower button."""
    upper, lower = run.calls.values() if run else ("", "")
    shown = run.cards[-1][0] if run else None
    return [
        {"rank": rank, "upper": rank in upper, "lower": rank in lower, "is_on_show": rank == shown}
        for rank in rules.RANKS
    ]
