import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from casino import environment
from tests.hosting.conftest import URL
from tests.processes import ROOT
from tests.servers import Player, Server, Visitor

SCRIPT = "site/site.js"
PACKED = {"Accept-Encoding": "gzip"}


def test_all_who_ask_for_a_new_secret_key_at_once_get_the_same(tmp_path):
    gate = Barrier(8)

    def ask(folder):
        gate.wait(timeout=30)
        return environment.stored_secret_key(folder)

    with ThreadPoolExecutor(8) as pool:
        counts = [len(set(pool.map(ask, [tmp_path / str(n)] * 8))) for n in range(10)]
    assert counts == [1] * 10


def test_servers_can_start_together_on_a_new_database(site):
    def start(number):
        # On PostgreSQL they need have no folder in common.
        folder = site.folder / str(number) if URL else site.folder
        return site.stack.enter_context(Server(folder, **site.settings))

    with ThreadPoolExecutor(4) as pool:
        servers = list(pool.map(start, range(4)))
    for server in servers:
        assert Player(server).keno().status == 303
        script = Visitor(server, headers=PACKED).get_static(SCRIPT)
        assert script.body != script.text.encode() == (ROOT / "static" / SCRIPT).read_bytes()
        assert script.headers["X-Content-Type-Options"] == "nosniff"
        assert "immutable" in script.headers["Cache-Control"]
        assert server.logged() == ""


@pytest.mark.slow
def test_each_release_serves_its_own_scripts_whatever_their_dates(tmp_path):
    for name in ("casino", "games", "static", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    program = (sys.executable, shutil.copy(ROOT / "manage.py", tmp_path))
    script, added = tmp_path / "static" / SCRIPT, tmp_path / "static/added.js"
    script.write_text("// newer\n" * 100)
    added.touch()
    with Server(tmp_path / "data", program=program) as newer:
        script.write_text("// older\n" * 100)
        os.utime(script, (10**9, 10**9))
        added.unlink()
        with Server(tmp_path / "data", program=program) as older:
            for headers in ({}, PACKED):
                assert "older" in Visitor(older, headers=headers).get_static(SCRIPT).text
                assert "newer" in Visitor(newer, headers=headers).get_static(SCRIPT).text
            assert Visitor(older).get_static("added.js").status == 404


def test_a_start_finishes_a_deletion_that_was_cut_short(site):
    Player(site.start()).keno()
    with site.connect() as database:
        database.execute("UPDATE table_player SET is_leaving = true")
        database.commit()
    site.start()
    with site.connect() as database:
        assert database.execute("SELECT count(*) FROM table_round").fetchone() == (0,)
