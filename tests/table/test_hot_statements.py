"""The statements that go round the ORM must read and write just what it would."""

import pytest
from django.db import DatabaseError, connection

from games.table import hot_reads, hot_writes
from games.table.models import LedgerEntry, Player, Round


def values_of(row):
    names = [field.attname for field in row._meta.concrete_fields]
    return {name: repr(getattr(row, name)) for name in names}


def stored(row):
    return type(row).objects.get(pk=row.pk)


def test_a_player_is_read_as_the_orm_reads_them(guest):
    player = hot_reads.player_with_token(guest.player.tokens.get().digest)
    assert player.get_deferred_fields() == {"created_at"}
    assert values_of(player) == values_of(guest.player)


def test_a_chain_is_read_as_the_orm_reads_it(guest):
    guest.keno()
    chain = hot_reads.lock_chain(guest.player, "keno")
    assert chain.get_deferred_fields() == {"created_at"}
    assert values_of(chain) == values_of(guest.chain("keno"))
    assert values_of(chain.player) == values_of(guest.player)


@pytest.mark.parametrize("can_return_ids", [True, False])
def test_new_rows_are_read_back_whole(guest, monkeypatch, can_return_ids):
    if not can_return_ids:
        monkeypatch.setattr(type(connection.features), "can_return_rows_from_bulk_insert", False)
    played = Round(player=guest.player, chain=guest.chain("hilo"), game="hilo", status="open")
    played.number, played.stake, played.salt, played.state = 1, 5, "%s'ñ", {"cards": ["Ah"]}
    entries = [LedgerEntry(player=guest.player, kind="grant", amount=n) for n in (2**40, -1)]
    hot_writes.insert(played)
    hot_writes.insert(*entries)
    for row in (played, *entries):
        assert values_of(stored(row)) == values_of(row)


def test_an_update_changes_only_the_named_fields_of_one_row(guest, stranger):
    chain, other = guest.chain("keno"), stranger.chain("keno")
    chain.settled, chain.has_open_round, chain.total_rounds = 3, True, 9
    hot_writes.update(chain, "settled", "has_open_round")
    chain.total_rounds = 0
    assert values_of(stored(chain)) == values_of(chain)
    assert values_of(stored(other)) == values_of(other)


def test_an_update_of_a_missing_row_is_an_error(db):
    with pytest.raises(DatabaseError, match="no player 0"):
        hot_writes.update(Player(pk=0, balance=5), "balance")
