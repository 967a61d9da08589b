"""The boards fit narrow windows and large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE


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


@pytest.mark.parametrize("game", ["hilo", "keno", "bubble"])
@pytest.mark.parametrize("size", [{}, PHONE], ids=["desktop", "phone"])
def test_the_board_and_its_main_action_fit_the_screen(open_tab, game, size):
    tab = open_tab(f"/{game}/", **size)
    tab.keno() if game == "keno" else tab.press("#main-action")
    expect(tab(".is-main").first).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("[scrollY, document.documentElement.scrollWidth > innerWidth]") == [
        0,
        False,
    ]
    targets = tab("#play :is(button, input:not([type=hidden]), select):visible")
    sizes = targets.evaluate_all(
        "all => all.flatMap(each => [each.offsetWidth, each.offsetHeight])"
    )
    assert min(sizes) >= 40
