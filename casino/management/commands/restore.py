"""Puts a backup in the live database's place.

All the work is done on a copy, and one rename then makes it live. So a kill leaves the old database
or the finished new one, and never a restored one whose chains can still deal.
"""

import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from filelock import Timeout

from casino import environment
from casino.sqlite import copies
from casino.sqlite.copies import CopyError
from games.table.commands import refusal
from games.table.players import accounts

IN_USE = "A server or another program is using the database. Stop it first."
NOT_OURS = "The file is not a Glasshouse database."


def migrations_in(copy: Path) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(copy)) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise CopyError("The file is damaged.")
        if not database.execute("PRAGMA table_info(django_migrations)").fetchall():
            raise CopyError(NOT_OURS)
        return set(database.execute("SELECT app, name FROM django_migrations"))


def check_backup(copy: Path) -> None:
    try:
        applied = migrations_in(copy)
    except sqlite3.DatabaseError as error:
        raise CopyError(f"The file is damaged, or is no backup: {error}.") from error
    if ("table", "0001_initial") not in applied:
        raise CopyError(NOT_OURS)
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise CopyError("The file is from a later release of Glasshouse. Upgrade first.")


def prepare(backup: Path, copy: Path) -> None:
    copies.copy_files(backup, copy)
    check_backup(copy)
    copies.run_on_copy(copy, "migrate")
    copies.run_on_copy(copy, "retire_chains")
    copies.fold_in_log(copy)


def keep_aside(live: Path, scratch: Path) -> Path:
    """Copy the live database into a folder of its own, which appears only once it is whole."""
    try:
        copies.fold_in_log(live)
    except sqlite3.DatabaseError as error:
        # Any other error is damage, which may be the very reason for the restore.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CopyError(IN_USE) from error
    draft = Path(tempfile.mkdtemp(dir=scratch, prefix=f"replaced-{timezone.now():%Y-%m-%d-%H%M}-"))
    copies.copy_files(live, draft / live.name)
    return draft.rename(live.with_name(draft.name)) / live.name


def put_in_place(copy: Path, live: Path) -> None:
    # A log that a damaged or deleted database left behind would be played into the new one.
    for ending in (*copies.LOG_ENDINGS, "-shm"):
        Path(f"{live}{ending}").unlink(missing_ok=True)
    copy.replace(live)


class Command(BaseCommand):
    help = "Replace the SQLite database with a backup, and keep the old one aside."
    # Django's checks may open the database, which may be missing or damaged.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the backup, which is left as it is")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise refusal("This restores SQLite. Use pg_restore, then migrate and retire_chains.")
        if not file.is_file():
            raise refusal(f"Nothing was restored. There is no file at {file}.")
        try:
            with environment.database_lock(settings.DATA_DIR).write_lock(blocking=False):
                self.replace(Path(connection.settings_dict["NAME"]), file)
        except Timeout as error:
            raise refusal(f"Nothing was restored. {IN_USE}") from error
        except CopyError as error:
            raise refusal(f"Nothing was restored. {error}") from error
        except (OSError, sqlite3.Error) as error:
            raise refusal(f"Nothing was restored: {error}.") from error
        self.stdout.write(f"Restored {file}, with its chains retired.")
        accounts.finish_deletions()
        call_command("audit", stdout=self.stdout)

    def replace(self, live: Path, backup: Path) -> None:
        with tempfile.TemporaryDirectory(dir=live.parent, prefix="restoring-") as scratch:
            copy = Path(scratch, live.name)
            prepare(backup, copy)
            if live.exists():
                self.stdout.write(f"The old database is kept as {keep_aside(live, Path(scratch))}")
            put_in_place(copy, live)
