"""An honest house is never accused, however untidily people play."""

import re

import pytest
from playwright.sync_api import expect

from games.table.models import Player
from tests.browser import mishaps
from tests.browser.support import MOVING, second_device, start_another
from tests.browser.verifying import expect_result


def expect_no_alarm(tab, verdict="match"):
    tab.settle()
    tab.expect_verdict(verdict)
    assert (tab.notices(), tab("[data-mark=mismatch]").count()) == ([], 0)


def play_a_round(tab):
    game = tab("#table").get_attribute("data-game")
    if game == "keno":
        return tab.keno()
    if game == "hilo":
        tab.start_winning_run()
        tab.press("#call-1")
        return tab.press("#main-action")
    if game == "endgame":
        tab.press("[name=format][value=sng6]")
    tab.press("#main-action")
    return tab("#fold").count() and tab.press("#fold")


def test_switching_language_just_after_a_page_has_loaded(open_tab):
    tab = open_tab("/")
    with tab.page.expect_event("load"):
        tab(".site-header .language:visible").click()
    tab.visit("/keno/")
    tab.keno()
    expect_no_alarm(tab)
    assert tab.account().startswith("Enviaste 1,00")


def test_losing_the_request_for_the_catalogue(open_tab):
    tab = open_tab("/health/", locale="es")
    tab.allowed_errors = "ERR_FAILED"
    tab.page.route("**/translations/*", lambda route: route.abort(), times=1)
    tab.visit("/keno/")
    tab.page.wait_for_function("() => globalThis.django")
    tab.keno()
    expect_no_alarm(tab)
    expect(tab(".verdict-status")).to_have_text("Coincide")


@pytest.mark.parametrize("change", ["translated", "added to"])
def test_a_board_may_say_anything(open_tab, settings, tmp_path, change):
    if change == "added to":
        mishaps.add_to_the_templates(settings, tmp_path / "templates")
    tab = open_tab("/health/", script=mishaps.TRANSLATE_THE_PAGE * (change == "translated"))
    for game in ("keno", "hilo", "bubble", "endgame"):
        tab.visit(f"/{game}/")
        play_a_round(tab)
        expect_no_alarm(tab)
        expect(tab("#recent [data-mark=match]")).to_have_count(1)
        assert tab("#board").locator("font, small:has-text('ages 18')").count()


def test_a_hilo_page_kept_open_across_an_upgrade(open_tab, settings, tmp_path):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "412"
    tab.start_winning_run()
    mishaps.upgrade(settings, tmp_path)
    with tab.page.expect_event("load"):
        tab("#call-1").click()
    expect(tab("#banner")).to_contain_text("has been updated, so this page was reloaded")
    assert tab.player.rounds.get().state["moves"] == []
    tab.press("#call-1")
    tab.press("#main-action")
    expect_no_alarm(tab)


def test_a_page_reloads_only_once_for_each_version(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "412"
    outdated = {"status": 412, "headers": {"Page-Version": "new"}, "body": "<p data-reason>Reload"}
    tab.page.route("**/bet/", lambda route: route.fulfill(**outdated))
    with tab.page.expect_event("load"):
        tab("#main-action").click()
    tab.bet()
    expect(tab("#banner")).to_have_text("Reload")


def test_reloading_during_the_draw_that_takes_the_last_money(open_tab):
    tab = open_tab("/keno/", **MOVING)
    tab.pick(7, wins=False)
    tab("#stake").fill("1000")
    tab.stop_scene_at(".is-landing")
    tab("#main-action").click()
    expect(tab(".is-landing").first).to_be_visible()
    tab.page.emulate_media(reduced_motion="reduce")
    tab.visit("/keno/")
    tab.press("#refill")
    tab.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 40_000; }")
    tab("#stake").fill("1")
    tab("#autoplay summary").click()
    tab("#autoplay-tickets").fill("3")
    tab("#autoplay-toggle").click()
    expect(tab("#autoplay-status")).to_contain_text("Finished. 3 of 3")
    expect_no_alarm(tab)


