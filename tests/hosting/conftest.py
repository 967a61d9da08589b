"""Real servers on a database of their own, of the kind that the suite is running on."""

import os
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from tests.processes import manage
from tests.servers import Server, prepared

URL = os.environ.get("GLASSHOUSE_DATABASE_URL")
only_sqlite = pytest.mark.skipif(bool(URL), reason="this is about the SQLite file")


def eventually(condition):
    """For what a server does in its own time. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Site:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.settings = folder, stack, {}
        if URL:
            self.name = f"glasshouse_test_{uuid4().hex}"
            self.settings["DATABASE_URL"] = urlsplit(URL)._replace(path=f"/{self.name}").geturl()
            self.administer(f"CREATE DATABASE {self.name}")
            stack.callback(self.lose_database)

    def administer(self, statement):
        with psycopg.connect(URL, autocommit=True) as connection:
            connection.execute(statement)

    def connect(self):
        if URL:
            return closing(psycopg.connect(self.settings["DATABASE_URL"]))
        return closing(sqlite3.connect(self.folder / "glasshouse.sqlite3"))

    @contextmanager
    def locked(self):
        """Hold the database against writers, as another program might."""
        tables = "LOCK table_player, table_chain, table_ratecount IN EXCLUSIVE MODE"
        with self.connect() as connection:
            connection.execute(tables if URL else "BEGIN IMMEDIATE")
            yield

    def lose_database(self):
        if URL:
            self.administer(f"DROP DATABASE IF EXISTS {self.name} WITH (FORCE)")
        for path in self.folder.glob("glasshouse.sqlite3*"):
            path.unlink()

    def start(self, **settings):
        return self.stack.enter_context(Server(prepared(self.folder), **self.settings, **settings))

    def manage(self, *arguments, **options):
        return manage(*arguments, data_dir=self.folder, **self.settings, **options)

    def expect_clean_audit(self):
        done = self.manage("audit")
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        yield Site(tmp_path / "data", stack)
