"""Taking a wallet to another browser, and deleting it."""

import re
import secrets

from django.db import transaction

from games.table.apps import installed_games
from games.table.models import Player
from games.table.players.guests import digest

# Crockford's alphabet leaves out the letters that pass for digits. Twenty of these are 100 bits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 20


def code_digest(typed: str) -> str:
    """The code is random and long, so a plain hash is as good as a slow one."""
    return digest(re.sub(r"[\W_]", "", typed).upper().translate(LOOK_ALIKES))


def new_recovery_code(player: Player) -> str:
    """Any earlier code stops working."""
    letters = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    Player.objects.filter(pk=player.pk).update(recovery_digest=code_digest(letters))
    return "-".join(re.findall("....", letters))


def code_version(player: Player) -> str:
    """Changes with each new code, and tells nothing about it."""
    return digest(player.recovery_digest)[:16]


def would_be_lost(player: Player | None) -> bool:
    """Whether the browser's cookie is the only key to something worth keeping."""
    if player is None or player.recovery_digest:
        return False
    relations = ["rounds", *(name for game in installed_games() for name in game.kept_work)]
    return any(getattr(player, name).exists() for name in relations)


def owner_of(code: str) -> Player | None:
    return Player.objects.filter(recovery_digest=code_digest(code)).first()


def erase(player: Player) -> None:
    """Lock the player out, then delete a chain at a time, so that nobody's bet has to wait."""
    with transaction.atomic():
        Player.objects.filter(pk=player.pk).update(is_leaving=True, recovery_digest="")
        player.tokens.all().delete()
    for chain in player.chains.all():
        chain.delete()
    # Under the lock, so that a request which was already on its way can add no row meanwhile.
    with transaction.atomic():
        Player.objects.select_for_update().filter(pk=player.pk).first()
        player.delete()
