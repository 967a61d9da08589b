import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.hosting.conftest import only_sqlite
from tests.processes import ROOT, environment
from tests.servers import Player
from tests.support import DATA

pytestmark = only_sqlite
NAME = "glasshouse.sqlite3"
# Ends the process, with no clearing up, just before it does this to a file of this name.
KILLED = """
import os, sys
from casino.cli import manage
event, name, file = sys.argv[1:]
sys.addaudithook(
    lambda now, details: now == event
    and str(details[now == "os.rename"]).startswith(os.environ["GLASSHOUSE_DATA_DIR"] + "/" + name)
    and os._exit(9)
)
manage(["glasshouse", "restore", file])
"""


def query(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def rounds_in(file):
    return query(file, "SELECT count(*) FROM table_round")[0][0]


@pytest.fixture
def old_backup(tmp_path):
    """A plain copy from the first release: it needs migrating, and its chains are live."""
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript((DATA / "first-release.sql").read_text(encoding="utf-8"))
    return tmp_path / "old"


@pytest.fixture
def live(site):
    """A database whose one round is only in the log that a killed server left."""
    player = Player(site.start())
    player.keno()
    player.server.kill()
    return site.folder / NAME


def test_a_file_that_will_not_do_is_refused_and_changes_nothing(site, live, old_backup, tmp_path):
    (tmp_path / "text").write_text("not a database" * 100)
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(old_backup.read_bytes()[:-20_000])
    query(old_backup, "UPDATE django_migrations SET name = '9999' WHERE app = 'bubble'")
    reasons = {
        "missing": "no file at",
        "text": "is no backup",
        "empty": "not a Glasshouse database",
        "cut": "damaged",
        "old": "later release",
    }
    before = set(site.folder.iterdir())
    for name, reason in reasons.items():
        done = site.manage("restore", tmp_path / name)
        assert (done.returncode, reason in done.stderr) == (2, True), done.stderr
    assert set(site.folder.iterdir()) == before
    assert rounds_in(live) == 1


def test_it_refuses_while_a_server_or_another_program_has_the_database(site, old_backup):
    server = site.start()
    assert "Stop it first" in site.manage("restore", old_backup).stderr
    server.kill()
    with site.connect() as other_program:
        other_program.execute("SELECT * FROM table_round").fetchall()
        assert "Stop it first" in site.manage("restore", old_backup).stderr
    assert rounds_in(site.folder / NAME) == 0


def test_a_kill_loses_neither_copy_and_a_second_try_finishes(site, live, old_backup):
    original = old_backup.read_bytes()
    for point in [("os.rename", "replaced-"), ("os.remove", NAME), ("os.rename", NAME)]:
        command = [sys.executable, "-c", KILLED, *point, old_backup]
        killed = subprocess.run(command, env=environment(site.folder), cwd=ROOT, check=False)
        assert (killed.returncode, rounds_in(live)) == (9, 1)
    done = site.manage("restore", old_backup)
    assert (done.returncode, "Faults: 0" in done.stdout) == (0, True), done.stderr
    assert old_backup.read_bytes() == original
    assert rounds_in(live) == rounds_in(old_backup)
    assert query(live, "SELECT * FROM table_chain WHERE is_active OR has_open_round") == []
    kept = list(site.folder.glob(f"replaced-*/{NAME}"))
    assert {rounds_in(file) for file in kept} == {1}
    assert {file.stat().st_mode & 0o077 for file in [live, *kept]} == {0}


def test_a_copy_comes_back_with_its_log_over_a_damaged_database(site, live, tmp_path):
    copy = shutil.copytree(site.folder, tmp_path / "copy", ignore=lambda *_: ["static"]) / NAME
    site.lose_database()
    live.write_bytes(b"damaged" * 1000)
    done = site.manage("restore", copy)
    assert done.returncode == 0, done.stderr
    assert rounds_in(live) == 1
    (kept,) = site.folder.glob(f"replaced-*/{NAME}")
    assert kept.read_bytes() == b"damaged" * 1000


def test_a_fault_in_the_backup_is_reported(site, old_backup):
    query(old_backup, "UPDATE table_player SET balance = balance + 1")
    done = site.manage("restore", old_backup)
    assert (done.returncode, "the ledger adds up to" in done.stdout) == (1, True)


def test_a_deletion_that_the_backup_caught_halfway_is_finished(site, live, tmp_path):
    query(live, "UPDATE table_player SET is_leaving = true")
    assert site.manage("restore", shutil.copy(live, tmp_path)).returncode == 0
    assert query(live, "SELECT * FROM table_player") == []
