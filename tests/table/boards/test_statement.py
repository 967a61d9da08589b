"""What the panel is told."""

import html
import json
import re

from tests.support import HTMX


def statement_in(reply):
    return json.loads(html.unescape(re.search(r'data-statement="([^"]+)"', reply.text)[1]))


def test_a_reply_names_the_ledgers_length_and_its_sum(guest):
    guest.hilo(stake="2.50")
    stated = statement_in(guest.keno(headers=HTMX))
    ledger = list(guest.player.ledger.values_list("amount", flat=True))
    assert (stated["entries"], stated["balance"]) == (len(ledger), f"{sum(ledger) / 100:.2f}")
    assert stated["receipt"] == guest.last_round().receipt
