"""What each of the hero's options is worth."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from games.poker.cards.deck import Floats, by_name
from games.poker.pricing.choice import Choice
from games.poker.solver.start import Step
from games.poker.tournament.betting import ALL_IN, CALL
from games.poker.tournament.spot import Spot

# A difference under this share of the pool is no difference.
NEGLIGIBLE = 1e-9
SHOVE = "shove"


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if value is None:
        return None
    short = round(float(value), 4)
    return int(short) if short.is_integer() else short


def best_of(gains: dict[str, float], spot: Spot) -> str:
    """Of options that are worth the same, it is the one that puts in least."""
    enough = max(gains.values()) - NEGLIGIBLE * spot.pool
    return next(option for option, gain in gains.items() if gain >= enough)


@dataclass(frozen=True)
class Price:
    """Every gain is over the first option, which is to fold, or to check where nothing is owed."""

    spot: Spot
    # By option, from the fewest chips to the most.
    choices: dict[str, Choice]
    # The moves before the decision, each with its range.
    steps: tuple[Step, ...] = ()
    converged: bool = True

    def at(self, spot: Spot) -> Self:
        """With other stacks, prizes or bounties, if everyone still played as they do here."""
        choices = {option: choice.at(spot) for option, choice in self.choices.items()}
        return replace(self, spot=spot, choices=choices)

    @property
    def hero(self) -> int:
        return self.passive.move.seat

    @property
    def passive(self) -> Choice:
        return next(iter(self.choices.values()))

    @property
    def all_in(self) -> Choice:
        return self.choices[ALL_IN]

    @cached_property
    def by_class(self) -> dict[str, Floats]:
        """Each option's gain with each of the 169 classes."""
        values = {name: each.by_class(each.values)[:-1] for name, each in self.choices.items()}
        return {name: each - values[self.passive.move.option] for name, each in values.items()}

    @property
    def options(self) -> dict[str, dict[str, float]]:
        """The same, by the name of the class."""
        return {option: by_name(gains) for option, gains in self.by_class.items()}

    @cached_property
    def gains(self) -> dict[str, float]:
        """Each option's gain with the hero's own hand."""
        return {name: each.value - self.passive.value for name, each in self.choices.items()}

    @property
    def best(self) -> str:
        return best_of(self.gains, self.spot)

    @property
    def gain(self) -> float:
        """What going all in gains."""
        return self.gains[ALL_IN]

    def ev_of(self, option: str) -> dict[str, float]:
        """Its gain by each measure: `chips`, `icm` for prizes alone, and `bounty` for both."""
        passive = self.passive.measures
        return {
            name: worth - passive[name] for name, worth in self.choices[option].measures.items()
        }

    @cached_property
    def ev(self) -> dict[str, float]:
        return self.ev_of(ALL_IN)

    def name_of(self, option: str) -> str:
        """As a player says it. Going all in is a call where nothing less meets an all-in."""
        if option != ALL_IN:
            return option
        return CALL if self.spot.decision.after and CALL not in self.choices else SHOVE

    def to_dict(self) -> dict[str, Any]:
        figures = rounded({"gain": self.gain, "ev": self.ev, "options": self.gains})
        return {**figures, "decision": self.name_of(self.best)}
