"""An honest answer that arrives after another tab has played on accuses nobody."""

from playwright.sync_api import expect

from tests.support import move_chain_to


def test_a_ticket_overtaken_by_the_end_of_its_chain(open_tab):
    slow = open_tab("/keno/")
    slow.page.goto("/")
    move_chain_to(slow.chain("keno"), 999)
    slow.page.evaluate("localStorage.clear()")
    slow.visit("/keno/")
    slow("#pick-7").check()
    release = slow.hold_back("**/bet/", slow("#main-action").click)
    open_tab("/keno/", beside=slow).keno()
    slow.swap(release)
    slow.allowed_errors = "409"
    slow.keno()
    assert slow.notices() == []


def test_an_open_run_that_another_tab_has_finished(open_tab):
    quick = open_tab("/hilo/")
    slow = open_tab("/hilo/", beside=quick)
    slow.allowed_errors = "409"
    quick.press("#main-action")
    release = slow.hold_back("**/bet/", slow("#main-action").click)
    while quick("#call-2").count():
        quick.press("#call-2")
    slow.swap(release)
    assert slow.notices() == []


def test_a_lobby_that_loads_after_the_first_table_was_started(open_tab):
    quick = open_tab("/endgame/")
    slow = open_tab("/", beside=quick)
    release = slow.hold_back(
        "**/endgame/board.js", lambda: slow.page.goto("/endgame/", wait_until="commit")
    )
    quick.press("[name=format][value=sng6]")
    release()
    slow.wait_for_review(0)
    assert slow.notices() == []
    expect(slow("#verdict")).not_to_have_attribute("data-verdict", "mismatch")


def test_a_stale_tab_at_the_end_of_a_chain_invents_no_other_device(open_tab):
    stale = open_tab("/bubble/")
    stale.allowed_errors = "409"
    stale.page.goto("/")
    move_chain_to(stale.chain("bubble"), 999)
    stale.page.evaluate("localStorage.clear()")
    stale.visit("/bubble/")
    quick = open_tab("/bubble/", beside=stale)
    for button in ("#main-action", "#fold") * 2:
        quick.press(button)
    stale.press("#main-action")
    assert stale.notices() == []
