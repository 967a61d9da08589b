"""Django's SQLite backend, with three things that none of its options can give.

- Writers take turns. SQLite has a waiting writer sleep and try again, so an unlucky one keeps
  losing. With sixteen players on two busy cores the slowest bet took 2.5 to 4 seconds that way,
  and at `LOCK_SECONDS` it would have failed. With the queue it took 0.9.
- Only its owner can read the file, which holds links that have not been revealed.
- A connection notices when its file has been deleted, and stops taking bets.
"""

import threading
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from casino.environment import LOCK_SECONDS

# This process's threads queue here, and each starts when the last has finished.
WRITERS_TURN = threading.Lock()


def identity_of(path: str) -> int | None:
    try:
        return Path(path).stat().st_ino
    except OSError:
        return None


def create_privately(path: Path) -> None:
    """SQLite gives its log the same permissions as this file."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)


class DatabaseWrapper(base.DatabaseWrapper):
    opened_file: int | None = None
    has_turn = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        # Made here and not in the settings, so that a command with no database creates nothing.
        create_privately(Path(conn_params["database"]))
        connection: Connection = super().get_new_connection(conn_params)
        self.opened_file = identity_of(conn_params["database"])
        return connection

    def is_usable(self) -> bool:
        """A connection to a deleted file would go on taking bets that nobody could ever read."""
        return identity_of(self.settings_dict["NAME"]) == self.opened_file

    def set_autocommit(
        self, autocommit: bool, force_begin_transaction_with_broken_autocommit: bool = False
    ) -> None:
        """`atomic` turns autocommit off to begin a transaction, and on again once it has ended."""
        if not autocommit and not self.has_turn:
            self.ensure_connection()
            self.has_turn = WRITERS_TURN.acquire(timeout=LOCK_SECONDS)
            if not self.has_turn:
                raise OperationalError("database is locked")
        try:
            super().set_autocommit(autocommit, force_begin_transaction_with_broken_autocommit)
        finally:
            if not (self.connection and self.connection.in_transaction):
                self.end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.end_turn()

    def end_turn(self) -> None:
        if self.has_turn:
            self.has_turn = False
            WRITERS_TURN.release()
