import os
import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from games.fair.chain import link_at
from tests.hosting.conftest import only_sqlite
from tests.processes import ROOT, environment
from tests.servers import Player
from tests.support import DATA


def follow_the_manual(site, heading, folder):
    """Run the first block of commands under a heading of the hosting page."""
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    steps = re.search(rf"# {heading}\n.*?```sh\n(.*?)```", manual, re.DOTALL)[1]
    command = f'glasshouse() {{ "{sys.executable}" "{ROOT / "manage.py"}" "$@"; }}\n'
    subprocess.run(
        ["sh", "-ec", command + steps], env=environment(site.folder), cwd=folder, check=True
    )


@only_sqlite
@pytest.mark.skipif(not shutil.which("sh"), reason="the manual's steps are for a shell")
def test_a_backup_restored_as_the_manual_says_never_deals_a_seen_link(site, tmp_path):
    player = Player(site.start())
    player.keno()
    player.hilo(stake="5")
    follow_the_manual(site, "Backing up", tmp_path)
    assert (tmp_path / "glasshouse-backup.sqlite3").stat().st_mode & 0o077 == 0
    assert player.move_on(player.get("/hilo/").text, "skip").status == 303
    seen = set()
    for _ in range(2):
        player.keno()
        seen |= {receipt["anchor"] for receipt in player.receipts() if receipt["game"] == "keno"}
        player.server.kill()
        follow_the_manual(site, "Restoring", tmp_path)
        player.server = site.start()
        kept, void = player.receipts()
        assert (kept["round"], void["void"], void["payout"]) == (1, True, "5.00")
        assert player.head("keno") not in seen | {kept["link"]}


@only_sqlite
def test_a_backup_never_overwrites_and_needs_a_database(site, tmp_path):
    assert "no database" in site.manage("backup", tmp_path / "copy").stderr
    site.manage("migrate")
    assert [site.manage("backup", tmp_path / "copy").returncode for _ in range(2)] == [0, 2]


def test_retire_chains_voids_open_rounds_and_keeps_the_totals(site):
    player = Player(site.start())
    player.hilo()
    player.keno()
    player.post("/bubble/deal/", head=player.head("bubble"), salt="s", format="lesson")
    stale = player.head("keno")
    assert site.manage("retire_chains").stdout == "Chains retired: 3.\n"
    assert [player.keno(stale).status, player.keno().status] == [409, 303]
    assert sorted(receipt.get("void", False) for receipt in player.receipts()) == [
        False,
        False,
        True,
        True,
    ]
    assert "<dd>2.00</dd>" in player.get("/keno/").text
    site.expect_clean_audit()


def test_proofs_of_a_rollback_that_race_with_bets_leave_no_old_chain(site):
    server = site.start()
    prover, players = Player(server), [Player(server) for _ in range(6)]
    for player in players:
        player.hilo()
    with site.connect() as database:
        copied = database.execute("SELECT anchor, seed FROM table_chain ORDER BY id").fetchall()
    proof = partial(prover.post, "/rollback/", hashes=link_at(copied[0][1], 1))
    bets = [partial(player.keno, player.head("keno")) for player in players]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda send: send(), [*bets[:3], proof, proof, *bets[3:]]))
    assert {reply.status for reply in replies} <= {200, 303, 409}
    with site.connect() as database:
        active = database.execute("SELECT anchor, seed FROM table_chain WHERE is_active").fetchall()
    assert not set(active) & set(copied)
    site.expect_clean_audit()


@only_sqlite
def test_a_database_of_the_first_release_migrates_audits_and_plays_on(site):
    site.folder.mkdir()
    with closing(sqlite3.connect(site.folder / "glasshouse.sqlite3")) as database:
        database.executescript((DATA / "first-release.sql").read_text(encoding="utf-8"))
    player = Player(site.start(), cookies={"glasshouse_player": "first-release"})
    site.expect_clean_audit()
    assert [receipt["game"] for receipt in player.receipts()] == ["keno", "keno", "hilo", "bubble"]
    assert 'name="step" value="1"' in (run := player.get("/hilo/").text)
    assert player.move_on(run, "skip").status == 303
    assert player.post("/bubble/answer/", head=player.head("bubble"), answer="fold").status == 303
    working = re.search(r'"(/bubble/why/\w+/)"', player.get("/bubble/").text)[1]
    assert "The reason, step by step" in player.get(working).text
    while 'id="grading"' in (listed := player.get("/bubble/hands/").text):
        assert player.post("/bubble/hands/grade/").status < 400
    graded = re.search(r'"(/bubble/hands/\w{32}/)[?"]', listed)[1]
    assert 'class="grade' in player.get(graded).text
    site.expect_clean_audit()


def test_the_secret_key_is_made_once_and_kept_private(site):
    site.start()
    key = site.folder / "secret-key"
    first = key.read_text()
    site.start()
    assert key.read_text() == first
    assert os.name != "posix" or key.stat().st_mode & 0o077 == 0
