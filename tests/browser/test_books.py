"""The browser's own count of the balance, against a house whose books are wrong."""

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.keno import play as keno
from games.table.models import Player
from games.table.players import wallet
from games.table.rounds import dealing
from tests.browser import mishaps
from tests.browser.support import second_device, with_receipt, with_statement


def take(cents):
    Player.objects.update(balance=F("balance") - cents)


def expect_gap(tab, gap):
    (notice,) = [each for each in tab.notices() if "This browser counts" in each]
    assert f"which is {gap} less" in notice


def never_pay(monkeypatch):
    post = wallet.post
    monkeypatch.setattr(
        wallet, "post", lambda player, amounts, *rest: post(player, amounts | {"payout": 0}, *rest)
    )


def test_the_count_is_on_show_and_a_ticket_is_one_request(open_tab):
    tab, asked = open_tab("/keno/"), []
    tab.pick(7, wins=True)
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.bet()
    expect(tab("[data-count]")).to_have_text("This browser counts 1,002.96.")
    assert [
        url.split("/")[-2] for url in asked if "/static/" not in url and "chart" not in url
    ] == ["bet"]


def test_a_gap_stays_through_reloads_and_play_until_it_is_accepted(open_tab, monkeypatch):
    tab = open_tab("/keno/")
    never_pay(monkeypatch)
    tab.pick(7, wins=True)
    tab.bet()
    (notice,) = tab.notices()
    assert "This browser counts 1,002.96. The house says 999.00, which is 3.96 less." in notice
    tab.visit("/hilo/")
    tab.press("#main-action")
    expect_gap(tab, "3.96")
    tab("#notices >> text=Accept the house’s figure").click()
    expect(tab("[data-count]")).to_have_text("This browser counts 998.00.")
    tab.visit("/keno/")
    assert tab.notices() == []


@pytest.mark.parametrize("status", [404, 503])
def test_a_house_that_answers_no_question_cannot_hide_an_unpaid_win(open_tab, monkeypatch, status):
    tab = open_tab("/keno/")
    tab.allowed_errors = str(status)
    tab.page.route("**/*.json*", lambda route: route.fulfill(status=status))
    never_pay(monkeypatch)
    for gap in ("3.96", "7.92"):
        tab.pick(7, wins=True)
        tab.bet()
        tab.visit("/keno/")
        expect_gap(tab, gap)


def test_a_credit_that_is_still_to_come_excuses_nothing(open_tab):
    tab = open_tab("/keno/")
    tab.wait_for_review(0)
    wallet.post(tab.player, {"stake": -500_00, "payout": 500_00})
    Player.objects.update(balance=500_00, entry_count=F("entry_count") - 1)
    tab.visit("/hilo/")
    expect_gap(tab, "500.00")


def test_a_stake_written_onto_a_free_question_is_not_counted(open_tab):
    tab = open_tab("/bubble/")
    tab.press("#main-action")
    wallet.post(tab.player, {"stake": -500_00})
    tab.alter_reply("**/answer/", with_receipt(lambda _: {"stake": "500.00", "payout": "0.00"}))
    tab.press("#fold")
    expect_gap(tab, "500.00")


def test_a_run_that_was_cashed_out_and_deleted_is_missed_at_another_game(open_tab):
    tab = open_tab("/hilo/")
    tab.wait_for_review(0)
    backup = mishaps.back_up()
    tab.start_winning_run()
    tab.press("#call-1")
    tab.press("#main-action")
    entries = tab.player.entry_count
    mishaps.copy_back(backup)
    Player.objects.update(entry_count=entries)
    tab.visit("/keno/")
    expect_gap(tab, "0.83")


def test_a_gift_does_not_hide_a_later_unpaid_win(open_tab, monkeypatch):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    take(-5_00)
    tab.press("#call-1")
    assert tab.notices() == []
    never_pay(monkeypatch)
    tab.press("#main-action")
    expect_gap(tab, "1.83")


