"""Sixteen players on a local server: keno bets beside a bare view, and after 100,000 rounds."""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import mean
from urllib.parse import urlencode

from benchmarks.measuring import Targets, seconds
from tests.processes import environment
from tests.servers import Server, Visitor

PLAYERS = 16
# Many short turns, because a shared machine's speed drifts by the second.
SECONDS = 1.5
TURNS = 15
STORED = 100_000
# The bare view on the usual threads and on the bets' own. The faster is the yardstick.
BARE = ("/bare/", "/keno/move/")
TICKET = {"salt": "benchmark", "stake": "0.01", "level": "classic", "picks": range(1, 11)}
# Real rounds, dealt to one of the players by the game's own code.
FILL = f"""
from django.db import transaction
from games.keno import play
from games.table.rounds import dealing
from games.table.models import Player
player = Player.objects.earliest("pk")
for _ in range({STORED} // 1000):
    with transaction.atomic():
        head = dealing.current_chain(player, "keno").head
        for _ in range(1000):
            played = play.bet(player, head=head, salt="s", stake=1, level="low", picks=[1, 2])
            head = played.chain.head
"""


def keep_posting(visitor: Visitor, head: str, address: str) -> int:
    """Post as the page does, on one connection, for a fixed time. The bare view gets the same."""
    done = 0
    headers = {
        "Cookie": "; ".join(map("=".join, visitor.cookies.items())),
        "Content-Type": "application/x-www-form-urlencoded",
        "HX-Request": "true",
    }
    body = urlencode({**TICKET, "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}, doseq=True)
    connection = HTTPConnection("127.0.0.1", visitor.server.port)
    deadline = time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        connection.request("POST", address, f"{body}&head={head}", headers)
        reply = connection.getresponse()
        found = re.search(rb'name="head" value="(\w+)"', reply.read())
        assert reply.status == 200
        head, done = found[1].decode() if found else head, done + 1
    connection.close()
    return done


def rate(visitors: list[Visitor], address: str) -> float:
    heads = [visitor.head("keno") for visitor in visitors]
    start = time.monotonic()
    with ThreadPoolExecutor(PLAYERS) as pool:
        done = sum(pool.map(keep_posting, visitors, heads, [address] * PLAYERS))
    return done / (time.monotonic() - start)


def seat_players(server: Server) -> list[Visitor]:
    visitors = [Visitor(server) for _ in range(PLAYERS)]
    for visitor in visitors:
        visitor.head("keno")
    return visitors


def main() -> None:
    targets, site = Targets(), "--settings=benchmarks.site.settings"
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        Server(one, site) as empty_server,
        Server(other, site) as full_server,
    ):
        empty, full = seat_players(empty_server), seat_players(full_server)
        filling = [sys.executable, "manage.py", "shell", "--no-imports", "-c", FILL]
        subprocess.run(filling, env=environment(other), check=True)
        os.sync()
        loads = [(empty, address) for address in (*BARE, "/keno/bet/")] + [(full, "/keno/bet/")]
        *bare_rates, fresh, stored = map(
            mean, zip(*([rate(*load) for load in loads] for _ in range(TURNS)), strict=True)
        )
        chart = seconds(lambda: full[0].get("/history/recent/keno/"), 9)
        short = seconds(lambda: empty[0].get("/history/recent/keno/"), 9)
    against = " and ".join(f"{each:.0f}" for each in bare_rates)
    detail = f"{fresh:.0f} a second against {against}"
    targets.at_least("Bets over bare requests", fresh / max(bare_rates), 0.25, detail)
    # A tenth is the spread between two turns on the same database.
    targets.at_least(
        "Bets with 100,000 rounds over with none", stored / fresh, 0.9, f"{stored:.0f} a second"
    )
    targets.at_most(
        "Profit chart, long history over short", chart / short, 2, f"{chart * 1000:.0f} ms"
    )
    targets.finish()


if __name__ == "__main__":
    main()
