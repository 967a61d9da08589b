"""A database that another program has locked."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from casino.serving import health
from casino.serving.turns import THREADS, THREADS_FOR_ONE_ADDRESS
from tests.hosting.conftest import eventually
from tests.servers import Player, Visitor


def send_a_bet(player, head):
    """Without waiting for the answer."""
    ticket = {"head": head, "salt": "s", "stake": 1, "level": "low", "picks": 1}
    headers = {
        "Cookie": "; ".join(map("=".join, player.cookies.items())),
        "Content-Type": "application/x-www-form-urlencoded",
        "X-CSRFToken": player.cookies["csrftoken"],
    }
    connection = HTTPConnection("127.0.0.1", player.server.port, timeout=30)
    connection.request("POST", "/keno/bet/", urlencode(ticket), headers)
    return closing(connection)


def seated(server, count):
    return {player: player.head("keno") for player in (Player(server) for _ in range(count))}


def test_bets_fail_together_and_nothing_is_staked(site):
    server = site.start()
    heads = seated(server, 4 * THREADS)
    with ExitStack() as stack:
        with site.locked():
            bets = [stack.enter_context(send_a_bet(*bet)) for bet in heads.items()]
            eventually(lambda: server.logged().count("The database failed") >= THREADS)
        # The lock has gone, so a bet that was waiting for a turn of its own would now be staked.
        replies = [connection.getresponse() for connection in bets]
        assert {reply.status for reply in replies} == {503}
        assert b"was not staked" in replies[-1].read()
    assert {player: player.head("keno") for player in heads} == heads
    eventually(lambda: next(iter(heads)).keno().status == 303)
    site.expect_clean_audit()


def test_pages_answer_while_bets_wait_out_a_short_lock(site):
    heads = seated(site.start(), THREADS_FOR_ONE_ADDRESS - 1)
    with ExitStack() as stack:
        with site.locked():
            waiting = [stack.enter_context(send_a_bet(*bet)) for bet in heads.items()]
            assert {player: player.head("keno") for player in heads} == heads
        assert {connection.getresponse().status for connection in waiting} == {303}
    site.expect_clean_audit()


def test_a_queued_bet_is_dropped_when_its_browser_gives_up(site):
    server = site.start()
    quitter, heads = Player(server), seated(server, THREADS)
    head = quitter.head("keno")
    with ExitStack() as stack:
        with site.locked():
            waiting = [stack.enter_context(send_a_bet(*bet)) for bet in heads.items()]
            with send_a_bet(quitter, head) as abandoned:
                abandoned.sock.shutdown(socket.SHUT_WR)
                # The server closes its own end once it has seen the browser go.
                assert abandoned.sock.recv(1) == b""
        assert {connection.getresponse().status for connection in waiting} == {303}
    assert quitter.keno(head).status == 303


def test_health_fails_while_the_database_is_locked(site):
    visitor = Visitor(site.start())
    with site.locked():
        assert [visitor.get("/health/").status for _ in range(20)] == [503] * 20
    eventually(lambda: visitor.get("/health/").status == 200)


def test_many_health_checks_share_one_write(monkeypatch):
    writes = []
    monkeypatch.setattr(health, "write_a_row", lambda: writes.append("row"))
    monkeypatch.setattr(health, "TRIAL_SECONDS", 600)
    trials = health.WriteTrials()
    for _ in range(100):
        trials.require_success()
    assert writes == ["row"]
