from typing import TYPE_CHECKING, cast

from django.apps import AppConfig, apps

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class TableConfig(AppConfig):
    name = "games.table"
    default = True


class PlayersConfig(AppConfig):
    """An app that stores something for a player."""

    default = False
    # The player's relations, other than rounds, whose rows they would be sorry to lose.
    kept_work: tuple[str, ...] = ()


class GameConfig(PlayersConfig):
    """What the table needs to know of a game. Its label is the game's name in a receipt."""

    default = False
    verbose_name: "StrOrPromise"
    receipt_keys: tuple[str, ...]
    # The name of the route that the home page sends a newcomer to.
    entrance = "board"
    has_stakes = True
    has_sounds = True
    # The dotted path of a function that settles a round left open when its chain was retired.
    void_function = ""
    # Needed with stakes: the dotted path of a function from a settled round to its `BetOdds`.
    bet_function = ""
    # Whether the player chooses when a round stops, so that a lost round's bet has to be inferred.
    has_plans = False


def installed_games() -> list[GameConfig]:
    return [config for config in apps.get_app_configs() if isinstance(config, GameConfig)]


def game_named(label: str) -> GameConfig:
    return cast(GameConfig, apps.get_app_config(label))
