"""Pages that meet a busy server."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from games.table import limits
from tests.poker.histories.texts import STARS


@pytest.fixture
def tab(open_tab):
    opened = open_tab("/")
    opened.allowed_errors = "429|htmx:(sendAbort|afterRequest)"
    return opened


@pytest.fixture
def busy(monkeypatch):
    @contextmanager
    def while_busy():
        with monkeypatch.context() as patch:
            patch.setattr(limits.HEAVY_SLOTS, "total", 0)
            yield

    return while_busy


def test_a_deal_waits_its_turn_and_the_panel_blames_nobody(tab, busy):
    tab.visit("/bubble/")

    def deal_while_busy():
        with busy():
            tab("#main-action").dblclick()
            expect(tab("#waiting")).to_contain_text("Waiting your turn")

    tab.swap(deal_while_busy)
    expect(tab("#waiting")).to_be_empty()
    tab.swap(tab("[name=answer][value=fold]").click)
    expect(tab("[data-verdict]")).to_have_attribute("data-verdict", "match")
    assert (tab.notices(), tab("#banner").text_content()) == ([], "")
    assert tab.player.questions.count() == 1


def test_an_endgames_deal_waits_for_its_plan(tab, busy):
    tab.visit("/endgame/")
    with busy():
        tab.swap(tab("#play [type=submit]").first.click)
        expect(tab("#waiting")).to_be_visible()
    expect(tab("#waiting")).to_be_empty()
    tab.swap(tab("#main-action").click)
    assert (tab.notices(), tab.player.rounds.count()) == ([], 1)


def test_the_lesson_waits_and_then_asks_only_for_the_last_slide(tab, busy):
    with busy():
        tab.page.goto("/bubble/lesson/?seen=5")
        expect(tab("h1")).to_have_text("Waiting your turn")
    expect(tab(".lesson-table .ruling")).to_be_visible()
    answered = []
    tab.page.on("response", lambda reply: reply.ok and answered.append(reply.url))
    with busy():
        for bounty in ("15", "40"):
            with tab.page.expect_response(f"**/*bounty={bounty}*"):
                tab("[name=bounty]").fill(bounty)
            expect(tab("#waiting")).to_be_visible()
        expect(tab(".lesson-table .ruling")).not_to_have_css("filter", "none")
    expect(tab(".lesson-table .ruling")).to_have_css("filter", "none")
    assert ["bounty=40" in address for address in answered] == [True]
    expect(tab("#waiting")).to_be_empty()


def test_the_calculator_keeps_its_form_while_it_waits(tab, busy):
    tab.page.goto("/bubble/calculator/")
    expect(tab("#second-look")).to_be_visible()
    with busy():
        tab("#id_hand").fill("KK")
        tab.page.keyboard.press("Enter")
        expect(tab("#waiting")).to_be_visible()
        expect(tab("#id_hand")).to_have_value("KK")
    expect(tab(".ruling")).to_contain_text("With KK")
    tab(".range-editor summary").first.click()
    expect(tab(".range-editor output").first).to_contain_text("As solved")


def test_an_upload_that_is_turned_away_is_sent_again(tab, busy):
    tab.page.goto("/bubble/hands/")
    upload = {"name": "hands.txt", "mimeType": "text/plain", "buffer": STARS.encode()}
    tab("#files").set_input_files(upload)
    with busy():
        tab("#files").evaluate("input => input.form.requestSubmit()")
        expect(tab("h1")).to_have_text("Waiting your turn")
    expect(tab("#review")).to_be_visible()
    assert tab.player.tournaments.exists()
