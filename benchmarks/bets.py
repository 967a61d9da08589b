"""Sixteen players on local servers: keno tickets beside a bare view, and after 100,000 rounds.

With GLASSHOUSE_DATABASE_URL set, it makes its own databases on that PostgreSQL server.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import mean
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.measuring import Targets, seconds
from tests.hosting.conftest import Site
from tests.processes import environment
from tests.servers import Server, Visitor

PLAYERS = 16
# A page with its chart in view redraws it once in this time. Turns are short and many, because a
# shared machine's speed drifts by the second.
SECONDS = 3
TURNS = 6
STORED = 100_000
BARE, BET, CHART = "/bare/", "/keno/bet/", "/history/chart/keno/"
TICKET = {"salt": "benchmark", "stake": "0.01", "level": "classic", "picks": range(1, 11)}
# One real ticket for one of the players, copied into finished chains. Dealing each takes minutes.
FILL = f"""
from games.keno import play
from games.table.rounds import dealing
from games.table.models import Chain, Player, Round
player = Player.objects.earliest("pk")
head = dealing.current_chain(player, "keno").head
model = play.bet(player, head=head, salt="s", stake=1, level="low", picks=[1, 2])
same = dict(player=player, game="keno", salt="s", stake=1, status=model.status)
for done in range(1, {STORED}, 1000):
    chain = Chain.objects.create(player=player, game="keno", is_active=False)
    Round.objects.bulk_create(
        Round(chain=chain, number=n, total_rounds=done + n, receipt_json=model.receipt_json, **same)
        for n in range(1, 1001)
    )
Chain.objects.filter(player=player).update(is_active=False, total_rounds={STORED} + 1)
"""


class Traffic(NamedTuple):
    posts: float
    size: float


def keep_posting(visitor: Visitor, head: str, address: str) -> Traffic:
    """Post as the page does, on one connection, for a fixed time. The bare view gets the same."""
    posts = size = 0
    headers = {
        "Cookie": "; ".join(map("=".join, visitor.cookies.items())),
        "Content-Type": "application/x-www-form-urlencoded",
        "HX-Request": "true",
    }
    body = urlencode({**TICKET, "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}, doseq=True)
    deadline = time.monotonic() + SECONDS
    with closing(HTTPConnection("127.0.0.1", visitor.server.port)) as connection:
        while time.monotonic() < deadline:
            connection.request("POST", address, f"{body}&head={head}", headers)
            reply = connection.getresponse()
            text = reply.read()
            assert reply.status == 200
            found = re.search(rb'name="head" value="(\w+)"', text)
            head = found[1].decode() if found else head
            posts, size = posts + 1, size + len(text) + len(bytes(reply.headers))
    return Traffic(posts, size + (len(visitor.get(CHART).body) if address == BET else 0))


def turn(visitors: list[Visitor], address: str) -> Traffic:
    """Posts a second, and bytes for each."""
    heads = [visitor.head("keno") for visitor in visitors]
    start = time.monotonic()
    with ThreadPoolExecutor(PLAYERS) as pool:
        traffic = list(pool.map(keep_posting, visitors, heads, [address] * PLAYERS))
    posts, size = map(sum, zip(*traffic, strict=True))
    return Traffic(posts / (time.monotonic() - start), size / posts)


def seat_players(site: Site, servers: int = 1) -> list[Visitor]:
    options = "--settings=benchmarks.site.settings"
    started = [
        site.stack.enter_context(Server(site.folder, options, **site.settings))
        for _ in range(servers)
    ]
    visitors = [Visitor(started[seat % servers]) for seat in range(PLAYERS)]
    for visitor in visitors:
        visitor.head("keno")
    return visitors


def fill(site: Site) -> None:
    command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", FILL]
    subprocess.run(command, env=environment(site.folder, **site.settings), check=True)
    os.sync()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sites = [Site(Path(folder, name), stack) for name in ("empty", "full", "shared")]
        empty, full, shared = map(seat_players, sites, (1, 1, 2))
        fill(sites[1])
        loads = [(empty, BARE), (empty, BET), (full, BET), (shared, BET)]
        turns = list(zip(*([turn(*load) for load in loads] for _ in range(TURNS)), strict=True))
        long, short = (seconds(lambda at=each: at[0].get(CHART), 9) for each in (full, empty))
    bare, fresh, stored, two = (mean(each.posts for each in load) for load in turns)
    targets = Targets()
    targets.at_least("Tickets over bare requests", fresh / bare, 0.09, f"{fresh:.0f} to {bare:.0f}")
    targets.at_most("Bytes for a ticket", mean(each.size for each in turns[1]), 10_000)
    # A tenth is the spread between two turns on the same database.
    targets.at_least("Tickets with 100,000 rounds over with none", stored / fresh, 0.9)
    targets.at_most("Chart, long history over short", long / short, 2, f"{long * 1000:.0f} ms")
    print(f"       Tickets on two servers over on one: {two / fresh:.2f} {two:.0f} a second")
    targets.finish()


if __name__ == "__main__":
    main()
