from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.table import apps

if TYPE_CHECKING:
    from games.table.dealing import Deal
    from games.table.models import Player


class BubbleConfig(apps.GameConfig):
    default = True
    name = "games.bubble"
    verbose_name = _("Bubble")
    receipt_keys = ("draws", "spot", "answer")
    has_stakes = False

    def keeps_work_of(self, player: "Player") -> bool:
        return player.tournaments.exists()

    def void(self, deal: "Deal") -> None:
        from games.bubble import play  # Models cannot be imported until every app has loaded.

        play.void(deal)
