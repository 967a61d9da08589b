"""No choice is lost to another language, another release or a look at another page."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser import mishaps
from tests.browser.support import PHONE, switch_language


def test_an_unplayed_ticket_survives_another_language_and_an_upgrade(open_tab, settings, tmp_path):
    tab = open_tab("/keno/", **PHONE)
    tab.allowed_errors = "412"
    tab.keno()
    tab("#clear").click()
    for box in ("#pick-3", "#pick-40", "#level-high"):
        tab(box).check()
    tab("#stake").fill("2.50")
    switch_language(tab)
    expect(tab("#paytable li")).to_have_count(3)
    mishaps.upgrade(settings, tmp_path)
    with tab.page.expect_event("load"):
        tab("#main-action").click()
    tab.press("#main-action")
    receipt = tab.player.rounds.latest("id").receipt
    assert [receipt[key] for key in ("stake", "level", "picks")] == ["2.50", "high", [3, 40]]


def test_the_lesson_stays_at_its_step(open_tab):
    tab = open_tab("/bubble/lesson/")
    tab("#step-1 button").click()
    expect(tab("#step-2")).to_be_visible()
    switch_language(tab)
    expect(tab("#step-2")).to_be_visible()


def test_a_narrow_odds_table_says_that_it_slides_and_hides_no_row(open_tab):
    tab = open_tab("/hilo/odds/", **PHONE)
    for address in ("/hilo/odds/", "/keno/odds/"):
        tab.page.goto(address)
        expect(tab(".scroll-cue").first).to_be_visible()
        measures = tab(".figure-table:visible").evaluate_all("""all => all.map((each) => {
            const [cue, box] = [".scroll-cue", ".scrolls"].map((name) => each.querySelector(name));
            const slides = box.scrollWidth > box.clientWidth;
            return [cue.offsetHeight > 0 === slides, box.scrollHeight <= box.clientHeight];
        })""")
        assert {tuple(each) for each in measures} == {(True, True)}


def test_a_ticket_is_as_it_was_left_after_the_odds_and_back(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    tab("#clear").click()
    for box in ("#pick-3", "#pick-40", "#level-high"):
        tab(box).check()
    tab("#stake").fill("2.50")
    tab(".tabs >> text=Odds and prices").click()
    expect(tab("h1")).to_have_text("What keno costs")
    tab.page.go_back()
    expect(tab("#paytable li")).to_have_count(3)
    tab.press("#main-action")
    receipt = tab.player.rounds.latest("id").receipt
    assert [receipt[key] for key in ("stake", "level", "picks")] == ["2.50", "high", [3, 40]]


def test_a_what_if_is_one_tap_from_the_board_and_outlasts_the_menus_other_language(open_tab):
    tab = open_tab("/keno/", **PHONE)
    tab(".tabs >> text=What if").click()
    tab("#what-if-rounds").fill("7")
    tab("#what-if-stake").fill("2.50")
    tab("#simulate").click()
    tab.page.wait_for_url("**rounds=7**")
    figures = tab("#what-if dd").all_inner_texts()
    tab(".menu-button").click()
    with tab.page.expect_event("load"):
        tab("#menu .language").click()
    expect(tab("html")).to_have_attribute("lang", "es")
    expect(tab("#what-if-rounds")).to_have_value("7")
    digits = partial(re.sub, r"\D", "")
    assert [*map(digits, tab("#what-if dd").all_inner_texts())] == [*map(digits, figures)]


def test_the_form_that_was_open_on_the_verify_page_stays_open(open_tab):
    tab = open_tab("/verify/")
    tab("#way-chain").click()
    tab("#chain-link").fill("abc")
    switch_language(tab)
    expect(tab("#chain-link")).to_be_visible()
    expect(tab("#chain-link")).to_have_value("abc")


def test_a_seat_that_was_removed_stays_removed(open_tab):
    tab = open_tab("/bubble/calculator/")
    stacks = tab("#seat-rows tbody tr:not(.is-spare) [name^=stack]")
    tab("[data-remove-seat]").first.click()
    left = stacks.evaluate_all("all => all.map((each) => each.value)")
    switch_language(tab)
    expect(stacks).to_have_count(len(left))
    assert stacks.evaluate_all("all => all.map((each) => each.value)") == left


def test_hilo_previews_no_payout_for_a_stake_that_it_would_refuse(open_tab):
    tab = open_tab("/hilo/")
    tab("#stake").fill("10")
    expect(tab(".call.is-upper")).to_contain_text("Then cash out 18.")
    tab("#stake").fill("999999")
    expect(tab(".call.is-upper")).to_contain_text("No price at that stake")
    expect(tab(".call.is-upper")).not_to_contain_text("cash out")
