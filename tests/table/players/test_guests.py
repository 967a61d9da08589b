import re
from contextlib import contextmanager
from http.cookies import SimpleCookie

import pytest
from django.db import OperationalError, connection, transaction
from django.test import Client

from games.table.models import Player, Token
from games.table.players import accounts, belongings, cookies
from tests.support import DATA, HTMX, player_holding, tokens_in

pytestmark = pytest.mark.django_db
STARS = (DATA / "hands" / "pokerstars.txt").read_text(encoding="utf-8")
PAGE_LOAD = {"Upgrade-Insecure-Requests": "1"}


@contextmanager
def empty_database():
    with transaction.atomic():
        Player.objects.all().delete()
        yield
        transaction.set_rollback(True)


def failing(statements):
    def execute_unless_failing(execute, sql, *arguments):
        if sql.startswith(statements):
            raise OperationalError("disk I/O error")
        return execute(sql, *arguments)

    return connection.execute_wrapper(execute_unless_failing)


class SlowLink:
    """A browser that takes a reply's cookies only once the test lets that reply arrive."""

    def __init__(self):
        self.jar = {}

    def client(self):
        """A browser sends its oldest cookie first, where Django's client would sort them."""
        sent = "; ".join(f"{name}={value}" for name, value in self.jar.items())
        return Client(enforce_csrf_checks=True, headers={**PAGE_LOAD, "Cookie": sent})

    def receive(self, reply):
        sent = self.jar | {name: cookie.value for name, cookie in reply.cookies.items()}
        self.jar = {name: value for name, value in sent.items() if value}
        return reply

    def follow(self, reply):
        """Take a first board's detour, and give the request for the board, not yet sent."""
        self.receive(reply)
        address = self.receive(self.client().get(reply.url)).url
        client = self.client()
        return lambda: client.get(address)


def fields_of(page):
    return dict(re.findall(r'name="(csrfmiddlewaretoken|head)" value="(\w+)"', page.text))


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
    (token,) = tokens_in(guest.jar)
    cookie = guest.get("/hilo/").cookies[cookies.name_for(cookies.PLAYER, token)]
    assert cookie["httponly"]
    assert cookie["max-age"] == 400 * 24 * 3600
    assert Token.objects.get().digest != cookie.value


def test_a_new_secret_key_loses_no_wallet(guest, settings):
    settings.SECRET_KEY = "another"
    guest.get("/keno/")
    assert Player.objects.count() == 1


@pytest.mark.parametrize("name", [cookies.PLAYER, cookies.RESERVED])
def test_a_made_up_cookie_is_neither_adopted_nor_replaced(client, name):
    client.cookies[name] = "chosen-by-someone-else"
    assert name not in client.get("/keno/").cookies
    assert Token.objects.get().digest != cookies.digest("chosen-by-someone-else")


@pytest.mark.parametrize("is_plainly_named", [False, True])
def test_a_wallet_outlives_whatever_is_done_in_another_database(guest, is_plainly_named):
    guest.keno()
    player, receipts = guest.player, guest.receipts()
    if is_plainly_named:
        guest.client.cookies = SimpleCookie({"glasshouse_player": tokens_in(guest.jar)[0]})
    with empty_database():
        for address in ("/wallet/", "/history/", "/keno/"):
            page = guest.get(address).text
            assert "does not know" in page
            assert "was deleted" not in page
        assert "does not know" not in guest.get("/keno/").text
        assert guest.keno().status_code == 303
        guest.client.post("/wallet/delete/", {"confirm": "on", "mark": guest.player.mark})
        assert not Player.objects.exists()
    assert "wallet-loss" not in guest.get("/keno/").text
    assert (guest.player, guest.receipts()) == (player, receipts)


def test_a_wallet_that_is_stored_elsewhere_is_not_reported_deleted(guest):
    form = {"confirm": "on", "mark": guest.player.mark, "number": guest.player.pk}
    with empty_database():
        assert "Nothing was changed" in guest.client.post("/wallet/delete/", form, follow=True).text


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "overtaken"])
def test_two_first_boards_at_once_share_a_wallet_and_both_play(order):
    browser = SlowLink()
    detours = [browser.client().get(f"/{game}/") for game in ("keno", "hilo")]
    requests = [browser.follow(reply) for reply in detours]
    keno, hilo = [browser.receive(send()) for send in requests[::order]][::order]
    bet = {"salt": "s", "stake": "1", "level": "low", "picks": [1]}
    for game, page in (("keno", keno), ("hilo", hilo)):
        reply = browser.receive(browser.client().post(f"/{game}/bet/", bet | fields_of(page)))
        assert reply.status_code == 303
    assert Player.objects.get().rounds.count() == 2
    assert (Token.objects.count(), len(browser.jar)) == (1, 2)


def test_a_board_opened_during_a_first_import_joins_its_wallet():
    browser = SlowLink()
    form = fields_of(browser.receive(browser.client().get("/bubble/hands/")))
    imported = browser.client().post("/bubble/hands/", {"text": STARS, **form})
    browser.receive(browser.client().get("/keno/"))
    browser.receive(imported)
    assert player_holding(browser.jar) == Player.objects.get()
    assert Player.objects.get().tournaments.exists()


def test_a_reserved_token_whose_wallet_was_deleted_is_not_used_again():
    browser = SlowLink()
    browser.follow(browser.client().get("/keno/"))()
    used = Token.objects.get().digest
    accounts.erase(Player.objects.get())
    assert browser.follow(browser.client().get("/keno/"))().status_code == 200
    assert Token.objects.get().digest != used


@pytest.mark.parametrize("game", ["hilo", "keno", "bubble", "endgame"])
def test_a_browser_that_keeps_no_cookie_is_told_so_and_gets_no_wallet(game):
    detour = Client(headers=PAGE_LOAD).get(f"/{game}/")
    assert detour.url == f"/wallet/arrive/{game}/"
    assert "Allow cookies" in Client(headers=PAGE_LOAD).get(detour.url).text
    assert not Player.objects.exists()


def test_a_browser_loading_a_board_is_told_that_the_database_has_failed(guest):
    with failing("SELECT"):
        assert guest.client.get("/keno/", headers=PAGE_LOAD).status_code == 503


@pytest.mark.parametrize("work", ["import", "questions", "rounds"])
def test_a_code_is_suggested_once_when_there_is_something_to_lose(guest, work):
    guest.keno()
    assert "code-reminder" not in guest.get("/").text
    if work == "import":
        guest.client.post("/bubble/hands/", {"text": STARS})
    elif work == "questions":
        guest.deal()
    else:
        for _ in range(belongings.ROUNDS_WORTH_A_CODE - 1):
            guest.keno()
    assert "code-reminder" not in guest.get("/keno/").text
    guest.client.get("/history/", headers=HTMX)
    assert ["code-reminder" in guest.get("/").text for _ in range(2)] == [True, False]


def test_a_suggestion_that_cannot_be_noted_waits_and_the_page_still_answers(guest):
    guest.deal()
    with transaction.atomic(), failing("UPDATE"):
        reply = guest.get("/")
    assert (reply.status_code, "code-reminder" in reply.text) == (200, False)
    assert "code-reminder" in guest.get("/").text


def test_no_code_is_suggested_to_a_player_who_has_one(guest):
    guest.deal()
    guest.client.post("/wallet/code/", {"mark": guest.player.mark})
    assert "code-reminder" not in guest.get("/").text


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
    if loss == "was deleted":
        accounts.erase(guest.player)
    else:
        guest.player.tokens.update(is_signed_out=True)
    page = guest.get(address).text
    assert loss in page
    assert "No rounds yet" not in page
