from typing import TYPE_CHECKING, cast

from django.apps import AppConfig, apps

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

    from games.table.dealing import Deal
    from games.table.models import Player


class TableConfig(AppConfig):
    name = "games.table"
    default = True


class GameConfig(AppConfig):
    """What the table needs to know of a game. Its label is the game's name in a receipt."""

    default = False
    verbose_name: "_StrOrPromise"
    receipt_keys: tuple[str, ...]
    has_stakes = True

    def keeps_work_of(self, player: "Player") -> bool:
        """Whether the player has anything here, other than rounds, that they would miss."""
        return False

    def void(self, deal: "Deal") -> None:
        """Settle a round that was open when its chain was retired."""
        raise NotImplementedError(f"{self.label} never leaves a round open.")


def installed_games() -> list[GameConfig]:
    return [config for config in apps.get_app_configs() if isinstance(config, GameConfig)]


def game_named(label: str) -> GameConfig:
    return cast(GameConfig, apps.get_app_config(label))
