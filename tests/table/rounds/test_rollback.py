"""What proves that the database has gone back, and what does not."""

import pytest

from games.fair.chain import LENGTH, link_at
from games.table.models import Chain, Round
from games.table.rounds import dealing


def prove(guest, *hashes):
    return guest.client.post("/rollback/", {"hashes": " ".join(hashes)}).json()["retired"]


@pytest.mark.parametrize("number", [2, 3, LENGTH])
def test_a_link_still_to_come_retires_every_chain_once(guest, stranger, caplog, number):
    guest.keno()
    stranger.hilo(stake="5")
    proof = link_at(guest.chain("keno").seed, number)
    assert prove(guest, "0" * 64, proof)
    assert not dealing.active_chains().exists()
    assert (stranger.last_round().is_void, stranger.last_round().payout) == (True, 500)
    assert "gone back" in caplog.text
    stranger.hilo()
    assert not prove(guest, proof)
    assert stranger.last_round().is_open


def test_no_hash_that_the_server_has_sent_is_proof(guest):
    for _ in range(3):
        guest.keno()
    guest.hilo()
    dealing.retire(guest.chain("hilo").pk)
    guest.hilo()
    active = set(dealing.active_chains())
    sent = {each[key] for each in guest.receipts() for key in ("anchor", "head", "link")}
    assert not prove(guest, *sent, guest.chain("hilo").head)
    for stale in sent - {guest.chain("keno").head}:
        assert guest.keno(head=stale).status_code == 409
    assert set(dealing.active_chains()) == active


def test_a_restore_that_retired_the_chains_leaves_nothing_to_prove(guest):
    restored = guest.chain("keno")
    dealing.retire_all(Chain.objects.all())
    guest.keno()
    assert not prove(guest, link_at(restored.seed, 1))


@pytest.mark.parametrize("game", ["keno", "bubble"])
def test_a_board_left_open_across_the_rollback_proves_it_with_no_script(guest, stranger, game):
    later = link_at(guest.chain(game).seed, 4)
    before = list(dealing.active_chains().values_list("pk", flat=True))
    reply = (guest.keno if game == "keno" else guest.deal)(head=later)
    assert (reply.status_code, Round.objects.count()) == (409, 0)
    assert not dealing.active_chains().filter(pk__in=before).exists()
    assert guest.chain(game).head in reply.text


def test_the_proof_still_holds_after_a_retirement_that_was_cut_short(guest, stranger, monkeypatch):
    stranger.hilo()
    proof = link_at(guest.chain("keno").seed, 1)
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "resume", None)
        with pytest.raises(TypeError):
            prove(guest, proof)
    assert prove(guest, proof)
    assert stranger.last_round().is_void


@pytest.mark.parametrize("hashes", ["", "xyz", " ".join(["a" * 64] * 21)])
def test_anything_but_a_few_hashes_is_refused(guest, hashes):
    assert guest.client.post("/rollback/", {"hashes": hashes}).status_code == 422
