from random import Random
from unittest import mock

import pytest
from django.db import IntegrityError
from django.db.models import Sum
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase

from games.hilo.rules import MOVES
from games.table.models import Player
from games.table.rounds import dealing
from games.verifier.checks.receipts import check_receipt
from tests.support import Guest

STAKES = st.sampled_from(["0.01", "0.33", "7", "499.99", "995", "1000", "0", "x"])
ACTIONS = st.one_of(
    st.tuples(st.just("keno"), STAKES),
    st.tuples(st.just("hilo"), STAKES),
    st.tuples(st.just("move"), st.sampled_from(MOVES)),
    st.tuples(st.sampled_from(["refill", "retire", "stale"]), st.none()),
)


def refill(guest):
    return guest.client.post("/wallet/refill/keno/")


@pytest.mark.database
class LedgerTest(TestCase):
    @settings(max_examples=25)
    @given(st.lists(ACTIONS, min_size=8, max_size=25), st.integers())
    def test_the_ledger_adds_up_to_the_balance_after_any_actions(self, actions, seed):
        with mock.patch("secrets.token_bytes", Random(seed).randbytes):
            self.play(Guest(), actions)

    def play(self, guest, actions):
        do = {
            "keno": lambda stake: guest.keno(stake=stake),
            "hilo": lambda stake: guest.hilo(stake=stake),
            "move": guest.move,
            "refill": lambda _: refill(guest),
            "retire": lambda _: dealing.retire(guest.chain("hilo").pk),
            "stale": lambda _: guest.keno(head=guest.chain("keno").anchor),
        }
        for name, argument in actions:
            do[name](argument)
            player = guest.player
            assert player.ledger.aggregate(total=Sum("amount"))["total"] == player.balance >= 0
        for played in player.rounds.all():
            assert sum(entry.amount for entry in played.entries.all()) == played.profit
        assert all(check.status == "match" for r in guest.receipts() for check in check_receipt(r))


@pytest.mark.parametrize(("before", "after"), [(9_99, 1000_00), (0, 1000_00), (10_00, 10_00)])
def test_a_refill_is_offered_only_below_ten(guest, before, after):
    guest.set_balance(before)
    assert ("Refill" in guest.get("/keno/").text) == (after > before)
    assert [refill(guest).status_code for _ in range(2)] == [303, 303]
    assert guest.player.balance == after
    assert guest.player.ledger.filter(kind="refill").count() == (after > before)


def test_the_database_itself_refuses_a_negative_balance(guest):
    with pytest.raises(IntegrityError):
        Player.objects.update(balance=-1)


def test_there_is_no_refill_while_a_run_holds_the_money(guest):
    guest.hilo(stake="1000")
    assert "Refill" not in guest.get("/hilo/").text + guest.get("/keno/").text
    guest.post("/keno/refill/")
    assert guest.player.balance == 0


def test_a_refill_without_scripts_keeps_the_ticket(guest):
    guest.set_balance(0)
    page = guest.post("/keno/refill/", stake="5", level="high", picks=[7]).text
    page = " ".join(page.split())
    assert guest.player.balance == 1000_00
    assert 'name="stake" value="5"' in page
    assert 'value="7" checked' in page
