from django.utils.translation import gettext_lazy as _

from games.table import apps


class KenoConfig(apps.GameConfig):
    default = True
    name = "games.keno"
    verbose_name = _("Keno")
    receipt_keys = ("stake", "level", "picks", "balls", "multiplier", "payout")
    bet_function = "games.keno.odds.bets.bet_in"
