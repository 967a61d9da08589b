import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from casino.serving import network
from casino.serving.turns import THREADS
from tests.servers import MANAGE, Player, Server, Visitor, prepared

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's own limits")


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=60)


@pytest.mark.slow
@only_linux
def test_it_answers_with_over_a_thousand_idle_connections(tmp_path):
    network.make_room_for_connections()  # For this end of them.
    with_few_files = ("prlimit", "--nofile=256:", *MANAGE)
    with Server(prepared(tmp_path), program=with_few_files) as server, ExitStack() as idle:
        for _ in range(1100):
            idle.enter_context(connect(server.port))
        assert Player(server).keno().status == 303
        assert server.logged() == ""


def test_paused_downloads_hold_up_no_page_and_no_other_download(site):
    server = site.start()
    player = Player(server)
    for _ in range(4):
        player.keno()
    # Four of these are more than the sockets and waitress's default buffer can take between them.
    size = 10_000_000
    with site.connect() as database:
        database.execute(f"UPDATE table_round SET receipt_json = '\"{'x' * size}\"'")
        database.commit()
    cookie = {"Cookie": "; ".join(map("=".join, player.cookies.items()))}
    with ExitStack() as stack:
        paused = []
        for _ in range(THREADS + 1):
            connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
            stack.enter_context(closing(connection)).request("GET", "/history.json", None, cookie)
            paused.append(connection.getresponse())
        assert {reply.status for reply in paused} == {200}
        assert [Visitor(server).get(page).status for page in ("/health/", "/keno/")] == [200, 200]
        assert paused[0].read().count(b"x") == 4 * size


@only_linux
def test_a_reader_that_has_stopped_is_cut_off(monkeypatch):
    monkeypatch.setattr(network, "STALLED_SECONDS", 1)
    with (
        network.listen("127.0.0.1", 0) as listener,
        connect(listener.getsockname()[1]),
        listener.accept()[0] as sender,
    ):
        sender.settimeout(30)
        with pytest.raises(TimeoutError, match="Connection timed out"):
            sender.sendall(bytes(50_000_000))


def test_a_request_that_cannot_be_read_is_refused(site):
    server = site.start()
    for start in (b"nonsense", b"POST /keno/bet/ HTTP/1.1\r\nContent-Length: many"):
        with connect(server.port) as connection:
            connection.sendall(start + b"\r\n\r\n")
            # To the end, or waitress may log that its reader left in the middle of the refusal.
            assert b" 400 " in connection.makefile("rb").readlines()[0]
    assert Player(server).keno().status == 303
    assert server.logged() == ""


@pytest.mark.slow
@pytest.mark.parametrize("host", ["::", "[::1]"])
def test_the_address_printed_for_ipv6_answers(tmp_path, host):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with (
        Server(prepared(tmp_path), "--host", host) as server,
        closing(HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection,
    ):
        connection.request("GET", "/")
        assert connection.getresponse().status == 200
