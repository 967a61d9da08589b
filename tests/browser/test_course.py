from playwright.sync_api import expect

from games.bubble.ranges.whole import question_numbered
from tests.browser.support import PHONE, violations
from tests.bubble.playing import answers_to


def answer(tab):
    tab.press("#main-action")
    tab.press(f"[name=answer][value={answers_to(tab.player.questions.latest('id'))[0]}]")
    expect(tab(".cause")).to_be_visible()


def test_a_newcomer_passes_a_chapter_on_a_phone_and_an_answer_fits_it(open_tab, same_luck):
    tab = open_tab("/", script=same_luck, **PHONE, locale="es")
    tab(".door[href*=bubble]").click()
    found = violations(tab)
    tab("text=Empezar el curso").click()
    expect(tab(".ruling")).to_contain_text("Pagar")
    tab("[value='15 BB']").check()
    expect(tab(".ruling")).to_contain_text("Foldear")
    found += violations(tab)
    tab("#questions button").dblclick()
    for _ in range(5):
        answer(tab)
    expect(tab("#summary")).to_contain_text("Has superado")
    found += violations(tab)

    tab(".answers >> text=Filtros").click()
    tab("#id_kind").select_option("call")
    found += violations(tab)
    tab.settle()
    tab.page.reload()
    expect(tab("#id_kind")).to_have_value("call")
    answer(tab)
    tab.page.evaluate("scrollTo(0, 0)")
    for part in (".prompt", "#main-action", ".cause", ".price-bar"):
        expect(tab(part)).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("document.documentElement.scrollHeight") < 1800
    assert found + violations(tab) == []
    assert tab.notices() == []


def test_a_range_is_set_by_slider_drag_tap_and_keys(open_tab):
    question_numbered(2)
    tab = open_tab("/bubble/ranges/2/", **PHONE, has_touch=True)
    tab("#width").fill("1")
    tab("#hand-72o").tap()
    tab("#hand-A4s").drag_to(tab("#hand-A3s"))
    tab("#hand-AKo").focus()
    for key in ("ArrowDown", "Space"):
        tab.page.keyboard.press(key)
    chosen = tab("#paint :checked").evaluate_all("all => all.map(each => each.value)")
    assert set(chosen) == {"AA", "KK", "QQ", "72o", "A4s", "A3s", "AQo"}
    found = violations(tab)
    tab("text=Check my range").click()
    expect(tab("#result h2")).to_contain_text("Your range loses $")
    expect(tab(".cells .is-extra")).to_have_text("72o")
    assert found + violations(tab) == []
