"""Autoplay stops where it was told to, whatever is pressed meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from games.fair.money import two_decimals
from tests.browser.support import MOVING, PHONE, keep_losing_salt, with_receipt


def start_autoplay(tab, **fields):
    tab("#pick-1").check()
    tab("#autoplay summary").click()
    for name, value in fields.items():
        tab(f"#autoplay-{name}").fill(value)
    tab("#autoplay-toggle").click()


def test_a_double_click_on_stop_stays_stopped_and_counts_the_last_ticket(slow_tab):
    tab = slow_tab("/keno/", **MOVING)
    tab.hold_the_clock()
    start_autoplay(tab, tickets="50")
    tab("#autoplay-toggle").dblclick(delay=60)
    tab.page.keyboard.press("a")
    tab.settle()
    rounds = list(tab.player.rounds.all())
    profit = two_decimals(sum(each.profit for each in rounds)).replace("-", "−")
    expect(tab("#autoplay-status")).to_have_text(
        f"Stopped. {len(rounds)} of 50 played, profit {profit}."
    )


@pytest.mark.parametrize("is_played", [True, False])
def test_after_a_lost_reply_start_counts_that_ticket_and_goes_on(open_tab, is_played):
    tab = open_tab("/keno/")
    tab.allowed_errors = "409|ERR_FAILED|htmx"
    tab.hold_the_clock()
    tab.page.route("**/bet/", lambda route: (is_played and route.fetch(), route.abort()), times=1)
    start_autoplay(tab, tickets="3")
    expect(tab("#autoplay-status")).to_contain_text("got no answer")
    expect(tab("#autoplay-status")).not_to_contain_text("profit")
    tab.settle()
    tab.let_a_second_pass()
    tab("#autoplay-toggle").click()
    expect(tab("#autoplay-status")).to_contain_text("Finished. 3 of 3")
    profits = [each.profit for each in tab.player.rounds.all()]
    assert len(profits) == 3
    expect(tab("#autoplay-status")).to_contain_text(two_decimals(sum(profits)).replace("-", "−"))


def test_autoplay_stops_before_a_ticket_could_pass_the_limit(slow_tab):
    tab = slow_tab("/keno/")
    keep_losing_salt(tab, 6)
    tab("#stake").fill("100")
    start_autoplay(tab, loss="5")
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit. 0 of 10")
    tab("#autoplay-loss").fill("")
    release = tab.hold_back("**/bet/", tab("#autoplay-toggle").click)
    tab("#autoplay-loss").fill("550")
    release()
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit. 5 of 10")
    assert tab.player.balance == 500_00


def test_enter_in_a_limit_never_starts_autoplay_afresh(slow_tab):
    tab = slow_tab("/keno/")
    keep_losing_salt(tab, 3)
    tab("#stake").fill("10")
    release = tab.hold_back("**/bet/", lambda: start_autoplay(tab, tickets="50"))
    tab("#autoplay-loss").press("2")
    release()
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit")
    tally, count = tab("#autoplay-status").inner_text(), tab.player.rounds.count()
    tab("#autoplay-loss").press("5")
    for name in ("loss", "gain", "tickets"):
        tab(f"#autoplay-{name}").press("Enter")
    tab.settle()
    assert (tab("#autoplay-status").inner_text(), tab.player.rounds.count()) == (tally, count)


def test_a_tap_stops_autoplay_however_fast_it_goes(open_tab):
    tab = open_tab("/keno/", has_touch=True, **PHONE)
    start_autoplay(tab, tickets="1000")
    tab.wait_for_review(6)
    tab("#autoplay-toggle").tap()
    expect(tab("#autoplay-status")).to_contain_text("Stopped.")
    tab.settle()


def test_a_phone_shows_autoplay_with_the_grid_under_a_short_header(open_tab):
    tab = open_tab("/keno/", **PHONE)
    tab("#autoplay summary").click()
    for selector in (".tiles", "#autoplay-toggle", "#autoplay-status"):
        expect(tab(selector)).to_be_in_viewport(ratio=1)
    assert tab(".stage").bounding_box()["y"] < 100
    tab(".menu-button").click()
    expect(tab("#menu a").first).to_be_visible()


def test_pressing_bet_during_autoplay_cannot_pass_the_loss_limit(open_tab):
    tab = open_tab("/keno/", **MOVING)
    keep_losing_salt(tab, 3)
    tab("#stake").fill("10")
    tab.page.evaluate("""() => {
        const buttons = document.querySelectorAll("#main-action, #repeat");
        const press = () => buttons.forEach((button) => button.click());
        document.addEventListener("glasshouse:received", () => setTimeout(press), { once: true });
    }""")
    start_autoplay(tab, loss="15")
    expect(tab("#autoplay-status")).to_contain_text("loss limit. 1 of 10 played, profit −10.00")
    tab.settle()
    assert tab.player.balance == 990_00
    tab.press("#main-action")


def test_a_refill_between_tickets_lets_autoplay_go_on(open_tab):
    tab = open_tab("/keno/")
    keep_losing_salt(tab, 1)
    tab("#stake").fill("1000")
    tab.wait_for_review(0)
    refill = "() => document.getElementById('refill').click()"
    tab.page.evaluate(
        f"document.addEventListener('glasshouse:checked', {refill}, {{ once: true }})"
    )
    start_autoplay(tab, tickets="2")
    expect(tab("#autoplay-status")).to_contain_text("Finished. 2 of 2")


@pytest.fixture
def autoplay(open_tab):
    tab = open_tab("/keno/")
    tab("[data-setting=instant]").check()
    tab("#pick-1").check()
    tab("#autoplay summary").click()
    return tab


def run_autoplay(tab, **fields):
    for name, value in fields.items():
        tab(f"#autoplay-{name}").fill(value)
    tab("#autoplay-toggle").click()
    return expect(tab("#autoplay-status"))


def test_autoplay_plays_its_count_and_checks_every_ticket(autoplay):
    run_autoplay(autoplay, tickets="6").to_contain_text("Finished. 6 of 6")
    assert autoplay.player.rounds.count() == 6
    autoplay.page.goto("/verify/?history")
    expect(autoplay("[data-count=match]")).to_have_text("6")


def test_autoplay_stops_at_a_limit_and_at_the_button(autoplay):
    run_autoplay(autoplay, tickets="50", gain="0,01", loss="1").to_contain_text("limit. 1 of 50")
    run_autoplay(autoplay, gain="", loss="").to_contain_text(re.compile(r"[2-9] of 50"))
    autoplay("#autoplay-toggle").click()
    autoplay.settle()
    played = autoplay.player.rounds.count() - 1
    expect(autoplay("#autoplay-status")).to_contain_text(f"Stopped. {played} of 50")
    assert played < 50


def test_autoplay_halts_on_a_mismatch_and_on_an_error(autoplay):
    autoplay.allowed_errors = "422"
    autoplay.alter_reply("**/bet/", with_receipt(lambda receipt: {"payout": "9.99"}))
    run_autoplay(autoplay).to_have_text("Stopped: the panel has a notice for you.")
    autoplay("#stake").fill("5000")
    run_autoplay(autoplay).to_contain_text("your balance is below the stake")
    autoplay("#stake").fill("a lot")
    run_autoplay(autoplay).to_contain_text("not accepted")
    assert autoplay.player.rounds.count() == 1
