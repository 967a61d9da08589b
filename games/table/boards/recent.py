"""What stands under a board: the latest rounds, and profit against what was to be expected."""

from dataclasses import dataclass

import numpy as np
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.table.boards.comparison import Comparison, compare_up_to
from games.table.charts import Chart, Series
from games.table.formatting import whole_units
from games.table.models import EXPECTATION_SCALE, Player, Round, RoundQuerySet
from games.table.odds.luck import Place

LISTED = 8
POINTS = 100


@dataclass(frozen=True)
class Recent:
    player: Player
    game: str

    @property
    def all_rounds(self) -> RoundQuerySet:
        return self.player.rounds.settled().filter(game=self.game)

    @cached_property
    def rounds(self) -> list[Round]:
        return list(self.all_rounds.order_by("-total_rounds")[:LISTED])

    @cached_property
    def comparison(self) -> Comparison:
        return compare_up_to(self.rounds[0]) if self.rounds else Comparison()

    @cached_property
    def place(self) -> Place | None:
        """None unless the comparison stands at the latest round."""
        if not self.rounds or self.comparison.rounds != self.rounds[0].total_rounds:
            return None
        return self.comparison.latest.place_of(self.rounds[0].total_profit)

    @property
    def is_too_early(self) -> bool:
        """Until a first cash-out, lost runs say only that the player meant to go further."""
        latest = self.rounds[0]
        return latest.game_config.has_plans and not latest.total_paid

    def band(self, counts: list[int]) -> Series:
        marks, *sides = zip(*self.comparison.band, strict=True)
        lows, highs = (np.interp(counts, marks, side) for side in sides)
        return Series(_("Nine players in ten"), highs.tolist(), "wide", lows.tolist())

    @cached_property
    def chart(self) -> Chart | None:
        """Each round holds the totals up to itself, so a hundred rows draw any history."""
        if not self.rounds:
            return None
        count = self.rounds[0].total_rounds
        wanted = {count * point // POINTS for point in range(1, POINTS + 1)}
        sampled = self.all_rounds.filter(total_rounds__in=wanted).order_by("total_rounds")
        rows = [
            (0, 0, 0, 0),
            *sampled.values_list("total_rounds", "total_staked", "total_paid", "total_expected"),
        ]
        counts = [row[0] for row in rows]
        series = [
            *([self.band(counts)] if self.place else []),
            Series(_("Actual"), [paid - staked for _count, staked, paid, _expected in rows]),
            Series(_("Expected"), [row[3] / EXPECTATION_SCALE for row in rows], "expected"),
        ]
        return Chart(_("Your profit"), _("Rounds"), _("Profit"), counts, series, whole_units)
