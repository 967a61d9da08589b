from playwright.sync_api import expect

from tests.browser.support import PHONE, violations


def test_every_answer_of_a_deep_set_fits_a_phone_with_its_summary(open_tab, same_luck):
    tab = open_tab("/bubble/", script=same_luck, **PHONE, locale="es")
    tab(".opens-filters >> nth=0").click()
    tab("#id_depth").select_option("deep")
    tab.page.keyboard.press("Escape")
    for _ in range(20):
        tab.press("#main-action")
        tab.press("#fold")
        expect(tab(".cause")).to_be_visible()
        assert tab.page.evaluate("document.documentElement.scrollHeight") < 1800
    expect(tab("#summary")).to_be_visible()


def test_a_raise_is_faced_and_explained_on_a_phone(open_tab, same_luck):
    tab = open_tab("/bubble/", script=same_luck, **PHONE)
    tab(".opens-filters >> nth=0").click()
    tab("#id_format").select_option("sng6")
    tab("#id_kind").select_option("reshove")
    tab.page.keyboard.press("Escape")
    tab.press("#main-action")
    expect(tab(".controls figcaption")).to_contain_text("Equilibrium range")
    names = tab(".answers button").all_inner_texts()
    tab.press("#fold")
    expect(tab(".worths dt")).to_have_text(names)
    assert tab.page.evaluate("document.documentElement.scrollHeight") < 1800

    tab(".why > summary").click()
    figures = tab(".why .cell-figures")
    tab(".why .cells > :first-child").click()
    expect(figures).to_contain_text("AA: All in")
    tab.page.keyboard.press("ArrowDown")
    expect(figures).to_contain_text("AKo: ")
    assert violations(tab) == []
