"""Known answers, and a guest who plays through the same routes that a browser uses."""

import itertools
import json
import re
from pathlib import Path

import pytest
from django.test import Client

from games.fair.chain import link_at
from games.table.models import Chain, LedgerEntry, Player
from games.table.players import cookies, wallet
from games.table.rounds import dealing
from tests.processes import ROOT

DATA = Path(__file__).with_name("data")
SAMPLES = ROOT.parent / "shared" / "samples"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are not here")
HTMX = {"HX-Request": "true"}


def known(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def receipt_of(game, number):
    return next(r for r in known("receipts") if (r["game"], r["round"]) == (game, number))


def move_chain_to(chain, number):
    """Put a chain where it would stand just before round `number`."""
    head = link_at(chain.seed, number - 1)
    Chain.objects.filter(pk=chain.pk).update(settled=number - 1, head=head)


def salt_where(chain, is_wanted):
    """A salt for which the chain's next draws pass a test. Only the house could search for one."""
    salts = (f"salt-{count}" for count in itertools.count())
    return next(salt for salt in salts if is_wanted(dealing.draws_for(chain, salt)))


def tokens_in(jar):
    """From a browser's cookies, given as a dictionary of names and values."""
    return [value for name, value in jar.items() if value and name.startswith(cookies.PLAYER)]


def player_holding(jar):
    return Player.objects.get(tokens__in=[cookies.digest(token) for token in tokens_in(jar)])


class Guest:
    def __init__(self):
        self.client = Client()
        self.client.get("/keno/")

    @property
    def jar(self):
        return {name: cookie.value for name, cookie in self.client.cookies.items()}

    @property
    def player(self):
        return player_holding(self.jar)

    def chain(self, game):
        return dealing.current_chain(self.player, game)

    def get(self, address, **query):
        return self.client.get(address, query)

    def post(self, address, headers=None, **fields):
        fields = {"head": self.chain(address.split("/")[1]).head, "salt": "salt", **fields}
        sent = {name: value for name, value in fields.items() if value is not None}
        return self.client.post(address, sent, headers=headers)

    def keno(self, **fields):
        return self.post("/keno/bet/", **{"stake": "1", "level": "low", "picks": [1, 2], **fields})

    def hilo(self, **fields):
        return self.post("/hilo/bet/", **{"stake": "1", **fields})

    def move(self, move, **fields):
        opened = self.player.rounds.filter(game="hilo", status="open").first()
        step = len(opened.state["moves"]) if opened else 0
        return self.post("/hilo/move/", **{"step": step, "move": move, **fields})

    def deal(self, **fields):
        return self.post("/bubble/deal/", **{"format": "lesson", **fields})

    def answer(self, answer, **fields):
        return self.post("/bubble/answer/", answer=answer, **fields)

    def finish_run(self):
        while opened := self.player.rounds.filter(game="hilo", status="open").first():
            self.move("same" if opened.state["cards"][-1][0] in "AK" else "higher")

    def last_round(self):
        return self.player.rounds.latest("id")

    def download(self, address, **query):
        return b"".join(self.get(address, **query).streaming_content)

    def receipts(self, **query):
        return json.loads(self.download("/history.json", **query))

    def set_balance(self, cents):
        player = self.player
        wallet.post(player, {LedgerEntry.Kind.GRANT: cents - player.balance})


def rows_on(page):
    """The page's table rows, with their cells' signs and separators taken off."""
    rows = re.findall(r"<tr>(.*?)</tr>", page)
    return [
        [re.sub("[×%,]", "", cell) for cell in re.findall(r">([^<>]+)</t", row)] for row in rows
    ]
