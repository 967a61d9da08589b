"""The picture of a call: the equity it needs at each step, against the equity the hand has."""

from dataclasses import dataclass
from math import ceil, floor

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.poker.pricing.calling import CallPrice

STEP_NAMES = {"chips": _("Chips"), "icm": _("ICM"), "bounty": _("Bounty"), "ties": _("With ties")}
MARGIN = 0.04
# Ties get a step of their own once they move the requirement this far, or change the answer.
NOTABLE = 0.005
MOST_TICKS = 5


@dataclass(frozen=True)
class Step:
    key: str
    required: float
    start: str
    end: str
    is_last: bool

    @property
    def name(self) -> str:
        return str(STEP_NAMES[self.key])


@dataclass(frozen=True)
class PriceBar:
    price: CallPrice

    @cached_property
    def required(self) -> dict[str, float]:
        steps = {key: share for key, share in self.price.required.items() if share is not None}
        if not self.price.spot.bounties:
            steps.pop("bounty", None)
        if len(self.price.spot.prizes) == 1 and "chips" in steps:
            # With one prize, ICM is the chips over again.
            steps.pop("icm", None)
        if (last := self.price.required["bounty"]) is not None:
            # The hand's equity counts a tie as half a win. Its real worth moves what is needed.
            with_ties = last + self.equity - self.price.effective_equity
            if abs(with_ties - last) >= NOTABLE or (self.equity > last) != (
                self.equity > with_ties
            ):
                steps["ties"] = with_ties
        return steps

    @property
    def can_be_drawn(self) -> bool:
        """False where a win and a loss are worth the same, so that no equity would be enough."""
        return self.price.required["bounty"] is not None

    @property
    def equity(self) -> float:
        return self.price.odds.equity

    @property
    def needed(self) -> float:
        return list(self.required.values())[-1]

    @cached_property
    def tenths(self) -> range:
        shares = [*self.required.values(), self.equity]
        low, high = floor((min(shares) - MARGIN) * 10), ceil((max(shares) + MARGIN) * 10)
        return range(max(low, 0), min(high, 10) + 1)

    def position(self, share: float) -> str:
        """Along the bar, as SVG writes it in any language."""
        along = (share * 10 - self.tenths[0]) / (len(self.tenths) - 1)
        return f"{min(max(along, 0), 1):.2%}"

    @property
    def ticks(self) -> list[tuple[str, float]]:
        tenths = self.tenths[:: ceil(len(self.tenths) / MOST_TICKS)]
        return [(self.position(tenth / 10), tenth / 10) for tenth in tenths]

    @property
    def steps(self) -> list[Step]:
        shares = list(self.required.values())
        return [
            Step(key, share, self.position(before), self.position(share), index == len(shares) - 1)
            for index, (key, share, before) in enumerate(
                zip(self.required, shares, [shares[0], *shares], strict=False)
            )
        ]

    @property
    def equity_position(self) -> str:
        return self.position(self.equity)

    @property
    def needed_position(self) -> str:
        return self.position(self.needed)
