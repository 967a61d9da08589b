from django.utils.translation import gettext_lazy as _

from games.table import apps


class EndgameConfig(apps.GameConfig):
    default = True
    name = "games.endgame"
    verbose_name = _("Endgame")
    receipt_keys = (
        *("table", "hand_number", "players", "spot", "hero", "plan"),
        *("cards", "board", "all_in", "answer", "stacks"),
    )
    has_stakes = False
    void_function = "games.endgame.play.void"
