"""A visitor at a practice table, with no browser."""

import re

from django.test import Client

from games.practice import views
from games.practice.board import CONFESSION
from games.practice.cheats import CHEATS
from games.practice.poker_house import PokerHouse
from games.practice.table import load_table
from tests.support import HTMX

TABLE_ID = "seeded"
EVERY_CHEAT = [(slug, game) for slug, cheat in CHEATS.items() for game in cheat.games]
TICKET = {"level": "low", "picks": [3, 7, 12, 18, 22, 27, 33, 38]}


def fix_the_deal(monkeypatch, settings):
    """A practice chain follows from these two."""
    settings.SECRET_KEY = "practice"
    monkeypatch.setattr(views, "new_id", lambda: TABLE_ID)


class Seat:
    def __init__(self, game, **query):
        self.game, self.client = game, Client()
        self.address = f"/catch/{game}/{TABLE_ID}/"
        self.page = self.client.get(f"/catch/{game}/", query)

    @property
    def table(self):
        request = self.client.get(f"{self.address}receipt.json").wsgi_request
        return load_table(request, self.game, TABLE_ID)

    def post(self, action, **fields):
        fields = {"head": self.table.head, **fields}
        return self.client.post(f"{self.address}{action}/", fields, headers=HTMX)

    def bet(self, **fields):
        ticket = TICKET if self.game == "keno" else {}
        return self.post("bet", **{"salt": "mine", "stake": "1", **ticket, **fields})

    def move(self, move):
        return self.post("move", step=len(self.table.open_run["moves"]), move=move)

    def play_hand(self):
        if PokerHouse(self.table).endgame.is_over:
            self.post("start")
        reply = self.post("deal", salt="mine", plan=PokerHouse(self.table).endgame.plan_hash)
        if self.table.open_run:
            reply = self.post("answer", answer=re.search(r'value="(call|shove)"', reply.text)[1])
        return reply

    def play_round(self):
        """A ticket, an all-in, or one call and a cash-out. Returns the reply that ended it."""
        if self.game == "endgame":
            return self.play_hand()
        reply = self.bet()
        if self.table.open_run:
            reply = self.move(
                "higher" if self.table.open_run["cards"][0][0] in "A234567" else "lower"
            )
        if CONFESSION not in reply:
            reply = self.move("cashout")
        return reply
