import re
import sys
from datetime import timedelta
from unittest import mock

import pytest
from django.apps import apps
from django.core.management import call_command
from django.utils import timezone

from games.bubble.models import Preferences
from games.hands.models import PrizeStructure
from games.table.errors import StaleError
from games.table.models import DeletedToken, Player, Token
from games.table.players import accounts
from games.verifier.audit import find_faults
from tests.poker.histories.texts import STARS
from tests.support import Guest, tokens_in


def send(guest, action, wallet=None, **fields):
    """Post a form of the page that shows `wallet`, by default the guest's own."""
    wallet = wallet or guest.player
    form = {"mark": wallet.mark, "number": wallet.pk, **fields}
    return guest.client.post(f"/wallet/{action}/", form, follow=True)


def code_on(reply):
    return re.search(r'class="recovery-code">([\w-]+)<', reply.text)[1]


def make_code(guest):
    code = code_on(send(guest, "code"))
    send(guest, "code/confirm", shown=code)
    return code


def opens(code):
    return recover(Guest(), code).status_code == 303


def second_browser(code):
    other = Guest()
    recover(other, code)
    return other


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


def test_asking_again_shows_the_same_code_and_cancels_nothing(guest):
    old = make_code(guest)
    replies = [send(guest, "code"), send(guest, "code"), guest.get("/wallet/")]
    (new,) = {code_on(reply) for reply in replies}
    assert new.replace("-", "") not in str(Token.objects.values())
    assert "your old code works too" in replies[-1].text
    assert opens(old)
    assert opens(new)
    assert not opens(old)
    assert new not in guest.get("/wallet/").text


def test_each_browser_is_shown_a_code_that_works_until_one_is_confirmed(guest):
    other = second_browser(make_code(guest))
    first, second = (code_on(send(each, "code")) for each in (guest, other))
    for _ in range(2):
        assert "wrote down works" in send(guest, "code/confirm", shown=first).text
    assert "no longer works" in send(other, "code/confirm", shown=second).text
    assert (opens(first), opens(second)) == (True, False)


@pytest.mark.parametrize("shown", ["", "---", "x" * 101])
def test_confirming_a_code_that_was_never_offered_cancels_nothing(guest, shown):
    code = make_code(guest)
    assert "no longer works" in send(guest, "code/confirm", shown=shown).text
    assert opens(code)


@pytest.mark.parametrize("action", ["code", "code/confirm", "sign-out-others", "delete"])
def test_a_page_of_another_wallet_changes_nothing(guest, stranger, action):
    second_browser(make_code(guest))
    form = {"confirm": "on", "sign_out": "on", "shown": code_on(send(guest, "code"))}
    before = list(Player.objects.values()), list(Token.objects.values())
    assert "Nothing was changed" in send(guest, action, stranger.player, **form).text
    assert "Nothing was changed" in guest.client.post(f"/wallet/{action}/", form, follow=True).text
    assert (list(Player.objects.values()), list(Token.objects.values())) == before


def test_signing_out_is_immediate_and_the_new_code_makes_it_last(guest):
    old = make_code(guest)
    other = second_browser(old)
    theirs = code_on(send(other, "code"))
    new = code_on(send(guest, "sign-out-others"))
    assert "This browser was signed out" in other.get("/wallet/").text
    assert "Nothing was changed" in send(other, "delete", guest.player, confirm="on").text
    assert not opens(theirs)
    assert recover(other, old).status_code == 303
    send(guest, "code/confirm", shown=new, sign_out="on")
    assert "This browser was signed out" in other.get("/wallet/").text
    assert (opens(old), opens(new)) == (False, True)


def test_a_browser_signed_out_while_it_waited_for_the_lock_can_do_nothing(guest):
    player, token = guest.player, tokens_in(guest.jar)[0]
    accounts.sign_out_others(player, "another")
    with pytest.raises(StaleError), accounts.locked(player, token):
        pass


def test_entering_its_own_code_adds_no_other_browser(guest):
    recover(guest, make_code(guest))
    assert "Sign out other browsers" not in guest.get("/wallet/").text


