"""The two reads that every bet makes, in SQL: the ORM took longer to compile them than to run."""

from copy import copy

from django.db import connection

from games.table.models import Chain, Player

PLAYER_WITH_TOKEN = """
    SELECT player.* FROM table_player player
    JOIN table_token token ON token.player_id = player.id
    WHERE token.digest = %s
"""
# Locking this join locks the player too, so two games cannot both spend the last of a balance.
CHAIN_WITH_BALANCE = """
    SELECT chain.*, player.balance FROM table_chain chain
    JOIN table_player player ON player.id = chain.player_id
    WHERE chain.player_id = %s AND chain.game = %s AND chain.is_active AND NOT player.is_leaving
"""


def player_with_token(digest: str) -> Player | None:
    return next(iter(Player.objects.raw(PLAYER_WITH_TOKEN, [digest])), None)


def lock_chain(player: Player, game: str) -> Chain | None:
    """Lock the player's active chain and wallet. `chain.player` has the balance as locked."""
    # SQLite has no row locks, and there the transaction already keeps other writers out.
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    for chain in Chain.objects.raw(CHAIN_WITH_BALANCE + lock, [player.pk, game]):
        # A copy, so that a bet which is rolled back leaves the request's player as it was.
        chain.player = copy(player)
        chain.player.balance = chain.balance  # type: ignore[attr-defined]
        return chain
    return None
