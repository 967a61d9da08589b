"""No test here is given the database, so any query would fail it."""

import pytest
from django.core import signing

from games.fair.chain import LENGTH, walk
from games.fair.money import parse_cents
from games.practice.board import CONFESSION, GAMES
from games.practice.house import Bet, House
from games.practice.poker_house import PokerHouse
from games.practice.quiz import CAUGHT_BY_THE_PANEL, ROUNDS, Quiz
from games.practice.table import COOKIE, PracticeTable
from games.table.players import cookies
from games.verifier.checks.receipts import check_receipt
from tests.practice.seat import EVERY_CHEAT, TICKET, Seat

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_an_honest_house_keeps_its_chain_and_its_accounts(game):
    seat, balance = Seat(game), 1000_00
    for _ in range(6):
        head = seat.table.head
        assert seat.play_round()[CONFESSION] == "honest"
        receipt = seat.table.last_receipt
        assert {check.status for check in check_receipt(receipt)} == {"match"}
        assert (walk(receipt["link"]), seat.table.head) == (head, receipt["link"])
        balance += parse_cents(receipt["payout"]) - 1_00 if "stake" in receipt else 0
        assert seat.table.balance == balance


@pytest.mark.parametrize(("slug", "game"), EVERY_CHEAT)
def test_a_house_confesses_in_the_first_round_that_differs_from_an_honest_one(slug, game):
    def seen(seat, reply):
        table = seat.table
        receipt = table.last_receipt | {"played_at": ""}
        return reply.status_code, receipt, table.balance, table.head

    cheating, honest = Seat(game, cheat=slug), Seat(game)
    for _ in range(20):
        reply = cheating.play_round()
        if reply[CONFESSION] != "honest":
            return
        assert seen(cheating, reply) == seen(honest, honest.play_round())
    pytest.fail("It never cheated.")


@each_game
def test_a_real_wallet_is_never_looked_up_or_renewed(game):
    seat = Seat(game)
    seat.client.cookies[cookies.PLAYER] = "a real token"
    replies = [seat.client.get(address) for address in ("/catch/", f"/catch/{game}/")]
    replies += [seat.play_round(), seat.post("refill")]
    assert {name for reply in replies for name in reply.cookies} <= {COOKIE, "csrftoken"}
    assert replies[1].cookies[COOKIE]["path"] == f"/catch/{game}/"


def test_the_cookie_holds_no_link_of_an_open_run():
    seat = Seat("hilo")
    seat.bet()
    stored = str(signing.loads(seat.client.cookies[COOKIE].value, salt=COOKIE))
    assert not any(seat.table.link(number) in stored for number in range(1, LENGTH + 1, 111))


def test_the_cookie_holds_no_opponents_cards_and_has_room_for_a_hand():
    seat = Seat("endgame")
    seat.play_round()
    while not seat.table.open_run:
        seat.post("start")
        seat.post("deal", salt="ñ" * 128, plan=PokerHouse(seat.table).endgame.plan_hash)
    assert sum(map(bool, seat.table.open_run["cards"])) == 1
    assert "board" not in seat.table.open_run
    assert len(seat.client.cookies[COOKIE].value) < 3500


def test_the_longest_runs_fit_in_a_cookie():
    table = PracticeTable("long", "hilo")
    house = House(table)
    for is_ended in (True, False):
        house.bet(head=table.head, salt="ñ" * 128, stake=1)
        for step in range(500):
            house.move(head=table.head, step=step, move="skip")
        while is_ended and (run := table.open_run):
            call = "same" if run["cards"][-1][0] in "AK" else "higher"
            house.move(head=table.head, step=len(run["moves"]), move=call)
    assert len(signing.dumps(vars(table), salt=COOKIE, compress=True)) < 3500


def test_an_honest_chain_ends_after_its_last_round():
    table = PracticeTable("ending", "keno", settled=LENGTH - 1)
    anchor = table.link(0)
    House(table).bet(head=table.head, **vars(Bet("mine", 1, **TICKET)))
    assert (table.last_receipt["anchor"], table.last_receipt["round"]) == (anchor, LENGTH)
    assert table.head == table.link(0) != anchor


def test_bad_and_stale_actions_change_nothing():
    seat = Seat("hilo")
    old_head = seat.table.head
    seat.play_round()
    assert seat.bet(head=old_head).status_code == 409
    assert "is not an amount" in seat.bet(stake="plenty").text
    seat.bet()
    before = seat.table
    assert seat.bet().status_code == seat.post("refill").status_code == 409
    assert seat.post("move", step=1, move="skip").status_code == 409
    early = seat.move("cashout")
    assert (early.status_code, CONFESSION in early) == (422, False)
    assert seat.table == before


def test_an_empty_purse_can_be_refilled():
    seat = Seat("keno", cheat="own-salt")
    seat.bet(stake="1000")
    assert "more than your balance" in seat.bet().text
    assert seat.post("refill").status_code == 200
    assert seat.table.balance == 1000_00


def test_only_the_last_receipt_can_be_asked_for():
    seat = Seat("keno")
    seat.bet()
    receipt = seat.table.last_receipt
    address = f"{seat.address}receipt.json?anchor={receipt['anchor']}&round="
    assert seat.client.get(f"{address}1").json() == receipt
    assert seat.client.get(f"{address}2").status_code == 404


def test_a_table_that_was_replaced_or_tampered_with_has_closed():
    seat = Seat("keno")
    assert seat.client.post("/catch/keno/another/bet/").status_code == 410
    seat.client.cookies[COOKIE] = seat.client.cookies[COOKIE].value + "x"
    assert "Reload the page" in seat.client.post(f"{seat.address}bet/").text


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"cheat": "wrong-card"}, "no such cheat"),
        ({"quiz": "a b"}, "is damaged"),
        ({"quiz": "a", "marks": "1" * (ROUNDS + 1)}, "is damaged"),
    ],
)
def test_a_bad_address_leads_back_to_the_list(query, reason):
    page = Seat("keno", **query).page
    assert page.status_code == 422
    assert reason in page.text


def test_the_home_page_leads_to_every_cheat(client):
    assert 'href="/catch/"' in client.get("/").text
    lobby = client.get("/catch/").text
    assert [each for each in EVERY_CHEAT if '{1}/?cheat={0}"'.format(*each) not in lobby] == []


@each_game
def test_ten_rounds_mix_honest_houses_with_different_cheats(game):
    houses = [Quiz(game, "any", "1" * guessed).cheat for guessed in range(ROUNDS)]
    cheats = set(filter(None, houses))
    assert (houses.count(None), len(cheats)) == (4, 6)
    assert all(game in cheat.games and cheat.outcome in CAUGHT_BY_THE_PANEL for cheat in cheats)


def test_the_first_stake_is_written_in_the_visitors_language(client):
    assert 'value="1,00"' in client.get("/catch/keno/", headers={"Accept-Language": "es"}).text