def test_betting_again_while_the_last_card_turns(open_tab):
    tab = open_tab("/hilo/", **MOVING)
    tab.start_winning_run()
    tab.page.evaluate("""() => {
        const pressB = () => document.querySelector("[data-key=b]").click();
        document.addEventListener("glasshouse:reply", () => queueMicrotask(pressB), { once: true });
    }""")
    tab("#call-2").click()
    tab.wait_for_review(3)
    expect_no_alarm(tab)
    assert tab.player.rounds.count() == 2


@pytest.mark.parametrize("arrives", [True, False])
def test_a_bet_with_no_answer_may_have_been_taken_or_not(open_tab, arrives):
    tab = open_tab("/keno/")
    hilo = open_tab("/hilo/", beside=tab)
    hilo.allowed_errors = "ERR_FAILED|htmx:"
    hilo.page.route("**/bet/", lambda route: (arrives and route.fetch(), route.abort()))
    hilo.bet()
    for address in ("/keno/", "/hilo/", "/keno/"):
        tab.visit(address)
        assert tab.notices() == []
    tab.keno()
    expect_no_alarm(tab)


def test_a_call_tapped_while_offline_and_then_a_cash_out(open_tab):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "ERR_INTERNET_DISCONNECTED|htmx:"
    tab.start_winning_run()
    tab.press("#call-1")
    tab.page.context.set_offline(True)
    for call in ("#call-1", "#call-2"):
        tab.reviewed(tab(call).click)
    tab.page.context.set_offline(False)
    tab.press("#main-action")
    expect_no_alarm(tab)


@pytest.mark.parametrize(("call", "told"), [("#call-1", 1), ("#call-2", 0)], ids=["wins", "loses"])
def test_a_call_that_got_no_answer_is_told_only_if_it_would_have_won(open_tab, call, told):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "ERR_FAILED|htmx:"
    tab.start_winning_run()
    tab.page.route("**/move/", lambda route: route.abort(), times=1)
    tab.reviewed(tab(call).click)
    tab.press("#skip")
    while tab("#call-2").count():
        tab.press("#call-2")
    words = "Your move “Higher” in round 1 got no answer. It would have won. A lost connection"
    assert [words in notice for notice in tab.notices()] == [True] * told
    assert tab("#notices li.is-info").count() == told
    assert tab("#verdict-pill").text_content() == "Match"


