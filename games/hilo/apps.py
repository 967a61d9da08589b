from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.table import apps

if TYPE_CHECKING:
    from games.table.dealing import Deal


class HiloConfig(apps.GameConfig):
    default = True
    name = "games.hilo"
    verbose_name = _("Hi-Lo")
    receipt_keys = ("stake", "rtp", "moves", "cards", "multiplier", "payout")

    def void(self, deal: "Deal") -> None:
        from games.hilo import play  # Models cannot be imported until every app has loaded.

        play.void(deal)
