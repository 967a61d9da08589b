"""Who gets the server's threads."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from queue import Queue
from types import SimpleNamespace

import pytest

from casino.serving import proxies
from casino.serving.turns import THREADS, THREADS_FOR_ONE_ADDRESS, FairDispatcher
from games.table import limits
from tests.servers import Player, Visitor


class SlowRequests:
    """Each holds its thread until the test ends it."""

    def __init__(self):
        self.dispatcher, self.begun, self.endings = FairDispatcher(), Queue(), []

    def send(self, address, count=1, cookie=""):
        def service():
            self.endings.append(ending := threading.Event())
            self.begun.put((address, cookie))
            ending.wait(60)

        request = SimpleNamespace(headers={"COOKIE": cookie})
        channel = SimpleNamespace(
            addr=(address, 1), requests=[request], service=service, cancel=int
        )
        for _ in range(count):
            self.dispatcher.add_task(channel)

    def next_begun(self, count=1):
        return [self.begun.get(timeout=60) for _ in range(count)]


@pytest.fixture
def slow():
    requests = SlowRequests()
    yield requests
    requests.dispatcher.waiting.clear()
    for ending in requests.endings:
        ending.set()
    requests.dispatcher.shutdown()


def test_a_flood_keeps_to_its_share_and_a_classmate_goes_next(slow):
    slow.send("192.0.2.1", 16, cookie="greedy")
    slow.next_begun(THREADS_FOR_ONE_ADDRESS)
    slow.send("192.0.2.1", cookie="classmate")
    slow.send("192.0.2.2")
    assert slow.next_begun() == [("192.0.2.2", "")]
    slow.endings[0].set()
    assert slow.next_begun() == [("192.0.2.1", "classmate")]


def test_when_floods_fill_every_thread_a_newcomer_gets_the_first_that_is_free(slow):
    for number in range(1, 4):
        slow.send(f"192.0.2.{number}", 16)
    slow.next_begun(THREADS)
    slow.send("192.0.2.9")
    slow.endings[0].set()
    assert slow.next_begun() == [("192.0.2.9", "")]


def test_heavy_work_leaves_an_address_a_thread_for_its_bets():
    assert limits.HEAVY_SLOTS.for_one_address < THREADS_FOR_ONE_ADDRESS < THREADS


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("127.0.0.1", "203.0.113.9, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "::ffff:192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "2001:db8::7", limits.address_in({"REMOTE_ADDR": "2001:db8::8"})),
        ("127.0.0.1", '"', "127.0.0.1"),
        ("192.0.2.5", "192.0.2.1", "192.0.2.5"),
    ],
)
def test_only_the_named_proxy_can_say_whose_turn_it_is(settings, peer, forwarded, address):
    settings.TRUSTED_PROXY = "127.0.0.1"
    assert proxies.visitor_address(peer, {"X_FORWARDED_FOR": forwarded}) == address


def test_a_page_is_served_while_another_address_has_sixteen_requests_stuck(site):
    server = site.start(TRUSTED_PROXY="127.0.0.1")
    flood = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    other = Visitor(server, headers=flood | {"X-Forwarded-For": "192.0.2.2"})
    with ExitStack() as stack:
        stuck = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(16)]
        with site.locked():
            # A newcomer's board has to write, so each of these waits for the lock.
            for connection in stuck:
                stack.enter_context(closing(connection)).request("GET", "/keno/", headers=flood)
            assert other.get("/").status == 200
        # Had the page waited for a thread, the first of these would have timed out to free one.
        assert {connection.getresponse().status for connection in stuck} == {200}


def test_a_class_of_thirty_arrives_together_and_sees_no_error(site):
    server = site.start()

    def arrive(_):
        player = Player(server)
        return player.get_static("site/site.js").status, player.keno().status

    with ThreadPoolExecutor(30) as pool:
        assert set(pool.map(arrive, range(30))) == {(200, 303)}
    assert server.logged() == ""
