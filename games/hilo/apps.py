from django.utils.translation import gettext_lazy as _

from games.table import apps


class HiloConfig(apps.GameConfig):
    default = True
    name = "games.hilo"
    verbose_name = _("Hi-Lo")
    receipt_keys = ("stake", "rtp", "moves", "cards", "multiplier", "payout")
    void_function = "games.hilo.play.void"
    bet_function = "games.hilo.odds.bets.bet_in"
    has_plans = True
