import pytest
from django.test import Client

from games.table.models import Player, Token
from games.table.players import guests

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "address", ["/", "/history/", "/hilo/odds/", "/bubble/progress/", "/history.json"]
)
def test_looking_around_stores_nothing(client, address):
    reply = client.get(address)
    assert reply.status_code == 200
    assert not reply.cookies
    assert not Player.objects.exists()


def test_a_guest_starts_with_a_ledger_and_a_chain_for_each_game(guest):
    assert list(guest.player.ledger.values_list("kind", "amount")) == [("grant", 1000_00)]
    assert len({guest.chain(game).anchor for game in ("hilo", "keno", "bubble")}) == 3


def test_the_cookie_is_private_renewed_and_stored_only_as_a_hash(guest):
    cookie = guest.get("/hilo/").cookies[guests.COOKIE]
    assert cookie["httponly"]
    assert cookie["max-age"] == 400 * 24 * 3600
    assert Token.objects.get().digest != cookie.value


def test_a_new_secret_key_loses_no_wallet(guest, settings):
    settings.SECRET_KEY = "another"
    guest.get("/keno/")
    assert Player.objects.count() == 1


def test_a_made_up_cookie_is_not_adopted(client):
    client.cookies[guests.COOKIE] = "chosen-by-someone-else"
    assert client.get("/keno/").cookies[guests.COOKIE].value != "chosen-by-someone-else"


def test_an_action_needs_its_csrf_token():
    reply = Client(enforce_csrf_checks=True).post("/keno/bet/")
    assert reply.status_code == 403
    assert "That form has expired" in reply.text


@pytest.mark.parametrize(
    "address", ["/keno/bet/", "/hilo/bet/", "/hilo/move/", "/bubble/deal/", "/bubble/answer/"]
)
def test_an_action_rejects_get(client, address):
    assert client.get(address).status_code == 405


def test_a_board_is_never_cached_and_allows_only_its_own_scripts(guest):
    headers = guest.get("/keno/").headers
    assert headers["Cache-Control"] == "no-store"
    assert "HX-Request" in headers["Vary"]
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_mark_names_one_wallet_for_good():
    player = Player.objects.create()
    assert len(player.mark) == 16
    assert Player.objects.get().mark == player.mark != Player(pk=player.pk).mark


@pytest.mark.parametrize("address", ["/", "/history/", "/keno/", "/bubble/progress/", "/verify/"])
@pytest.mark.parametrize("loss", ["was signed out", "was deleted"])
def test_every_page_says_what_became_of_the_wallet(guest, address, loss):
    guest.keno()
    assert "wallet-loss" not in guest.get(address).text
    guest.player.delete() if loss == "was deleted" else guest.player.tokens.update(
        is_signed_out=True
    )
    page = guest.get(address).text
    assert loss in page
    assert "No rounds yet" not in page
