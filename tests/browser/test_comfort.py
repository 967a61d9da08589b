"""Keys, accessibility, weight and steadiness."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import MOVING, PHONE, Tab, violations
from tests.servers import Server, prepared

PAGES = [
    "/", "/hilo/odds/", "/hilo/odds/what-if/", "/keno/odds/", "/verify/", "/verify/?history",
    "/history/", "/bubble/lesson/", "/bubble/lesson/?seen=7", "/bubble/calculator/",
    "/bubble/calculator/?stacks=1", "/bubble/progress/", "/bubble/review/", "/nowhere/",
    "/wallet/", "/bubble/hands/", "/bubble/course/", "/bubble/course/blinds/",
]  # fmt: skip
WATCH_SHIFTS = """globalThis.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((shift) => (shifted += shift.value)))
    .observe({ type: "layout-shift" });"""


def board_states(tab):
    """Takes each board through its states, and pauses at each."""
    for game, steps in {
        "hilo": [tab.start_winning_run, "#call-1", "#main-action"],
        "keno": ["#main-action", tab.keno],
        "bubble": ["#main-action", "#fold"],
    }.items():
        tab.page.goto(f"/{game}/")
        yield
        for step in steps:
            step() if callable(step) else tab.press(step)
            yield
        tab.expect_verdict("match")
        tab("#verdict-summary").click()
        expect(tab(".working")).to_be_visible()
        yield


@pytest.mark.parametrize(
    "options", [{}, PHONE | {"locale": "es"}], ids=["desktop", "spanish phone"]
)
def test_axe_finds_nothing_on_any_page_or_board_state(open_tab, same_luck, options):
    tab = open_tab("/", script=same_luck, **options)
    tab.allowed_errors = "404|422"
    found = [problem for _ in board_states(tab) for problem in violations(tab)]
    tab.player.questions.update(due_at="2020-01-01T00:00Z")
    for address in PAGES + [played.get_absolute_url() for played in tab.player.rounds.all()]:
        tab.page.goto(address)
        tab.settle()
        found += violations(tab)
    assert found == []


def test_all_three_games_by_keyboard_alone(open_tab):
    tab = open_tab("/keno/", **MOVING)
    keys = tab.page.keyboard
    while tab.page.evaluate("document.activeElement.id") != "pick-1":
        keys.press("Tab")
    for key in ("Space", "ArrowRight", "ArrowDown", "Space", "4", "+", "+", "-"):
        keys.press(key)
    tab.swap(lambda: keys.press("b"))
    expect(tab("#pick-10")).to_be_focused()
    keys.press("q")
    tab.swap(lambda: keys.press("r"))
    tab.expect_verdict("match")
    expect(tab("#announcer")).to_contain_text("Match")
    expect(tab("#recent [data-mark=match]")).to_have_count(2)
    tickets = [
        [each.receipt[key] for key in ("picks", "level", "stake")]
        for each in tab.player.rounds.all()
    ]
    assert tickets == [[[1, 10], "high", "2.00"]] * 2
    for game, presses in {"hilo": "bs", "bubble": "nf"}.items():
        tab.page.goto(f"/{game}/")
        for key in presses:
            tab.swap(lambda key=key: keys.press(key))
        while tab("#call-1").count():
            tab.swap(lambda: keys.press("c" if tab("#main-action strong").count() else "h"))
        tab.expect_verdict("match")


def test_a_tiny_keno_stake_is_said_to_cost_more(open_tab):
    tab = open_tab("/keno/")
    tab("#pick-1").check()
    expect(tab("#cents-note")).to_be_empty()
    tab("#stake").fill("0.01")
    expect(tab("#cents-note")).to_contain_text("only 75.00%")


@pytest.mark.parametrize("size", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("game", ["hilo", "keno", "bubble"])
def test_the_stage_and_the_main_action_keep_still_during_play(open_tab, same_luck, game, size):
    tab = open_tab(f"/{game}/", script=same_luck, **MOVING, **size)
    tab.page.evaluate(WATCH_SHIFTS)
    steps = {
        "hilo": [tab.start_winning_run, "#call-1", "#main-action"],
        "keno": [tab.keno, tab.keno],
        "bubble": ["#main-action", "#fold", "#main-action"],
    }
    place = "all => all.map(each => each.getBoundingClientRect().top + scrollY)"
    landmarks = tab(".stage, .is-main:first-of-type, #main-action")
    before = landmarks.evaluate_all(place)
    for step in steps[game]:
        step() if callable(step) else tab.press(step)
        assert landmarks.evaluate_all(place) == before
    tab.settle()
    assert tab.page.evaluate("shifted") < 0.005


@pytest.mark.parametrize("game", ["hilo", "keno", "bubble", "endgame"])
def test_a_first_visit_transfers_under_150_kilobytes(new_context, tmp_path, game):
    with Server(prepared(tmp_path)) as server:
        tab = Tab(new_context(locale="es"))
        tab.visit(f"{server.url}/{game}/")
        tab.settle()
        sizes = tab.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 150_000
