"""Real servers on loopback, in processes of their own, and a small client for them."""

import atexit
import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

from tests.processes import ROOT, environment

MANAGE = (sys.executable, ROOT / "manage.py")


class Server:
    def __init__(self, data_dir, *arguments, program=MANAGE, **settings):
        self.log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*program, "serve", "--port", "0", *arguments],
            cwd=tempfile.gettempdir(),
            env=environment(data_dir, **settings),
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        started = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert started, self.logged()
        self.url, self.port = started[0], int(started[1])

    def logged(self):
        self.log.seek(0)
        return self.log.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.kill()
        self.process.stdout.close()
        self.log.close()


@cache
def first_start():
    """A data folder that a server has started in once."""
    folder = Path(tempfile.mkdtemp(prefix="glasshouse-prepared-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with Server(folder):
        return folder


def prepared(folder):
    """Spares a server the slow part of its first start, which is compressing the static files."""
    if not (folder / "static").exists():
        shutil.copytree(first_start() / "static", folder / "static")
    return folder


class Visitor:
    def __init__(self, server, cookies=(), headers=()):
        self.server, self.cookies, self.headers = server, dict(cookies), dict(headers)

    def request(self, method, address, body=None, headers=()):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        try:
            connection.request(
                method, address, body, {"Cookie": cookies, **self.headers, **dict(headers)}
            )
            reply = connection.getresponse()
            reply.body = reply.read()
        finally:
            connection.close()
        is_packed = reply.headers["Content-Encoding"] == "gzip"
        reply.text = (gzip.decompress(reply.body) if is_packed else reply.body).decode()
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update({name: each.value for name, each in SimpleCookie(line).items()})
        return reply

    def get(self, address, **query):
        return self.request("GET", f"{address}?{urlencode(query)}" if query else address)

    def post(self, address, headers=(), **fields):
        body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields}, doseq=True)
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", address, body, {**form, **dict(headers)})

    def get_static(self, name):
        """The file at the address that this server's own pages give it."""
        folder = re.search(r'"(/static/\w+/)site/', self.get("/").text)[1]
        return self.get(folder + name)

    def head(self, game):
        return head_in(self.get(f"/{game}/").text)


def head_in(page):
    return re.search(r'name="head" value="(\w+)"', page)[1]


class Player(Visitor):
    """A visitor who has sat down, and bets on whatever commitment the board shows."""

    def __init__(self, server, **options):
        super().__init__(server, **options)
        self.get("/keno/")

    def keno(self, head=None, stake="1", **fields):
        ticket = {"salt": "s", "stake": stake, "level": "high", "picks": [1, 2, 3], **fields}
        return self.post("/keno/bet/", head=head or self.head("keno"), **ticket)

    def hilo(self, head=None, stake="1"):
        return self.post("/hilo/bet/", head=head or self.head("hilo"), salt="s", stake=stake)

    def move_on(self, page, move):
        step = re.search(r'name="step" value="(\d+)"', page)[1]
        return self.post("/hilo/move/", head=head_in(page), step=step, move=move)

    def receipts(self):
        return json.loads(self.get("/history.json").text)

    def endgame_terms(self):
        """Sit down at a new table, and give the fields that deal its first hand."""
        assert self.post("/endgame/start/", format="sng6").status == 303
        page = self.get("/endgame/").text
        plan = re.search(r'name="plan" value="(\w+)"', page)[1]
        return {"head": head_in(page), "salt": "s", "plan": plan}
