"""What stands under a board: the latest rounds, and profit against what was to be expected."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.table.charts import Chart, Series
from games.table.formatting import whole_units
from games.table.models import EXPECTATION_SCALE, Player, Round, RoundQuerySet

LISTED = 8
POINTS = 100


@dataclass(frozen=True)
class Recent:
    player: Player
    game: str

    @property
    def all_rounds(self) -> RoundQuerySet:
        return Round.objects.settled().filter(player=self.player, game=self.game)

    @cached_property
    def rounds(self) -> list[Round]:
        return list(self.all_rounds.order_by("-total_rounds")[:LISTED])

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
        series = [
            Series(_("Actual"), [paid - staked for _count, staked, paid, _expected in rows]),
            Series(_("Expected"), [row[3] / EXPECTATION_SCALE for row in rows], "expected"),
        ]
        return Chart(
            _("Your profit"),
            _("Rounds"),
            _("Profit"),
            [row[0] for row in rows],
            series,
            whole_units,
        )
