"""What the calculator says of a spot. Each costly figure is worked out only if a page reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.bubble.explain.explanation import Explanation
from games.bubble.explain.grids import RangeGrid
from games.bubble.explain.scene import Scene
from games.bubble.questions import doubts
from games.bubble.questions.grading import Verdict
from games.poker.ahead.once_round import gains_ahead, look_ahead, refusal_of
from games.poker.ahead.paths import Paths
from games.poker.cards.deck import CLASSES
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.pricing.decisions import hands_of
from games.poker.solver.solutions import equilibrium
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import ONE_HAND, Spot


@dataclass(frozen=True)
class SecondLook:
    verdict: Verdict
    # The standard error, where the next hands were sampled.
    error: float | None = None


class SpotAnalysis:
    def __init__(self, spot: Spot, currency: str, *, is_field_estimated: bool) -> None:
        self.spot, self.solved = spot, equilibrium(spot)
        cards = spot.hand if spot.hand and spot.hand not in CLASSES else ""
        self.scene = Scene(spot, cards, currency, self.solved.profile)
        self.why = Explanation(self.scene)
        self.looks_ahead = refusal_of(spot) is None
        self.is_field_in_doubt = is_field_estimated and len(spot.other_tables) > 1

    @cached_property
    def shortcuts(self) -> list[Any]:
        """Each way in which the spot's rules are not those of a real table."""
        shortcuts = [
            (self.spot.dead_blinds, _("Posted blinds are dead money")),
            (self.spot.bounty_model == ONE_HAND, _("Only this hand’s bounties count")),
            (self.spot.most_all_in == 2, _("Only one player may call")),
            (not self.spot.folded_cards, _("Folded cards are ignored")),
        ]
        return [name for is_taken, name in shortcuts if is_taken]

    @property
    def is_capped(self) -> bool:
        return doubts.is_capped(self.why.price)

    def second_look(self, between_hands: Callable[[], None]) -> SecondLook:
        """The next hands, or other stacks elsewhere. `between_hands` may raise, to stop it."""

        def once_round(paths: Paths, spot: Spot) -> None:
            for _seat in spot.seats:
                between_hands()
                paths.play_hand(spot)

        price = self.why.price
        if not self.looks_ahead:
            others = doubts.doubts_about(price, is_field_estimated=self.is_field_in_doubt)
            return SecondLook(doubts.verdict_of(self.spot, price.gain, others))
        gains, errors = gains_ahead(price, once_round)
        ahead = {doubts.NEXT_HANDS: [float(gains[-1])]}
        return SecondLook(doubts.verdict_of(self.spot, price.gain, ahead), float(errors[-1]))

    @property
    def worth(self) -> list[dict[str, Any]]:
        prizes, bounties = starting_values(self.spot)
        return [
            {
                "seat": seat,
                "prizes": prizes[index],
                "bounties": bounties[index],
                "played": self.solved.values[index],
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
    def bubble_factors(self) -> list[tuple[Any, Any]]:
        return list(zip(self.scene.seats, bubble_factors(self.spot), strict=True))

    def seat_ranges(self, decisions: set[Decision]) -> list[dict[str, Any]]:
        spot = self.spot
        in_order = sorted(decisions, key=lambda decision: (len(decision.after), decision.after))
        grids = {each: RangeGrid(hands_of(spot, self.solved.profile, each)) for each in in_order}
        return [
            {
                "seat": seat,
                "shove": grids.get(Decision(index)),
                "calls": [
                    (" + ".join(spot.positions[other] for other in each.after), grid)
                    for each, grid in grids.items()
                    if each.seat == index and each.after
                ],
            }
            for index, seat in enumerate(self.scene.seats)
        ]
