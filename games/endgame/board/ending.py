"""How a game went: its result, split into the seat, the player's decisions and luck."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.bubble.study.progress import Answered, Tally
from games.endgame.models import Endgame, SettledHand
from games.table.charts import Chart, Series
from games.table.formatting import whole_units


@dataclass(frozen=True)
class Ending:
    """Every amount is in cents, and `worth` − `cost` + `luck` is `result`."""

    endgame: Endgame
    hands: Sequence[SettledHand]

    @property
    def result(self) -> int:
        return self.endgame.contest.hero_value

    @property
    def worth(self) -> int:
        return self.endgame.first_value

    @property
    def cost(self) -> int:
        return sum(hand.cost for hand in self.hands)

    @property
    def luck(self) -> int:
        return self.result - self.worth + self.cost

    @property
    def tally(self) -> Tally:
        return Tally("", [Answered.of(hand.counted) for hand in self.hands if hand.counted])

    @property
    def chart(self) -> Chart:
        values = [self.worth, *(hand.value for hand in self.hands)]
        return Chart(
            _("What your seat was worth"),
            _("Hands played"),
            _("Dollars"),
            range(len(values)),
            [Series(_("Value"), values)],
            whole_units,
        )
