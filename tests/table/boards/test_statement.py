"""What the panel is told."""

import html
import json
import re

from games.table.boards import statement
from tests.support import HTMX


def statement_in(reply):
    return json.loads(html.unescape(re.search(r'data-statement="([^"]+)"', reply.text)[1]))


def test_a_reply_names_the_ledgers_length_and_its_sum(guest):
    guest.hilo(stake="2.50")
    stated = statement_in(guest.keno(headers=HTMX))
    ledger = list(guest.player.ledger.values_list("amount", flat=True))
    assert (stated["entries"], stated["balance"]) == (len(ledger), f"{sum(ledger) / 100:.2f}")
    assert stated["receipt"] == guest.last_round().receipt


def test_the_ledger_comes_in_pages_and_holds_nothing_of_an_open_round(guest, monkeypatch):
    monkeypatch.setattr(statement, "LEDGER_PAGE", 2)
    guest.hilo(stake="2.50")
    chain, page = guest.chain("hilo"), guest.get("/history/ledger.json", after=0).json()
    place = {"game": "hilo", "anchor": chain.anchor, "round": 1, "head": chain.head}
    assert page == {
        "wallet": guest.player.mark,
        "has_more": True,
        "entries": [
            {"kind": "grant", "amount": "1000.00"},
            {"kind": "stake", "amount": "-2.50", **place, "receipt": None},
        ],
    }
    assert guest.get("/history/ledger.json", after=2).json()["entries"] == []


def test_the_ledger_is_only_for_its_owner_and_a_sound_position(guest, client):
    assert client.get("/history/ledger.json?after=0").status_code == 404
    for after in ("", "-1", "x", "9" * 30):
        assert guest.get("/history/ledger.json", after=after).status_code == 404
