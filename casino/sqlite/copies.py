"""Working on a copy of the database, for `backup` and `restore`."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.conf import settings

# SQLite keeps its latest commits in a log beside the file, under one of these endings.
LOG_ENDINGS = ("-wal", "-journal")


class CopyError(Exception):
    """Its message is a whole sentence."""


def run_on_copy(copy: Path, command: str) -> None:
    """In a process whose only database is the copy, so that nothing can reach the live one."""
    environment = {
        **os.environ,
        "GLASSHOUSE_DATA_DIR": str(copy.parent),
        "DJANGO_SETTINGS_MODULE": "casino.settings",
    }
    done = subprocess.run(
        [sys.executable, "-m", "casino", command],
        env=environment,
        cwd=settings.PACKAGE_DIR.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise CopyError(f"'{command}' failed on the copy: {cause}")


def copy_live(source: Path, copy: Path) -> None:
    """One moment's state of a database that may be in use."""
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as target:
        live.backup(target)


def copy_files(source: Path, copy: Path) -> None:
    """A database that is not in use, byte for byte with its log, even if it is damaged."""
    for ending in ("", *LOG_ENDINGS):
        original, target = Path(f"{source}{ending}"), Path(f"{copy}{ending}")
        if original.exists():
            target.touch(mode=0o600)
            with original.open("rb") as reader, target.open("wb") as writer:
                shutil.copyfileobj(reader, writer)
                writer.flush()
                os.fsync(writer.fileno())


def fold_in_log(database: Path) -> None:
    """Leave the whole database in its one file. SQLite refuses if another program has it open."""
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