def test_a_retry_finishes_a_deletion_that_was_cut_short(guest):
    player = guest.player
    Player.objects.update(is_leaving=True)
    Token.objects.all().delete()
    assert "has been deleted" in send(guest, "delete", player, confirm="on").text
    assert not Player.objects.exists()


@pytest.mark.parametrize("has_played", [True, False], ids=["rounds", "hands"])
def test_a_used_wallet_is_not_left_behind_by_accident(guest, stranger, has_played):
    stranger.keno() if has_played else stranger.client.post("/bubble/hands/", {"text": STARS})
    code = make_code(guest)
    assert "wallet has no code" in recover(stranger, code).text
    assert recover(stranger, code, leave="on", mark="of another wallet").status_code == 422
    assert recover(stranger, code, leave="on", mark=stranger.player.mark).status_code == 303


def test_deleting_leaves_nothing_but_the_fact_behind(guest):
    guest.keno()
    guest.hilo()
    guest.deal()
    guest.answer("fold")
    guest.client.post("/bubble/hands/", {"text": STARS})
    guest.client.post("/bubble/hands/grade/")
    assert send(guest, "delete").status_code == 422
    guest.client.post("/wallet/delete/", {"confirm": "on", "mark": guest.player.mark})
    assert tokens_in(guest.jar) == []
    left = {model.__name__ for model in apps.get_models() if model.objects.exists()}
    assert left == {"DeletedToken", "RateCount"}


def test_a_deletion_that_was_killed_fails_the_audit_until_it_is_finished(guest, stranger):
    guest.client.post("/bubble/hands/", {"text": STARS})
    player = guest.player
    with mock.patch.object(accounts, "kept_work", sys.exit), pytest.raises(SystemExit):
        accounts.erase(player)
    assert player.tournaments.exists()
    (fault,) = find_faults()
    assert fault.startswith(f"{player}: their deletion is unfinished")
    accounts.finish_deletions()
    assert (list(Player.objects.all()), list(find_faults())) == ([stranger.player], [])


@pytest.mark.parametrize(
    ("model", "fields"),
    [(PrizeStructure, {"name": "Sunday", "typed": {}}), (Preferences, {"passed": ["price"]})],
)
def test_any_stored_row_keeps_a_wallet_from_being_pruned_or_left(guest, stranger, model, fields):
    model.objects.create(player=guest.player, **fields)
    code = make_code(stranger)
    call_command("prune", days=0)
    assert model.objects.exists()
    assert "wallet has no code" in recover(guest, code).text


def test_prune_forgets_a_deletion_once_no_cookie_can_be_that_old(guest, stranger):
    accounts.erase(guest.player)
    DeletedToken.objects.update(deleted_on=timezone.now() - timedelta(days=401))
    mark = stranger.player.mark
    accounts.erase(stranger.player)
    call_command("prune")
    assert DeletedToken.objects.get().mark == mark


def test_a_player_who_is_being_deleted_can_bet_no_more(guest):
    guest.keno()
    Player.objects.update(is_leaving=True)
    assert guest.keno().status_code == 409
    assert guest.get("/hilo/").status_code == 404
    assert (guest.player.rounds.count(), guest.player.chains.count()) == (1, 1)


def test_prune_removes_only_old_guests_with_nothing_to_lose(db):
    idle, played, importer, coded, offered, half_deleted = (Guest() for _ in range(6))
    played.keno()
    importer.client.post("/bubble/hands/", {"text": STARS})
    make_code(coded)
    send(offered, "code")
    half_deleted.keno()
    Player.objects.filter(pk=half_deleted.player.pk).update(is_leaving=True)
    Player.objects.update(created_at=timezone.now() - timedelta(days=2))
    kept = {each.player for each in (played, importer, coded, offered, Guest())}
    call_command("prune")
    assert set(Player.objects.all()) == kept
    assert idle.get("/keno/").status_code == 200
    assert list(find_faults()) == []
