import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.utils import timezone

from games.table.models import Player
from games.table.players import accounts, guests
from games.verifier.audit import find_faults
from tests.poker.histories.test_histories import STARS
from tests.support import Guest


def make_code(guest, **form):
    page = guest.client.post("/wallet/code/", form).text
    return re.search(r'class="recovery-code">([\w-]+)<', page)[1]


def recover(guest, code, **fields):
    return guest.client.post("/wallet/recover/", {"code": code, **fields})


def test_a_code_opens_the_wallet_in_another_browser_however_it_is_typed(guest, stranger):
    guest.keno()
    code = make_code(guest)
    assert code.replace("-", "") not in str(Player.objects.values())
    assert (
        recover(stranger, f" {code.lower().replace('-', ' ').replace('0', 'o')} ").status_code
        == 303
    )
    assert stranger.player == guest.player
    assert stranger.receipts() == guest.receipts() != []


def test_a_wrong_or_replaced_code_opens_nothing(guest, stranger):
    old = make_code(guest)
    make_code(guest)
    for code in (old, "---", ""):
        assert recover(stranger, code).status_code == 422
    assert stranger.player != guest.player


def test_reloading_the_page_of_a_new_code_does_not_cancel_it(guest, stranger):
    form = {"version": re.search(r'name="version" value="(\w+)"', guest.get("/wallet/").text)[1]}
    code = make_code(guest, **form)
    assert "still works" in guest.client.post("/wallet/code/", form, follow=True).text
    assert recover(stranger, code).status_code == 303


@pytest.mark.parametrize("has_played", [True, False], ids=["rounds", "hands"])
def test_a_used_wallet_is_not_left_behind_by_accident(guest, stranger, has_played):
    stranger.keno() if has_played else stranger.client.post("/bubble/hands/", {"text": STARS})
    code = make_code(guest)
    assert "wallet has no code" in recover(stranger, code).text
    assert recover(stranger, code, leave="on").status_code == 303


def test_deleting_leaves_no_row_behind(guest):
    guest.keno()
    guest.hilo()
    guest.deal()
    guest.answer("fold")
    guest.client.post("/bubble/hands/", {"text": STARS})
    guest.client.post("/bubble/hands/grade/")
    assert guest.client.post("/wallet/delete/").status_code == 422
    reply = guest.client.post("/wallet/delete/", {"confirm": "on"})
    assert reply.cookies[guests.COOKIE].value == ""
    assert [model.__name__ for model in apps.get_models() if model.objects.exists()] == [
        "RateCount"
    ]


def test_a_player_who_is_being_deleted_can_bet_no_more(guest):
    guest.keno()
    Player.objects.update(is_leaving=True)
    assert guest.keno().status_code == 409
    assert guest.get("/hilo/").status_code == 404
    assert (guest.player.rounds.count(), guest.player.chains.count()) == (1, 1)


def test_prune_removes_only_old_guests_with_nothing_to_lose(db):
    idle, played, importer, coded, half_deleted = (Guest() for _ in range(5))
    played.keno()
    importer.client.post("/bubble/hands/", {"text": STARS})
    accounts.new_recovery_code(coded.player)
    half_deleted.keno()
    Player.objects.filter(pk=half_deleted.player.pk).update(is_leaving=True)
    Player.objects.update(created_at=timezone.now() - timedelta(days=2))
    kept = {each.player for each in (played, importer, coded, Guest())}
    call_command("prune")
    assert set(Player.objects.all()) == kept
    assert idle.get("/keno/").status_code == 200
    assert list(find_faults()) == []
