"""A board never stakes what the player did not mean to, even when replies take 400 ms."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.endgame import play
from tests.browser.support import PHONE, keep_losing_salt


def played(tab, *keys):
    return [[each.receipt[key] for key in keys] for each in tab.player.rounds.order_by("id")]


def test_enter_twice_makes_one_move_and_never_a_new_bet(slow_tab):
    tab = slow_tab("/hilo/")
    tab.start_winning_run()
    tab.hold_the_clock()
    for button in ("#call-1", "#main-action"):
        tab(button).focus()
        tab.let_a_second_pass()
        tab.page.keyboard.press("Enter")
        tab.page.keyboard.press("Enter")
        tab.settle()
    tab.page.keyboard.press("Enter")
    tab.settle()
    assert played(tab, "moves") == [[["higher", "cashout"]]]


def point_at(tab, selector):
    tab(selector).scroll_into_view_if_needed()
    box = tab(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ready_to_cash_out(tab, wait):
    tab.start_winning_run()
    tab.press("#call-1")
    tab.hold_the_clock(wait)
    return point_at(tab, "#main-action")


@pytest.mark.parametrize("has_touch", [False, True], ids=["mouse", "finger"])
def test_an_impatient_press_on_cash_out_places_no_bet(slow_tab, has_touch):
    tab = slow_tab("/hilo/", has_touch=has_touch, **PHONE)
    x, y = ready_to_cash_out(tab, wait=450)
    press, drift = (tab.page.touchscreen.tap, 15) if has_touch else (tab.page.mouse.click, 3)
    tab.swap(lambda: press(x, y))
    press(x + drift, y)
    tab.settle()
    assert tab.player.rounds.count() == 1
    tab.let_a_second_pass()
    tab.swap(lambda: press(x, y))
    assert tab.player.rounds.count() == 2


@pytest.mark.parametrize(("wait", "moved"), [(450, 40), (50, 0)], ids=["moved", "fast-link"])
def test_a_bet_that_is_meant_follows_a_cash_out_at_once(slow_tab, wait, moved):
    tab = slow_tab("/hilo/")
    x, y = ready_to_cash_out(tab, wait)
    tab.swap(lambda: tab.page.mouse.click(x, y))
    tab.swap(lambda: tab.page.mouse.click(x + moved, y))
    assert tab.player.rounds.count() == 2


def test_the_same_button_can_be_pressed_again_at_once(slow_tab):
    tab = slow_tab("/keno/")
    tab.hold_the_clock()
    for _ in range(3):
        tab.keno()
    tab.visit("/hilo/")
    tab.start_winning_run()
    tab.hold_the_clock()
    for _ in range(2):
        tab.press("#call-1")


def test_an_impatient_click_answers_no_hand_and_starts_no_table(slow_tab, same_luck, monkeypatch):
    monkeypatch.setattr(play, "SystemRandom", lambda: Random(3))
    tab = slow_tab("/endgame/", script=same_luck)
    tab.press("[name=format][value=sng6]")
    tab.hold_the_clock()
    # This corner of the row is in turn on Deal, on the all-in answer and on Play another.
    row = tab(".answers").bounding_box()
    x, y = row["x"] + row["width"] / 2 + 60, row["y"] + row["height"] - 8
    under_the_pointer = f"document.elementFromPoint({x}, {y}).closest('button').id"
    while (pressed := tab.page.evaluate(under_the_pointer)) != "again":
        expect(tab("#table.is-planning")).to_have_count(0)
        tab.let_a_second_pass()
        tab.swap(lambda: tab.page.mouse.click(x, y))
        if tab.page.evaluate(under_the_pointer) != pressed:
            tab.page.mouse.click(x, y)
            assert tab("#table").get_attribute("aria-busy") is None, pressed
    tab.settle()
    assert tab.player.endgames.get().is_over


def test_a_double_click_on_refill_presses_nothing_that_takes_its_place(open_tab):
    tab = open_tab("/keno/")
    tab("#pick-1").check()
    tab("#stake").fill("1000")
    keep_losing_salt(tab, 1)
    tab.press("#main-action")
    tab.swap(lambda: tab("#refill").click(position={"x": 20, "y": 20}))
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    expect(tab("#pick-1")).to_be_checked()
    expect(tab("#headline")).to_contain_text("Lost")


def test_a_double_tap_buys_one_ticket_where_taps_are_not_counted(open_tab):
    tab = open_tab("/keno/", has_touch=True, **PHONE)
    tab("#pick-1").check()
    tab.hold_the_clock(reply_after=50)
    tab.swap(tab("#main-action").tap)
    tab("#main-action").tap()
    tab.settle()
    assert tab.player.rounds.count() == 1


def test_enter_picks_a_number_and_buys_nothing(slow_tab):
    tab = slow_tab("/keno/")
    for field in ("#pick-7", "#level-high", "#salt"):
        tab(field).press("Enter")
    expect(tab("#pick-7")).to_be_checked()
    expect(tab("#level-high")).to_be_checked()
    tab.settle()
    assert not tab.player.rounds.exists()


def test_a_ticket_changed_on_the_way_and_over_a_refill_is_the_next_one_bought(slow_tab):
    tab = slow_tab("/keno/", **PHONE)
    keep_losing_salt(tab, 1)
    tab("#stake").fill("1000")
    tab("#pick-1").check()

    def bet_then_change():
        tab("#main-action").click()
        tab("#pick-2").check()
        tab("#level-high").check()

    tab.swap(bet_then_change)
    tab.page.evaluate("scrollTo(0, 0)")
    expect(tab("#refill")).to_be_in_viewport(ratio=1)
    tab("#stake").fill("5")
    tab.press("#refill")
    tab.press("#main-action")
    assert played(tab, "stake", "level", "picks")[1] == ["5.00", "high", [1, 2]]
    assert tab.notices() == []


def test_a_stake_typed_during_a_hilo_bet_is_the_next_runs(slow_tab):
    tab = slow_tab("/hilo/")
    release = tab.hold_back("**/bet/", tab("#main-action").click)
    tab("#stake").fill("7")
    tab.swap(release)
    expect(tab("#stake")).to_have_value("1.00")
    while tab("#call-1").count():
        tab.press("#main-action" if tab("#main-action strong").count() else "#call-1")
    expect(tab("#stake")).to_have_value("7")
