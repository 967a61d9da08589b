import os
import sqlite3
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from games.table.commands import refusal


def copy_database(source: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as target:
        live.backup(target)


def retire_chains_in(folder: Path) -> None:
    """In a process whose only database is the copy, so that nothing can reach the live one."""
    environment = {
        **os.environ,
        "GLASSHOUSE_DATA_DIR": str(folder),
        "DJANGO_SETTINGS_MODULE": "casino.settings",
    }
    command = [sys.executable, "-m", "casino", "retire_chains"]
    done = subprocess.run(
        command,
        env=environment,
        cwd=settings.PACKAGE_DIR.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise refusal(f"No backup was written. {done.stderr.strip()}")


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
                copy_database(source, Path(folder, source.name))
                retire_chains_in(Path(folder))
                Path(folder, source.name).replace(file)
        except (OSError, sqlite3.Error) as error:
            raise refusal(f"No backup was written: {error}.") from error
        self.stdout.write(f"Wrote {file}")
