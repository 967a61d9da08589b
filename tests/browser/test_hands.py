from playwright.sync_api import expect

from tests.browser.support import PHONE, violations
from tests.hands.reviewing import PRIZES
from tests.poker.histories.texts import WINAMAX
from tests.poker.histories.written import many_tables


def test_from_a_paste_to_a_graded_hand_to_the_review_queue(open_tab):
    tab = open_tab("/bubble/hands/")
    tab("#text").fill(WINAMAX.replace("Ts 9s", "As Ah"))
    tab("button:text-is('Import')").click()
    expect(tab(".hand-cost")).to_contain_text("Chips only")
    found = violations(tab)
    tab("a:text-is('Add prizes')").click()
    found += violations(tab)
    tab("#id_prizes").fill("1st €120\n2nd €80")
    tab("#id_one_table").check()
    tab("text=Save and grade").click()
    expect(tab("ol .hand-cost .grade")).to_be_visible()
    tab("ol.hand-list a").click()
    tab(".why > summary").click()
    expect(tab(".reasons")).to_contain_text("€")
    assert found + violations(tab) == []
    tab("text=Add to my review queue").click()
    tab("text=In your review queue").click()
    tab("#fold").click()
    expect(tab(".grade")).to_be_visible()


def test_from_a_many_table_upload_to_its_costliest_mistake(open_tab):
    tab = open_tab("/bubble/hands/")
    tab.allowed_errors = "422"
    upload = {"name": "run.txt", "mimeType": "text/plain", "buffer": many_tables().encode()}
    tab("#files").set_input_files(upload)
    tab("button:text-is('Import')").click()
    expect(tab("ol .hand-cost")).to_have_count(4)
    tab("a:text-is('Add prizes')").click()
    tab("#id_prizes").fill(PRIZES)
    tab("text=Save and grade").click()
    expect(tab("#refusal")).to_be_in_viewport()
    tab("#id_entrants").fill("180")
    tab("text=Save and grade").click()
    expect(tab("ol .hand-cost .grade")).to_have_count(4)
    early = tab(".hand-list li:has-text('about 180 left')")
    expect(early).to_contain_text("Chips, no ICM")
    expect(early.locator(".grade")).to_have_text("Best")
    found = violations(tab)
    tab.page.set_viewport_size(PHONE["viewport"])
    expect(tab("#costliest .grade")).to_be_in_viewport(ratio=1)
    tab("#costliest a").click()
    expect(tab(".ruling .grade")).to_have_text("Blunder")
    expect(tab("#stage")).to_contain_text("is an estimate")
    expect(tab("#replay-caption")).to_have_text("SB raises to 12 BB, all in")
    tab("button:text-is('Forward')").dblclick()
    expect(tab("#replay-caption")).to_have_text("SB wins 20 BB")
    expect(tab(".replay-frame:visible .is-gain")).to_have_text("+20")
    found += violations(tab)
    tab("h1 a").click()
    assert found + violations(tab) == []
    tab(".plot .is-good").first.click()
    expect(tab("#stage")).to_contain_text("priced in chips.")
