"""A board never stakes what the player did not mean to, even when replies take 400 ms."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.endgame import play
from games.fair.chain import link_at
from games.fair.draws import Draws
from games.fair.money import two_decimals
from games.hilo.rules import card_at
from games.keno import rules
from tests.browser.support import MOVING, PHONE
from tests.browser.test_overtaking import hold_back
from tests.support import salt_where


@pytest.fixture
def slow_tab(open_tab):
    def opener(address, **options):
        tab = open_tab(address, **options)
        tab.wait_for_review(0)
        link = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
        tab.page.context.new_cdp_session(tab.page).send("Network.emulateNetworkConditions", link)
        return tab

    return opener


def played(tab, *keys):
    return [[each.receipt[key] for key in keys] for each in tab.player.rounds.order_by("id")]


def start_autoplay(tab, **fields):
    tab("#pick-1").check()
    tab("#autoplay summary").click()
    for name, value in fields.items():
        tab(f"#autoplay-{name}").fill(value)
    tab("#autoplay-toggle").click()


def keep_losing_salt(tab, rounds):
    chain = tab.chain("keno")

    def always_loses(draws):
        links = (link_at(chain.seed, number) for number in range(1, rounds + 1))
        dealt = (Draws(link, draws.salt, number) for number, link in enumerate(links, start=1))
        return all(1 not in rules.draw_balls(each) for each in dealt)

    tab("#salt").fill(salt_where(chain, always_loses))
    tab("#keep-salt").check()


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


def test_autoplay_stops_before_a_ticket_could_pass_the_limit(slow_tab):
    tab = slow_tab("/keno/")
    keep_losing_salt(tab, 6)
    tab("#stake").fill("100")
    start_autoplay(tab, loss="5")
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit. 0 of 10")
    tab("#autoplay-loss").fill("")
    tab("#autoplay-toggle").click()
    tab("#autoplay-loss").fill("550")
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit. 5 of 10")
    assert tab.player.balance == 500_00


def test_enter_in_a_limit_never_starts_autoplay_afresh(slow_tab):
    tab = slow_tab("/keno/")
    keep_losing_salt(tab, 3)
    tab("#stake").fill("10")
    start_autoplay(tab, tickets="50")
    tab("#autoplay-loss").press("2")
    expect(tab("#autoplay-status")).to_contain_text("could pass your loss limit")
    tally, count = tab("#autoplay-status").inner_text(), tab.player.rounds.count()
    tab("#autoplay-loss").press("5")
    for name in ("loss", "gain", "tickets"):
        tab(f"#autoplay-{name}").press("Enter")
    tab.settle()
    assert (tab("#autoplay-status").inner_text(), tab.player.rounds.count()) == (tally, count)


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


def test_a_tap_stops_autoplay_however_fast_it_goes(open_tab):
    tab = open_tab("/keno/", has_touch=True, **PHONE)
    start_autoplay(tab, tickets="1000")
    tab.wait_for_review(6)
    tab("#autoplay-toggle").tap()
    expect(tab("#autoplay-status")).to_contain_text("Stopped.")
    tab.settle()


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
    waiting = []
    tab.page.route("**/bet/", lambda route: waiting.append(route), times=1)
    with tab.page.expect_request("**/bet/"):
        tab("#main-action").click()
    tab("#stake").fill("7")
    tab.swap(lambda: waiting[0].continue_())
    expect(tab("#stake")).to_have_value("1.00")
    while tab("#call-1").count():
        tab.press("#main-action" if tab("#main-action strong").count() else "#call-1")
    expect(tab("#stake")).to_have_value("7")


WATCH_THE_DRAW = """() => {
    globalThis.seen = [];
    const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? null;
    new MutationObserver(() => seen.push([
        document.querySelectorAll(".tile[data-order]").length,
        text("#headline .result"),
        text("#balance strong"),
        document.querySelector("#verdict").dataset.verdict,
    ])).observe(document.body, { subtree: true, childList: true });
}"""


def test_the_result_waits_for_the_last_ball_and_a_win_is_shown(open_tab):
    tab = open_tab("/keno/", **MOVING)
    tab("#salt").fill(salt_where(tab.chain("keno"), lambda draws: 1 in rules.draw_balls(draws)))
    tab("#pick-1").check()
    tab.page.evaluate(WATCH_THE_DRAW)
    tab("#main-action").click()
    expect(tab(".win")).to_have_text("×3.963.96")
    seen = tab.page.evaluate("seen")
    assert {balls for balls, *_ in seen} >= set(range(1, 11))
    assert {tuple(rest) for balls, *rest in seen if balls < 10} == {(None, "1,000.00", "")}


def test_sounds_are_off_until_they_are_switched_on(open_tab):
    count = "globalThis.notes = 0; OscillatorNode.prototype.start = () => notes++;"
    tab = open_tab("/keno/", script=count + "OscillatorNode.prototype.stop = () => {};", **MOVING)
    tab.keno()
    assert tab.page.evaluate("notes") == 0
    tab("[data-setting=sound]").check()
    tab.keno()
    assert tab.page.evaluate("notes") > 10


def test_each_ranks_prices_can_be_explored_and_terms_explain_themselves(open_tab):
    tab = open_tab("/hilo/")
    tab("#stake").fill("0.10")
    tab("#explore").fill("8")
    expect(tab(".call").first).to_contain_text("Higher or same×2.5738.46%Then cash out 0.25")
    expect(tab(".call").first).to_contain_text("Costs 3.85%")
    for name in ("anchor", "salt", "floors", "setting"):
        tab(f"[popovertarget=term-{name}]").click()
        expect(tab(f"#term-{name}")).to_be_visible()
        tab.page.keyboard.press("Escape")


def test_a_lost_run_lights_no_rank_until_one_is_explored(open_tab):
    tab = open_tab("/hilo/")

    def loses(draws):
        return card_at(draws, 0)[0] == "Q" and card_at(draws, 1)[0] == "J"

    def is_jack_lit():
        tab(".is-upper").hover()
        colour = "rank => getComputedStyle(rank).backgroundColor"
        return tab(".ranks li").nth(10).evaluate(colour) != tab(".ranks li").first.evaluate(colour)

    assert is_jack_lit()
    tab("#salt").fill(salt_where(tab.chain("hilo"), loses))
    tab.press("#main-action")
    tab.press("#call-1")
    assert not is_jack_lit()
    tab("#explore").click()
    assert is_jack_lit()


def test_nothing_is_wider_than_the_window_at_any_width_or_with_large_text(open_tab):
    tab = open_tab("/hilo/", locale="es")
    tab.start_winning_run()
    overflowing = """[document.documentElement, ...document.querySelectorAll(".call")]
        .filter(each => each.scrollWidth > each.clientWidth + 1
            || (each.matches(".call") && each.scrollHeight > each.clientHeight + 1)).length"""
    for width, size in [(360, 16), (724, 16), (768, 16), (844, 16), (961, 16), (360, 24)]:
        tab.page.set_viewport_size({"width": width, "height": 740})
        tab.page.evaluate(f"document.documentElement.style.fontSize = '{size}px'")
        assert tab.page.evaluate(overflowing) == 0, (width, size)


def test_a_phone_shows_autoplay_with_the_grid_under_a_short_header(open_tab):
    tab = open_tab("/keno/", **PHONE)
    tab("#autoplay summary").click()
    for selector in (".tiles", "#autoplay-toggle", "#autoplay-status"):
        expect(tab(selector)).to_be_in_viewport(ratio=1)
    assert tab(".stage").bounding_box()["y"] < 100
    tab(".menu-button").click()
    expect(tab("#menu a").first).to_be_visible()


def test_large_text_on_a_phone_leaves_room_for_the_stake_and_no_sideways_scroll(open_tab):
    tab = open_tab("/", locale="es", **PHONE)
    sizes = {"fontSizes": {"standard": 32}}
    tab.page.context.new_cdp_session(tab.page).send("Page.setFontSizes", sizes)
    for address in ("/bubble/calculator/", "/hilo/odds/", "/hilo/", "/keno/"):
        tab.page.goto(address)
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    assert tab("#stake").bounding_box()["width"] > 100
    tab.keno()
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert tab("#paytable li").last.evaluate("cell => cell.scrollWidth <= cell.clientWidth")


def test_a_ball_fits_its_tile_in_a_narrow_window(open_tab):
    tab = open_tab("/keno/", viewport={"width": 730, "height": 800})
    tab.keno()
    assert tab("[data-order] .tile-face").first.evaluate(
        "face => parseFloat(getComputedStyle(face, '::before').width) < face.clientWidth"
    )


def test_pressing_bet_during_autoplay_cannot_pass_the_loss_limit(open_tab):
    tab = open_tab("/keno/", **MOVING)
    keep_losing_salt(tab, 3)
    tab("#stake").fill("10")
    start_autoplay(tab, loss="15")
    expect(tab(".is-landing").first).to_be_visible()
    tab.page.evaluate(
        "['main-action', 'repeat'].forEach((id) => document.getElementById(id).click())"
    )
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


def test_a_chart_that_arrives_during_a_draw_waits_for_it(open_tab):
    tab = open_tab("/keno/")
    tab.wait_for_review(0)
    tab("#pick-1").check()
    release = hold_back(tab, "**/bet/", tab("#main-action").click)
    with tab.page.expect_request_finished(lambda request: "/chart/" in request.url):
        tab("#redraw").dispatch_event("glasshouse:redraw")
    expect(tab("#redraw.htmx-request")).to_have_count(0)
    expect(tab("#chart")).to_have_attribute("data-rounds", "0")
    tab.swap(release)
    assert tab("#chart").get_attribute("data-rounds") == "1"
