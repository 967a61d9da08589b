import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.calculator.links import link_to
from games.calculator.presets import OPENING
from games.poker.tournament import example
from games.poker.tournament.spot import Spot
from tests.browser.support import violations
from tests.support import known

PHONE = {"width": 360, "height": 740}
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_painted_range_is_held_and_the_address_reproduces_it(open_tab):
    tab = open_tab("/bubble/calculator/")
    editor = tab(".range-editor").first
    editor.locator("summary").click()
    editor.locator("textarea").fill("kk+ AZ")
    expect(editor.locator("output")).to_contain_text("“AZ” is not a hand")
    editor.locator("textarea").fill("kk+")
    expect(editor.locator(".is-in")).to_have_count(2)
    editor.locator(".cells >> text=AKs").drag_to(editor.locator(".cells >> text=AQs"))
    expect(editor.locator("textarea")).to_have_value("KK+, AQs+")
    editor.get_by_text("Use this range").click()
    expect(editor.locator(".range-state")).to_have_text("Held")
    expect(open_tab(tab.page.url)(".ruling")).to_have_text(tab(".ruling").inner_text())


def test_seats_are_added_and_removed_and_an_error_comes_into_view(open_tab):
    tab = open_tab("/bubble/calculator/", viewport=PHONE)
    tab.allowed_errors = "422"
    tab("[data-remove-seat]").nth(1).click()
    tab("#add-seat").click()
    tab.page.keyboard.type("0")
    expect(tab.page.get_by_role("textbox", name="BTN Stack")).to_have_value("1500")
    tab.page.keyboard.press("Enter")
    expect(tab(".spot-errors .notice")).to_contain_text("CO has no chips")
    expect(tab(".spot-errors .notice")).to_be_in_viewport()


def test_the_button_covers_no_field_and_stays_in_view(open_tab):
    tab = open_tab("/bubble/calculator/")
    button = tab("button:text-is('Price it')")
    box = button.bounding_box()
    assert box["y"] + box["height"] <= tab("#seat-rows").bounding_box()["y"]
    expect(tab("#id_hand")).to_be_in_viewport(ratio=1)
    tab("#id_prizes").evaluate("field => field.scrollIntoView({ block: 'center' })")
    expect(button).to_be_in_viewport(ratio=1)


def test_a_double_click_removes_one_seat(open_tab):
    tab = open_tab("/bubble/calculator/")
    tab("[data-remove-seat]").first.dblclick()
    expect(tab("#seat-rows tbody th:visible")).to_have_text(["BTN", "SB", "BB"])
    expect(tab("#id_hero option")).to_have_text(["Choose a seat", "BTN", "SB", "BB"])
    expect(tab("#id_hero")).to_have_value("BB")


def test_walking_the_hand_keeps_what_was_typed_and_not_yet_priced(open_tab):
    tab = open_tab("/bubble/calculator/")
    tab("#id_stack1").fill("8000")
    tab("#id_hand").fill("KK")
    tab(".range-editor summary").first.click()
    tab(".range-editor textarea").first.fill("22+")
    expect(tab("#unpriced")).to_be_visible()
    expect(tab(".ruling")).not_to_have_css("filter", "none")
    tab.page.get_by_role("link", name="CO: All in").click()
    expect(tab(".walk .is-all-in").first).to_contain_text("CO 20 BB")
    expect(tab(".ruling")).to_contain_text("With KK")
    assert "hold-SB=22%2B" in tab.page.url


def test_a_pasted_table_fills_the_rows_and_the_later_parts_load(open_tab):
    tab = open_tab("/bubble/calculator/")

    def paste(text):
        tab("#id_stack1").evaluate(PASTE, text)

    paste("12500\t450\n8000\t300")
    expect(tab("#paste-error")).to_contain_text("Which is the stack")
    tab("#understood select").last.select_option("bounty")
    expect(tab("#id_bounty2")).to_have_value("300")
    paste("Ann\t12,500\t$45\nBo\t8,000\t$30\nCy\t950\t$5")
    expect(tab("#id_bounty3")).to_have_value("$5")
    expect(tab("#understood tbody tr").first).to_contain_text("Ann")
    tab("#id_stack2").fill("6000")
    tab("button:text-is('Price it')").dblclick()
    expect(tab(".walk-seat")).to_have_text(["BTN 31.2 BB", "SB 15 BB", "BB 2.4 BB"])
    expect(tab("#second-look")).to_contain_text("once round the table")
    tab.page.get_by_text("What each seat is worth").click()
    expect(tab("#worth td").last).to_contain_text("$")


