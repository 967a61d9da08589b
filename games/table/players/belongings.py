"""What a player has stored, and so stands to lose."""

from django.apps import apps
from django.db import OperationalError
from django.db.models import ForeignObjectRel

from games.table.apps import PlayersConfig
from games.table.models import Chain, LedgerEntry, Player, Token

# Merely opening a board makes these.
GIVEN_TO_ALL = (Token, LedgerEntry, Chain)
ROUNDS_WORTH_A_CODE = 25


def kept_work() -> list[str]:
    configs = (each for each in apps.get_app_configs() if isinstance(each, PlayersConfig))
    return [name for config in configs for name in config.kept_work]


def has_any(player: Player) -> bool:
    """It asks every model that points at a player, so that no new one can be overlooked."""
    return any(
        relation.field.model._default_manager.filter(**{relation.field.name: player}).exists()
        for relation in Player._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel) and relation.field.model not in GIVEN_TO_ALL
    )


def has_code(player: Player) -> bool:
    """Confirmed or not."""
    return bool(player.recovery_digest) or player.tokens.exclude(offered_digest="").exists()


def would_be_lost(player: Player | None) -> bool:
    """Whether the browser's cookie may be the only key to something worth keeping."""
    return player is not None and not player.recovery_digest and has_any(player)


def is_worth_a_code(player: Player) -> bool:
    has_work = any(getattr(player, name).exists() for name in kept_work())
    return has_work or player.rounds.all()[ROUNDS_WORTH_A_CODE - 1 :].exists()


def claim_code_reminder(player: Player) -> bool:
    """Whether to suggest a recovery code now. It is true at most once in a wallet's life."""
    if player.was_reminded or has_code(player) or not is_worth_a_code(player):
        return False
    unreminded = Player.objects.filter(pk=player.pk, was_reminded=False)
    try:
        return bool(unreminded.update(was_reminded=True))
    except OperationalError:
        # A full disk or a locked database must not take down a page that otherwise only reads.
        return False