def test_a_refill_does_not_close_a_gap(open_tab):
    tab = open_tab("/keno/")
    tab.wait_for_review(0)
    take(995_00)
    tab.visit("/keno/")
    tab.press("#refill")
    expect_gap(tab, "995.00")


def test_a_bet_that_got_no_answer_excuses_its_stake_only_until_that_board_is_back(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "ERR_FAILED|htmx:"
    tab.pick(7, wins=False)
    tab("#stake").fill("500")
    tab.page.route("**/bet/", lambda route: route.abort())
    tab.bet()
    take(500_00)
    tab.visit("/hilo/")
    assert tab.notices() == []
    tab.visit("/keno/")
    expect_gap(tab, "500.00")


@pytest.mark.parametrize(("wins", "net"), [(False, "−1.00"), (True, "+2.96")])
def test_another_devices_round_counts_once_its_receipt_is_verified(open_tab, wins, net):
    tab = open_tab("/keno/")
    device = second_device(open_tab, tab, "/keno/")
    device.pick(7, wins=wins)
    device.bet()
    tab.visit("/hilo/")
    assert ["1.00 less" in each for each in tab.notices()] == [True] * (not wins)
    tab.visit("/keno/")
    (notice,) = tab.notices()
    assert f"browser: 1. They changed your balance by {net}." in notice
    take(500_00)
    tab.visit("/hilo/")
    expect_gap(tab, "500.00")


@pytest.mark.parametrize(("rounds", "is_counted"), [(7, True), (30, False)])
def test_a_stretch_from_another_device_is_counted_unless_it_is_long(open_tab, rounds, is_counted):
    tab = open_tab("/keno/")
    tab.keno()
    before = tab.player.balance
    for _ in range(rounds):
        ticket = {"salt": "s", "stake": 100, "level": "low", "picks": [1]}
        keno.bet(tab.player, head=tab.chain("keno").head, **ticket)
    tab.visit("/keno/")
    (told,) = [each for each in tab.notices() if f"browser: {rounds}." in each]
    assert (f"{abs(tab.player.balance - before) / 100:.2f}" in told) == is_counted
    assert len(tab.notices()) == 1 or not is_counted


def test_a_reply_that_names_an_earlier_entry_has_gone_back(open_tab):
    tab = open_tab("/keno/")
    tab.pick(7, wins=True)
    tab.bet()
    tab.alter_reply("**/keno/", with_statement(lambda _: {"entries": 1, "balance": "1000.00"}))
    tab.visit("/keno/")
    (notice,) = tab.notices()
    assert "gone back to an earlier state" in notice
    expect_gap(tab, "2.96")


def test_a_wallet_that_opens_short_is_noticed(open_tab, monkeypatch):
    monkeypatch.setattr(wallet, "OPENING_BALANCE", 900_00)
    expect(open_tab("/keno/")("#notices")).to_contain_text("900.00, which is 100.00 less")


def test_the_last_releases_book_goes_on_as_the_count(open_tab):
    tab = open_tab("/keno/")
    tab.wait_for_review(0)
    book = {"entries": 1, "balance": "120000", "chains": {}, "checkedAt": 1}
    key = f"glasshouse:ledger:{tab.player.mark}"
    tab.page.evaluate(
        "([key, book]) => localStorage.setItem(key, JSON.stringify(book))", [key, book]
    )
    tab.visit("/keno/")
    expect_gap(tab, "200.00")


def test_one_ended_chain_does_not_excuse_ending_another_later(open_tab):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "404"
    tab.visit("/keno/")
    for game in ("keno", "hilo"):
        tab.visit(f"/{game}/")
        dealing.retire(tab.chain(game).pk)
        tab.visit(f"/{game}/")
        assert ["started a new chain" in each for each in tab.notices()] == [True]
        tab("#notices [data-dismiss]").click()
