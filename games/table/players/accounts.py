"""Taking a wallet to another browser, shutting other browsers out of it, and deleting it.

The server cannot know that a reply was seen. So a new recovery code is only offered, and works
beside the old one until the player confirms it or uses it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from games.table.errors import StaleError
from games.table.models import DeletedToken, Player, Token
from games.table.players.belongings import kept_work
from games.table.players.cookies import digest

# Crockford's alphabet leaves out the letters that pass for digits. Twenty of these are 100 bits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 20
ERASED_AT_ONCE = 50


def code_digest(typed: str) -> str:
    """The code is random and long, so a plain hash is as good as a slow one."""
    return digest(re.sub(r"[\W_]", "", typed).upper().translate(LOOK_ALIKES))


def next_code(player: Player, token: str) -> str:
    """Derived from the browser's token, so every click and tab gets one code and none is stored."""
    noise = salted_hmac("recovery code", player.recovery_digest, token, algorithm="sha256").digest()
    letters = "".join(ALPHABET[byte % len(ALPHABET)] for byte in noise[:CODE_LENGTH])
    return "-".join(re.findall("....", letters))


@contextmanager
def holding(player_id: int) -> Iterator[None]:
    """A transaction for changing what a player has stored, which no deletion can cut into.

    Every such change takes this one lock first, so no two can each hold what the other waits for.
    It raises `Player.DoesNotExist` once the player's deletion has begun.
    """
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player_id, is_leaving=False)
        yield


@contextmanager
def locked(player: Player, token: str) -> Iterator[Player]:
    """The player as they are now, unless this browser was shut out while its request waited."""
    with transaction.atomic():
        current = Player.objects.select_for_update().filter(pk=player.pk).first()
        if not current or not current.tokens.filter(pk=digest(token), is_signed_out=False).exists():
            raise StaleError
        yield current


def offer_code(player: Player, token: str) -> None:
    offered = code_digest(next_code(player, token))
    player.tokens.filter(pk=digest(token)).update(offered_digest=offered)


def offered_code(player: Player, token: str) -> str | None:
    """The code that this browser has asked for and has not yet confirmed."""
    code = next_code(player, token)
    return code if player.tokens.filter(offered_digest=code_digest(code)).exists() else None


def confirm_code(player: Player, code: str) -> bool:
    """Whether the code works. An offered one becomes the only one. The player is locked."""
    confirmed = code_digest(code)
    if player.tokens.filter(offered_digest=confirmed).exists():
        player.tokens.update(offered_digest="")
        player.recovery_digest = confirmed
        player.save(update_fields=["recovery_digest"])
    return player.recovery_digest == confirmed


def lock_owner_of(code: str) -> Player | None:
    wanted = code_digest(code)
    offers = Token.objects.filter(offered_digest=wanted).values("player")
    players = Player.objects.select_for_update()
    # Offers come first, so that a code is still found if it is confirmed between the two queries.
    return players.filter(pk__in=offers).first() or players.filter(recovery_digest=wanted).first()


def other_browsers(player: Player, token: str) -> QuerySet[Token]:
    return player.tokens.filter(is_signed_out=False).exclude(pk=digest(token))


def sign_out_others(player: Player, token: str) -> None:
    other_browsers(player, token).update(is_signed_out=True, offered_digest="")


def erase(player: Player) -> None:
    """Lock the player out, then delete a piece at a time, so that nobody's bet has to wait."""
    with transaction.atomic():
        Player.objects.filter(pk=player.pk).update(is_leaving=True, recovery_digest="")
        deleted = [DeletedToken(digest=each.pk, mark=player.mark) for each in player.tokens.all()]
        DeletedToken.objects.bulk_create(deleted, ignore_conflicts=True)
        player.tokens.all().delete()
    for chain in player.chains.all():
        chain.delete()
    for name in kept_work():
        rows = getattr(player, name)
        while batch := list(rows.values_list("pk", flat=True)[:ERASED_AT_ONCE]):
            rows.filter(pk__in=batch).delete()
    # Under the lock, so that a request which was already on its way can add no row meanwhile.
    with transaction.atomic():
        Player.objects.select_for_update().filter(pk=player.pk).first()
        player.delete()


def finish_deletions() -> None:
    """Complete every deletion that was cut short, as by a kill or a power cut."""
    for player in Player.objects.filter(is_leaving=True):
        erase(player)


def finish_erasing(number: int, mark: str) -> bool:
    """Whether that wallet was deleted. It completes a deletion, and never starts one."""
    player = Player.objects.filter(pk=number).first()
    if player is None or player.mark != mark:
        # It may only be in another database.
        return DeletedToken.objects.filter(mark=mark).exists()
    if player.is_leaving:
        erase(player)
    return player.is_leaving
