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
    tab("[value='10 BB']").check()
    expect(tab(".ruling")).to_contain_text("Foldear")
    found += violations(tab)
    tab("#questions button").dblclick()
    for _ in range(5):
        answer(tab)
    expect(tab("#summary")).to_contain_text("Has superado")
    found += violations(tab)

    tab.let_a_second_pass()
    tab("#main-action").click()
    expect(tab(".chapter .hint").first).to_contain_text("2 de 9")

    tab.page.go_back()
    tab(".answers [type=submit]").click()
    for way_in in tab(".today .button").all():
        expect(way_in).to_be_in_viewport(ratio=1)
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


def swipe(tab, *points):
    """With a real finger, as the browser reports one."""
    finger = tab.page.context.new_cdp_session(tab.page)
    kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
    for kind, (x, y) in zip(kinds, points, strict=True):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle_of(tab, hand):
    box = tab(f"#hand-{hand}").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_finger_paints_along_a_row_and_scrolls_across_them(open_tab):
    question_numbered(2)
    tab = open_tab("/bubble/ranges/2/", **PHONE, has_touch=True, is_mobile=True)
    tab("#hand-22").scroll_into_view_if_needed()
    swipe(tab, *(middle_of(tab, hand) for hand in ("AA", "AQs", "A2s")))
    expect(tab("#paint :checked")).to_have_count(13)
    share, before = tab("#paint output").inner_text(), tab.page.evaluate("scrollY")
    x, y = middle_of(tab, "99")
    swipe(tab, *((x, y + down) for down in range(10, 130, 6)))
    tab.page.wait_for_function("before => scrollY < before", arg=before)
    expect(tab("#paint :checked")).to_have_count(13)

    tab("text=Check my range").click()
    expect(tab("#result")).to_be_visible()
    tab.page.go_back()
    expect(tab("#paint output")).to_have_text(share)


def test_the_figures_that_a_chapters_rule_needs_are_on_a_phones_first_screen(open_tab, same_luck):
    tab = open_tab("/bubble/course/bounties/", script=same_luck, **PHONE, locale="es")
    tab("#questions button").click()
    tab.press("#main-action")
    for part in (".poker-table", "#fold", "#figures strong >> nth=1"):
        expect(tab(part)).to_be_in_viewport(ratio=1)


def test_the_next_question_brings_its_table_onto_the_screen(open_tab, same_luck):
    tab = open_tab("/bubble/", script=same_luck, **PHONE, has_touch=True)
    answer(tab)
    tab.hold_the_clock()
    tab("#main-action").evaluate("button => button.scrollIntoView()")
    expect(tab(".poker-table")).not_to_be_in_viewport()
    tab.let_a_second_pass()
    tab.swap(tab("#main-action").tap)
    expect(tab(".poker-table")).to_be_in_viewport(ratio=1)
