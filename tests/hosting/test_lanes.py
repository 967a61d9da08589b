import socket
import sqlite3
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from queue import Queue
from types import SimpleNamespace
from urllib.parse import urlencode

from waitress.task import ThreadedTaskDispatcher

from casino.lanes import Lanes
from casino.management.commands.serve import THREADS
from tests.hosting.conftest import only_sqlite
from tests.servers import Player


def thread_that_serves(lanes, path):
    served_by = Queue()
    lanes.add_task(
        SimpleNamespace(
            requests=[SimpleNamespace(path=path)],
            service=lambda: served_by.put(threading.current_thread()),
        )
    )
    return served_by.get(timeout=30)


def test_bets_and_moves_share_one_thread_that_nothing_else_uses():
    usual = ThreadedTaskDispatcher()
    usual.set_thread_count(1)
    lanes = Lanes(usual)
    bets, others = (
        {thread_that_serves(lanes, path) for path in paths * 3}
        for paths in (
            ["/keno/bet/", "/hilo/bet/", "/hilo/move/"],
            ["/keno/", "/keno/draft/", "/bubble/deal/"],
        )
    )
    lanes.shutdown()
    assert (len(bets), len(others), len(bets | others)) == (1, 1, 2)
    assert not lanes.bets.threads | usual.threads


def send_a_bet(player, head, connection):
    """Without waiting for the answer."""
    ticket = {"head": head, "salt": "s", "stake": 1, "level": "low", "picks": 1}
    headers = {
        "Cookie": "; ".join(map("=".join, player.cookies.items())),
        "Content-Type": "application/x-www-form-urlencoded",
        "X-CSRFToken": player.cookies["csrftoken"],
    }
    connection.request("POST", "/keno/bet/", urlencode(ticket), headers)


@only_sqlite
def test_bets_that_wait_for_the_database_hold_up_no_page(site):
    server = site.start()
    players = [Player(server) for _ in range(2 * THREADS)]
    heads = [player.head("keno") for player in players]
    with ExitStack() as stack:
        other_writer = stack.enter_context(
            closing(sqlite3.connect(site.folder / "glasshouse.sqlite3"))
        )
        other_writer.execute("BEGIN IMMEDIATE")
        waiting = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in players]
        for player, head, connection in zip(players, heads, waiting, strict=True):
            send_a_bet(player, head, stack.enter_context(closing(connection)))
        assert [player.head("keno") for player in players] == heads
        other_writer.rollback()
        # Had the pages waited for a thread, some bets would have given up first, with a 503.
        assert {connection.getresponse().status for connection in waiting} == {303}
    site.expect_clean_audit()


def test_a_request_that_cannot_be_read_is_refused(site):
    server = site.start()
    for start in (b"nonsense", b"POST /keno/bet/ HTTP/1.1\r\nContent-Length: many"):
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            connection.sendall(start + b"\r\n\r\n")
            assert b" 400 " in connection.recv(100)
    assert Player(server).keno().status == 303
    assert server.logged() == ""