def test_a_ticket_that_got_no_answer_and_would_have_lost_is_not_told(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "ERR_FAILED|htmx:"
    tab.pick(7, wins=False)
    tab.page.route("**/bet/", lambda route: route.abort(), times=1)
    tab.bet()
    tab("#pick-8").check()
    tab.bet()
    expect_no_alarm(tab)


@pytest.mark.parametrize("since", ["nothing", "a call", "a win", "a loss"])
def test_a_restored_backup_is_one_notice(open_tab, since):
    tab = open_tab("/endgame/")
    tab.allowed_errors = "404|409"
    tab.press("[name=format][value=sng6]")
    tab.visit("/keno/")
    tab.keno()
    tab.visit("/hilo/")
    tab.start_winning_run()
    backup = mishaps.back_up()
    moves = {"a call": ["#call-1"], "a win": ["#call-1", "#main-action"], "a loss": ["#call-2"]}
    for button in moves.get(since, []):
        tab.press(button)
    if since == "a win":
        tab.visit("/endgame/")
        start_another(tab)
    tab.visit("/keno/")
    if since == "a loss":
        tab.keno()
    mishaps.restore(backup)
    for address in (None, "/hilo/", "/endgame/", "/keno/"):
        tab.visit(address) if address else tab.keno()
        tab.settle()
        (notice,) = tab.notices()
        assert "gone back to an earlier state" in notice
        assert tab("[data-verdict=mismatch], [data-mark=mismatch]").count() == 0
    tab("#notices [data-dismiss]").click()
    tab.keno()
    expect_no_alarm(tab)
    tab.page.goto("/verify/?history")
    expect_result(tab, {"nothing": "match", "a loss": "not-checked"}.get(since, "consistent"))


def test_a_setting_raised_under_an_open_page_is_one_notice(open_tab, settings):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "409"
    tab.wait_for_review(0)
    settings.HILO_RTP = 9950
    tab.bet()
    play_a_round(tab)
    tab.expect_verdict("match")
    (notice,) = tab.notices()
    assert "now pays 99.50% of its odds, where it paid 99.00%" in notice


def test_a_run_finished_elsewhere_is_consistent_and_one_answer_clears_it(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    device = second_device(open_tab, tab, "/hilo/")
    device.press("#call-1")
    device.press("#main-action")
    device.expect_verdict("consistent")
    tab.visit("/hilo/")
    tab.expect_verdict("consistent")
    other_tab = open_tab("/hilo/", beside=tab)
    expect(other_tab("#notices li")).to_contain_text(
        "this browser: 1. They changed your balance by +0.83"
    )
    tab("#notices >> text=That was me").click()
    expect(other_tab("#notices li")).to_have_count(0)
    tab.visit("/hilo/")
    assert tab.notices() == []


def test_a_new_wallets_board_drops_the_last_wallets_verdict(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "409"
    tab.keno()
    Player.objects.all().delete()
    open_tab("/hilo/", beside=tab)
    tab.press("#main-action")
    expect(tab("#verdict")).to_be_hidden()
    tab.expect_verdict("")


def test_an_earlier_wallets_rounds_are_dated_and_not_missing(open_tab):
    tab, other = open_tab("/keno/"), open_tab("/keno/")
    tab.keno()
    other.keno()
    tab.page.context.clear_cookies()
    tab.page.context.add_cookies(other.page.context.cookies())
    tab.page.goto("/verify/?history")
    dated = re.compile(r"Rounds from an earlier wallet, played \w+ \d+, \d{4} to")
    expect_result(tab, "consistent")
    expect(tab(".omissions")).to_contain_text(dated)
    tab.page.goto("/history/")
    expect(tab("#witnessed")).to_contain_text(dated)


def test_a_wallet_deleted_elsewhere_is_explained_and_can_be_forgotten(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    Player.objects.all().delete()
    tab.visit("/keno/")
    (notice,) = tab.notices()
    assert "That one was deleted" in notice
    forget = tab("#notices >> text=Forget its receipts")
    tab.answer_the_question(forget.click, agrees=False)
    tab.visit("/keno/")
    assert tab.notices() == [notice]
    tab.answer_the_question(forget.click, agrees=True)
    expect(tab("#notices li")).to_have_count(0)
    tab.keno()
    tab.page.goto("/verify/?history")
    expect(tab("#result [data-verdict]")).to_have_attribute("data-verdict", "match")


@pytest.mark.parametrize("salt", [" lucky ", "me-->win", "]]></style>"])
def test_a_salt_that_looks_like_markup_still_matches(open_tab, salt):
    for game, action in [("keno", "#quick-pick"), ("hilo", "#stake")]:
        tab = open_tab(f"/{game}/")
        tab(action).click()
        tab("#salt").fill(salt)
        tab.press("#main-action")
        while tab("#call-2").count():
            tab.press("#call-2")
        tab.visit(f"/{game}/")
        tab.expect_verdict("match")
        expect(tab("#recent-rounds [data-mark=match]")).to_have_count(1)
        assert (tab.notices(), tab.player.rounds.get().salt) == ([], salt)


@pytest.mark.parametrize("game", ["keno", "hilo"])
def test_choosing_another_language_in_a_second_tab_raises_no_alarm(open_tab, game):
    tab = open_tab(f"/{game}/")
    open_tab("/language/es/", beside=tab)
    play_a_round(tab)
    expect_no_alarm(tab)
