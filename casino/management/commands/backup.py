import sqlite3
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from casino.sqlite import copies
from games.table.commands import refusal


class Command(BaseCommand):
    help = "Copy the SQLite database while it is in use, with the chains in the copy retired."
    # Django's checks may open the database, which would create an empty one.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write the copy; it must not exist")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise refusal("This copies SQLite. Use pg_dump, and retire_chains after a restore.")
        source = Path(connection.settings_dict["NAME"])
        if not source.is_file():
            raise refusal(f"There is no database at {source}.")
        if file.exists():
            raise refusal(f"{file} already exists. Give the name of a new file.")
        try:
            # The file appears only when it is finished, so no copy with live chains is ever left.
            with tempfile.TemporaryDirectory(dir=file.resolve().parent) as folder:
                copy = Path(folder, source.name)
                copies.copy_live(source, copy)
                copies.run_on_copy(copy, "retire_chains")
                copy.replace(file)
        except copies.CopyError as error:
            raise refusal(f"No backup was written. {error}") from error
        except (OSError, sqlite3.Error) as error:
            raise refusal(f"No backup was written: {error}.") from error
        self.stdout.write(f"Wrote {file}")