def test_a_paste_loses_nothing_in_silence_and_outlasts_a_change_of_language(open_tab):
    tab = open_tab("/bubble/calculator/")
    tab("#id_stack2").evaluate(PASTE, "12500\t450")
    expect(tab("#id_bounty2")).to_have_value("450")
    expect(tab("#id_stack4")).to_have_value("3600")
    tab("#id_bounty1").evaluate(PASTE, "12,500\t$45\n8,000\t$30")
    expect(tab("#id_stack2")).to_have_value("8000")
    tab("#id_stack1").evaluate(PASTE, "1100\n1200\n1300\n1400\n1500")
    expect(tab("#paste-result")).to_contain_text("were cleared")
    with tab.page.expect_event("load"):
        tab(".site-footer .language").click()
    expect(tab("#id_stack5:visible")).to_have_value("1500")


def test_a_list_that_is_typed_is_priced_by_the_first_press(open_tab):
    tab = open_tab("/bubble/calculator/", viewport=PHONE)
    tab("#paste summary").click()
    tab("#id_stacks").fill("4000 4400 4800")
    tab("#id_stacks").press("Control+End")
    tab("button:text-is('Price it')").click()
    expect(tab(".walk-seat")).to_have_text(["BTN 10 BB", "SB 11 BB", "BB 12 BB"])


def test_a_look_ahead_that_is_cut_is_tried_again_and_it_depends_leads(open_tab):
    tab = open_tab("/bubble/lesson/")
    tab.allowed_errors = "ERR_FAILED|htmx:"
    tab.page.route("**/part/second_look/**", lambda route: route.abort(), times=1)
    tab.page.goto(link_to(Spot.from_dict(known("blind-is-coming"))))
    tab.page.get_by_role("button", name="Try again").click()
    expect(tab("#depends")).to_contain_text("It depends")
    assert tab("#depends").bounding_box()["y"] < tab(".ruling").bounding_box()["y"]
    expect(tab("#answer .loading")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [9, 10])
@pytest.mark.parametrize("entry", ["UTG-raise", "UTG-all-in"])
def test_a_final_tables_sheet_prints_on_one_page(open_tab, seats, entry):
    lesson = example.SPOT
    table = replace(OPENING, seats=lesson.seats[:seats], payouts=lesson.payouts, actions=(), hero=0)
    tab = open_tab(link_to(table).replace("/?", "/part/sheet/?"), locale="es")
    tab("#entry").select_option(entry)
    expect(tab.page).to_have_url(re.compile(f"entry={entry}"))
    expect(tab(".option-grid")).to_have_count(2 * (seats - 1))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) == 1


def test_a_lessons_answer_stands_under_its_question(open_tab):
    tab = open_tab("/bubble/lesson/?seen=6")
    expect(tab("#step-6")).to_contain_text("How many of the five make it a call? 4 of the five.")


def test_on_a_phone_the_lesson_keeps_the_readers_place(open_tab):
    tab = open_tab("/bubble/lesson/?seen=4", viewport=PHONE)
    tab("#reveal-5").click()
    expect(tab("#step-5 .ruling")).to_be_in_viewport(ratio=1)
    slider = tab("#id_bounty")
    slider.scroll_into_view_if_needed()
    before = slider.bounding_box()["y"]
    # A finger moves a slider without giving it the focus.
    slider.evaluate("""(slider) => {
        slider.value = 40;
        slider.dispatchEvent(new Event("change", { bubbles: true }));
    }""")
    expect(tab(".ruling").last).to_contain_text("Call, by $1.19")
    assert slider.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_the_quiz_deals_from_the_calculators_table(open_tab):
    tab = open_tab("/bubble/calculator/")
    tab("#id_small_blind").fill("150")
    tab.page.get_by_text("Quiz me on this table").click()
    tab.page.get_by_role("button", name="Deal").first.click()
    expect(tab("main")).to_contain_text("Blinds 150/400")


def test_axe_finds_nothing_with_a_range_open_or_on_the_sheet(open_tab):
    tab = open_tab("/bubble/calculator/", viewport=PHONE, locale="es")
    tab(".range-editor summary").first.click()
    assert violations(tab) == []
    tab("[formaction*=sheet]").click()
    expect(tab("#replies")).to_be_visible()
    assert violations(tab) == []
