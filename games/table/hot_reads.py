"""The two reads that every bet makes, in SQL: the ORM took longer to compile them than to run.

They select only numbers, text and flags, which both databases' drivers return ready to use.
Any other field is deferred, as by `QuerySet.only`.
"""

from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

from games.table.models import Chain, Player

Loaded = TypeVar("Loaded", bound=Model)

PLAYER_WITH_TOKEN = """
    SELECT player.id, balance, recovery_digest, is_leaving
    FROM table_player player JOIN table_token token ON token.player_id = player.id
    WHERE token.digest = %s
"""
# Locking this join locks the player too, so two games cannot both spend the last of a balance.
CHAIN_WITH_BALANCE = """
    SELECT chain.id, player_id, game, seed, anchor, head, settled, has_open_round, is_active,
        total_rounds, total_staked, total_paid, total_expected, balance
    FROM table_chain chain JOIN table_player player ON player.id = chain.player_id
    WHERE player_id = %s AND game = %s AND is_active AND NOT is_leaving
"""


def player_with_token(digest: str) -> Player | None:
    row = first_row(PLAYER_WITH_TOKEN, [digest])
    return loaded(Player, row) if row else None


def lock_chain(player: Player, game: str) -> Chain | None:
    """Lock the player's active chain and wallet. `chain.player` has the balance as locked."""
    # SQLite has no row locks, and there the transaction already keeps other writers out.
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    row = first_row(CHAIN_WITH_BALANCE + lock, [player.pk, game])
    if not row:
        return None
    chain = loaded(Chain, row)
    # Not the request's player, which a bet that is rolled back must leave as it was.
    chain.player = loaded(Player, {"id": player.pk, "balance": row["balance"]})
    return chain


def first_row(statement: str, values: list[Any]) -> dict[str, Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        names = [column[0] for column in cursor.description]
        return dict(zip(names, cursor.fetchone() or (), strict=False))


def loaded(model: type[Loaded], row: dict[str, Any]) -> Loaded:
    names = [field.attname for field in model._meta.concrete_fields if field.attname in row]
    return model.from_db(DEFAULT_DB_ALIAS, names, [row[name] for name in names])
