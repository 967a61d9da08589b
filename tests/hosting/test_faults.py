import html
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random

import pytest
from django.db import connection

from tests.hosting.conftest import eventually, only_sqlite
from tests.servers import Player, head_in
from tests.support import HTMX

MOST_BETS = 2000


def bet_until_cut_off(player, receipts):
    """Adds each receipt that the server acknowledges before it dies."""
    try:
        head = player.head("keno")
        for _ in range(MOST_BETS):
            reply = player.keno(head, "0.01", headers=HTMX)
            assert reply.status == 200
            receipts.append(
                json.loads(html.unescape(re.search('data-receipt="(.*?)"', reply.text)[1]))
            )
            head = head_in(reply.text)
    except (OSError, HTTPException):
        return
    raise AssertionError("The server was never killed.")


def test_twenty_kills_under_load_lose_nothing(site):
    random, server = Random(20), site.start()
    runner, *players = [Player(server) for _ in range(5)]
    runner.hilo()
    acknowledged = []
    for step in range(20):
        page = runner.get("/hilo/").text
        assert f'name="step" value="{step}"' in page
        assert runner.move_on(page, "skip").status == 303
        enough = len(acknowledged) + random.randint(5, 30)
        with ThreadPoolExecutor(len(players)) as pool:
            bets = [pool.submit(bet_until_cut_off, player, acknowledged) for player in players]
            eventually(lambda enough=enough: len(acknowledged) >= enough)
            server.kill()
        for each in bets:
            each.result()
        server = site.start()
        for player in (runner, *players):
            player.server = server
    stored = [receipt for player in players for receipt in player.receipts()]
    by_link = {receipt["link"]: receipt for receipt in stored}
    assert len(by_link) == len(stored) >= len(acknowledged) > 20
    assert all(by_link[receipt["link"]] == receipt for receipt in acknowledged)
    site.expect_clean_audit()


def test_a_lost_database_gives_a_clear_page(site):
    player = Player(site.start())
    head = player.head("keno")
    assert player.get("/health/").status == 200
    site.lose_database()
    replies = [player.keno(head) for _ in range(10)] + [player.get("/health/")]
    assert {reply.status for reply in replies} == {503}
    assert "was not staked" in replies[0].text


@only_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file sizes")
def test_a_full_disk_gives_a_clear_page_and_stakes_nothing(site):
    import resource

    server = site.start()
    player = Player(server)
    head, unlimited = player.head("keno"), resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, unlimited))
    reply = player.keno(head)
    assert (reply.status, "was not staked" in reply.text) == (503, True)
    assert player.get("/health/").status == 503
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert "<strong>1,000.00</strong>" in player.get("/keno/").text
    assert player.keno(head).status == 303
    eventually(lambda: player.get("/health/").status == 200)
    site.expect_clean_audit()


@only_sqlite
def test_sqlite_is_told_to_survive_a_power_cut(db):
    with connection.cursor() as cursor:
        values = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    assert values == ["wal", 2, 1]


def test_a_command_on_a_database_never_migrated_says_so(site):
    done = site.manage("audit")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "'migrate'" in done.stderr
