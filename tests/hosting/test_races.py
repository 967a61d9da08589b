import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.hosting.conftest import Site
from tests.servers import Player

CLIENTS = 32


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ExitStack() as stack:
        yield Site(tmp_path_factory.mktemp("races"), stack)


@pytest.fixture(scope="module")
def started(site):
    return [site.start(), site.start()]


@pytest.fixture
def servers(site, started):
    yield started
    assert [server.logged() for server in started] == ["", ""]
    site.expect_clean_audit()


def race(servers, player, *actions):
    """Release 32 copies of one player at once, on two servers, and count the statuses."""
    gate = Barrier(CLIENTS)
    copies = [Player(servers[index // 2 % 2], cookies=player.cookies) for index in range(CLIENTS)]

    def run(index):
        gate.wait(timeout=30)
        return actions[index % len(actions)](copies[index]).status

    with ThreadPoolExecutor(CLIENTS) as pool:
        return Counter(pool.map(run, range(CLIENTS)))


def a_call_on(page):
    return re.search(r'id="call-1"[^>]* value="(\w+)"', page)[1]


def test_one_player_plays_through_two_servers(servers):
    player = Player(servers[0])
    for turn, server in enumerate(servers * 2):
        head = player.head("keno")
        player.server = server
        assert player.keno(head).status == 303
        assert (
            player.move_on(player.get("/hilo/").text, "skip") if turn else player.hilo()
        ).status == 303
    assert player.post("/bubble/deal/", head=player.head("bubble"), salt="s").status == 303
    player.server = servers[0]
    assert player.post("/bubble/answer/", head=player.head("bubble"), answer="fold").status == 303
    assert [receipt["round"] for receipt in player.receipts()] == [1, 2, 3, 4, 1]


def test_the_same_bet_and_the_same_move_are_each_played_once(servers):
    player = Player(servers[0])
    keno, hilo = player.head("keno"), player.head("hilo")
    assert race(servers, player, lambda each: each.keno(keno)) == {303: 1, 409: 31}
    assert race(servers, player, lambda each: each.hilo(hilo)) == {303: 1, 409: 31}
    page = player.get("/hilo/").text
    assert race(servers, player, lambda each: each.move_on(page, "skip")) == {303: 1, 409: 31}
    assert len(player.receipts()) == 1


def test_a_cash_out_and_a_call_cannot_both_happen(servers):
    player = Player(servers[0])
    while "Your run stands at" not in (page := player.get("/hilo/").text):
        player.move_on(page, a_call_on(page)) if "call-1" in page else player.hilo()
    moves = [
        lambda each: each.move_on(page, "cashout"),
        lambda each: each.move_on(page, a_call_on(page)),
    ]
    assert race(servers, player, *moves) == {303: 1, 409: 31}


def test_two_games_cannot_both_spend_the_last_of_a_balance(servers):
    player = Player(servers[0])
    keno, hilo = player.head("keno"), player.head("hilo")
    statuses = race(
        servers, player, lambda each: each.keno(keno, "1000"), lambda each: each.hilo(hilo, "1000")
    )
    won_it_back = any(receipt["payout"] != "0.00" for receipt in player.receipts())
    assert statuses[303] == 1 or won_it_back
    assert statuses.keys() <= {303, 409, 422}


def test_first_visits_to_a_game_agree_on_one_chain(servers):
    player = Player(servers[0])
    assert race(servers, player, lambda each: each.get("/hilo/")) == {200: 32}


def test_deleting_a_player_wins_against_their_own_bets(servers):
    def race_once():
        player = Player(servers[0])
        player.keno()
        receipt = re.search(r'href="(/rounds/\w+/)"', player.get("/keno/").text)[1]
        mark = re.search(r'name="mark" value="(\w+)"', player.get("/wallet/").text)[1]
        keno, hilo = player.head("keno"), player.head("hilo")
        first, second, third = (Player(servers[n % 2], cookies=player.cookies) for n in range(3))
        with ThreadPoolExecutor(3) as pool:
            deletion = pool.submit(first.post, "/wallet/delete/", confirm="on", mark=mark)
            bets = [pool.submit(second.keno, keno), pool.submit(third.hilo, hilo)]
        assert {bet.result().status for bet in bets} <= {303, 404, 409}
        return deletion.result().status, player.get(receipt).status

    assert {race_once() for _ in range(20)} == {(303, 404)}


def test_an_endgames_hand_is_dealt_once_and_answered_once(servers):
    player = Player(servers[0])
    terms = player.endgame_terms()

    def deal(each):
        # A deal may have to wait for the solver, and the page then sends it again.
        while (reply := each.post("/endgame/deal/", **terms)).status == 429:
            pass
        return reply

    dealt = race(servers, player, deal)
    folded = race(
        servers, player, lambda each: each.post("/endgame/answer/", answer="fold", **terms)
    )
    (receipt,) = player.receipts()
    assert dealt == {303: 1, 409: 31}
    assert folded == ({303: 1, 409: 31} if receipt["answer"] else {409: 32})
