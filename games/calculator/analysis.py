"""What the calculator says of a spot. Each costly figure is worked out only if a page reads it."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.decisions import doubts
from games.decisions.explain.explanation import Explanation
from games.decisions.explain.scene import Scene, SeatView
from games.decisions.grading import Verdict, by_answer, verdict_of
from games.poker.ahead.once_round import gains_ahead, look_ahead, refusal_of
from games.poker.ahead.paths import Paths
from games.poker.cards.deck import CLASSES
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.solver.lines import Line
from games.poker.solver.search import solve
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import ONE_HAND, Spot

# The risk premium at which each darker shade begins.
SHADES = (0.025, 0.05, 0.1, 0.2)


@dataclass(frozen=True)
class SecondLook:
    verdict: Verdict
    # The standard error, where the next hands were sampled.
    error: float | None = None

    @property
    def depends_on(self) -> str:
        return self.verdict.depends_on(self.verdict.best)


@dataclass(frozen=True)
class BubbleFactor:
    factor: float

    @property
    def premium(self) -> float:
        """The equity over a half that an even all-in needs.

        >>> BubbleFactor(3).premium
        0.25
        """
        return self.factor / (1 + self.factor) - 0.5

    @property
    def shade(self) -> int:
        return bisect(SHADES, self.premium)


class SpotAnalysis:
    def __init__(self, spot: Spot, currency: str, *, is_field_estimated: bool) -> None:
        self.spot = spot
        cards = spot.hand if spot.hand and spot.hand not in CLASSES else ""
        self.scene = Scene(spot, cards, currency)
        self.why = Explanation(self.scene)
        self.looks_ahead = refusal_of(spot) is None
        self.is_field_in_doubt = is_field_estimated and len(spot.other_tables) > 1

    @cached_property
    def shortcuts(self) -> list[Any]:
        """Each way in which the spot's rules are not those of a real table."""
        shortcuts = [
            (self.spot.dead_blinds, _("Posted blinds are dead money")),
            (self.spot.bounty_model == ONE_HAND, _("Only this hand’s bounties count")),
        ]
        return [name for is_taken, name in shortcuts if is_taken]

    def second_look(self, between_hands: Callable[[], None]) -> SecondLook:
        """The next hands, or other stacks elsewhere. `between_hands` may raise, to stop it."""

        def once_round(paths: Paths, spot: Spot) -> None:
            for _seat in spot.seats:
                between_hands()
                paths.play_hand(spot)

        price = self.why.price
        if not self.looks_ahead:
            others = doubts.doubts_about(price, is_field_estimated=self.is_field_in_doubt)
            return SecondLook(verdict_of(price, others))
        gains, errors = (
            by_answer(price, {option: each[-1] for option, each in figures.items()})
            for figures in gains_ahead(price, once_round)
        )
        return SecondLook(verdict_of(price, {doubts.NEXT_HANDS: [gains]}), max(errors.values()))

    @property
    def worth(self) -> list[dict[str, Any]]:
        """From the start of the hand, whatever has happened in it."""
        prizes, bounties = starting_values(self.spot)
        unplayed = replace(self.spot.table, ranges=() if self.spot.opening else self.spot.ranges)
        played = solve(Line(unplayed).start()).values
        return [
            {
                "seat": seat,
                "prizes": prizes[index],
                "bounties": bounties[index],
                "played": played[index],
                "ahead": None,
            }
            for index, seat in enumerate(self.scene.seats)
        ]

    @property
    def worth_ahead(self) -> list[dict[str, Any]]:
        if not self.looks_ahead:
            return self.worth
        values = look_ahead(self.spot).values
        return [row | {"ahead": value} for row, value in zip(self.worth, values, strict=True)]

    @property
    def bubble_factors(self) -> list[tuple[SeatView, list[BubbleFactor | None]]]:
        return [
            (seat, [None if factor is None else BubbleFactor(factor) for factor in row])
            for seat, row in zip(self.scene.seats, bubble_factors(self.spot), strict=True)
        ]
