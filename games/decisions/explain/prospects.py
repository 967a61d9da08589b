"""What comes of one option, in the figures that an explanation quotes."""

from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.decisions.explain.options import Option
from games.poker.pricing.choice import Choice
from games.poker.pricing.price import Price
from games.poker.tournament.outcomes import FOLDED

# Anything rarer would be shown as 0.0%.
RAREST = 0.0005
WAYS = {
    "takes": _("Everyone folds"),
    "folds": _("You fold later"),
    "shows": _("You play the pot out"),
}


@dataclass(frozen=True)
class Prospect:
    price: Price
    option: Option

    @property
    def choice(self) -> Choice:
        return self.price.choices[self.option.move.option]

    @property
    def gain(self) -> float:
        return self.price.gains[self.option.move.option]

    @property
    def in_cents(self) -> float:
        """Its gain, rounded so that the gap to the best is the figure that the grade quotes."""
        best = max(self.price.gains.values())
        return round(best, 2) - round(best - self.gain, 2)

    @cached_property
    def ev(self) -> dict[str, float]:
        return self.price.ev_of(self.option.move.option)

    @property
    def chips(self) -> float:
        """Its gain in big blinds."""
        return self.ev["chips"] / self.price.spot.big_blind

    @property
    def in_prizes(self) -> float:
        return self.ev["icm"] if self.price.spot.bounties else self.in_cents

    @cached_property
    def rows(self) -> dict[str, Any]:
        """The outcomes in which all the others fold, the hero folds, or cards are shown."""
        has_cards = self.choice.outcomes.strengths != FOLDED
        is_in, is_alone = has_cards[:, self.price.hero], has_cards.sum(axis=1) == 1
        return {"takes": is_in & is_alone, "folds": ~is_in, "shows": is_in & ~is_alone}

    @property
    def ways(self) -> list[dict[str, object]]:
        choice = self.choice
        return [
            {"name": WAYS[key], "chance": chance, "value": choice.average(choice.values, rows)}
            for key, rows in self.rows.items()
            if (chance := float(choice.own @ rows)) >= RAREST
        ]

    @property
    def takes_pot(self) -> float:
        """The chance that everyone else folds."""
        return float(self.choice.own @ self.rows["takes"])

    @property
    def if_taken(self) -> float:
        return self.choice.average(self.choice.values, self.rows["takes"])

    @property
    def if_contested(self) -> float:
        return self.choice.average(self.choice.values, ~self.rows["takes"])

    @property
    def knocks_out(self) -> float:
        """The chance of being paid a bounty in this hand."""
        return float(self.choice.own @ (self.choice.valuation.bounty_cash[:, self.price.hero] > 0))

    @property
    def replies(self) -> list[dict[str, object]]:
        return [
            {"position": self.price.spot.positions[each.seat], "reply": each}
            for each in self.choice.replies
            if each.chance >= RAREST
        ]
