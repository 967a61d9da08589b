"""Real servers on a database of their own, of the kind that the suite is running on."""

import os
import secrets
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.processes import manage
from tests.servers import Server

URL = os.environ.get("GLASSHOUSE_DATABASE_URL")
only_sqlite = pytest.mark.skipif(bool(URL), reason="this is about the SQLite file")


class Site:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.settings = folder, stack, {}
        if URL:
            self.name = f"glasshouse_test_{secrets.token_hex(4)}"
            self.settings["DATABASE_URL"] = urlsplit(URL)._replace(path=f"/{self.name}").geturl()
            self.administer(f"CREATE DATABASE {self.name}")
            stack.callback(self.lose_database)

    def administer(self, statement):
        with psycopg.connect(URL, autocommit=True) as connection:
            connection.execute(statement)

    def lose_database(self):
        if URL:
            self.administer(f"DROP DATABASE IF EXISTS {self.name} WITH (FORCE)")
        for path in self.folder.glob("glasshouse.sqlite3*"):
            path.unlink()

    def start(self, **settings):
        return self.stack.enter_context(Server(self.folder, **self.settings, **settings))

    def manage(self, *arguments, **options):
        return manage(*arguments, data_dir=self.folder, **self.settings, **options)

    def expect_clean_audit(self):
        done = self.manage("audit")
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        yield Site(tmp_path / "data", stack)
