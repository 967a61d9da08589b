"""A change of language or of release loses nothing that the player has chosen."""

from playwright.sync_api import expect

from tests.browser import mishaps
from tests.browser.support import PHONE


def switch_language(tab):
    with tab.page.expect_event("load"):
        tab(".site-footer .language").click()
    expect(tab("html")).to_have_attribute("lang", "es")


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
