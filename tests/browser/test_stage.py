"""What a board shows and sounds, and when."""

from playwright.sync_api import expect

from games.hilo.rules import card_at
from games.keno import rules
from tests.browser.support import MOVING
from tests.support import salt_where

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


def test_a_chart_that_arrives_during_a_draw_waits_for_it(open_tab):
    tab = open_tab("/keno/")
    tab.wait_for_review(0)
    tab("#pick-1").check()
    release = tab.hold_back("**/bet/", tab("#main-action").click)
    with tab.page.expect_request_finished(lambda request: "/chart/" in request.url):
        tab("#redraw").dispatch_event("glasshouse:redraw")
    expect(tab("#redraw.htmx-request")).to_have_count(0)
    expect(tab("#chart")).to_have_attribute("data-rounds", "0")
    tab.swap(release)
    assert tab("#chart").get_attribute("data-rounds") == "1"
