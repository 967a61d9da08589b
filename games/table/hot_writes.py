"""The writes that every bet makes, with each statement's SQL built once and not on every save.

Columns and values come from the models' fields. Like `bulk_create`, these send no signals.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

Fields = Sequence["Field[Any, Any]"]


def insert(*rows: Model) -> None:
    """Store new rows of one model, and give each its id."""
    database = connections[DEFAULT_DB_ALIAS]
    if not database.features.can_return_rows_from_bulk_insert:
        for row in rows:
            row.save()
        return
    statement, fields = insert_statement(type(rows[0]), len(rows))
    values = [stored_value(row, field, database) for row in rows for field in fields]
    with database.cursor() as cursor:
        cursor.execute(statement, values)
        for row, (new_id,) in zip(rows, cursor.fetchall(), strict=True):
            row.pk, row._state.adding, row._state.db = new_id, False, database.alias


def update(row: Model, *names: str) -> None:
    """Store the named fields of a row that this transaction has locked."""
    database = connections[DEFAULT_DB_ALIAS]
    statement, fields = update_statement(type(row), names)
    values = [stored_value(row, field, database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(statement, [*values, row.pk])
        if cursor.rowcount != 1:
            raise DatabaseError(f"There is no {row} to update.")


def stored_value(row: Model, field: "Field[Any, Any]", database: BaseDatabaseWrapper) -> Any:
    value = field.pre_save(row, row._state.adding)
    # Most are whole numbers, which need no adapting.
    return value if type(value) is int else field.get_db_prep_save(value, database)


@cache
def insert_statement(model: type[Model], count: int) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(quoted(field.column) for field in fields)
    blanks = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * count)
    table = quoted(model._meta.db_table)
    return f"INSERT INTO {table} ({columns}) VALUES {blanks} RETURNING id", fields


@cache
def update_statement(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    by_name = {field.name: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    changes = ", ".join(f"{quoted(field.column)} = %s" for field in fields)
    return f"UPDATE {quoted(model._meta.db_table)} SET {changes} WHERE id = %s", fields


def quoted(name: str | None) -> str:
    return connection.ops.quote_name(str(name))
