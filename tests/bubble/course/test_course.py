import re

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from games.bubble.course.chapters import CHAPTERS, calling
from games.bubble.questions import ideas
from games.bubble.quiz.play import choose_table
from games.decisions.explain.scene import Scene
from games.poker import price_decision
from games.verifier.checks.receipts import check_receipt
from tests.bubble.playing import answer_one
from tests.support import HTMX


@pytest.mark.parametrize("slug", CHAPTERS)
def test_a_chapter_states_its_rule_and_has_every_figure(client, db, slug):
    page = client.get(f"/bubble/course/{slug}/", {"set": "no such setting"}).text
    text = strip_tags(page[page.index("</h1>") : page.index("<section")])
    # A figure that a template cannot find leaves a gap, and one that has no value leaves a dash.
    assert not re.search(r" [,.] |\w  \w|–", text)
    assert str(CHAPTERS[slug].rule) in page


# With the chapter that explains each. The course never explains the rest.
TERMS = {
    "quilibrium": 2, "ICM": 3, "bubble": 3, r"\bcover": 3, "ount(?:y|ies)": 7, "ooking ahead": 8,
    "at least|first in": 99,
    r"hash chain|money is close|Whole pool|\w:0\.\d|once round the table, all in": 99,
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("slug", CHAPTERS)
def test_a_chapters_question_shows_only_what_has_been_taught(guest, slug):
    def board():
        page = guest.get("/bubble/").text
        return page[page.index('id="board"') : page.index("</form>", page.index('id="board"'))]

    guest.client.post(f"/bubble/course/{slug}/")
    shown = [board()]
    guest.deal(format=None)
    question = guest.last_round().question
    shown += [board(), guest.get(f"/bubble/why/{question.public_id}/ranges/").text]
    if "call" in question.verdict.answers and slug != "deeper":
        assert (
            f"<strong>{price_decision(question.spot).odds.equity:.0%}</strong> equity" in shown[-1]
        )
    guest.answer(question.verdict.misses[0])
    shown += [board(), guest.get(f"/bubble/why/{question.public_id}/picture/").text]
    untaught = "|".join(term for term, number in TERMS.items() if number > CHAPTERS[slug].number)
    assert not re.findall(untaught, strip_tags(" ".join(shown)))


def test_a_chapter_that_is_half_done_is_taken_up_again(guest):
    guest.client.post("/bubble/course/price/")
    for _ in range(2):
        answer_one(guest, misses=False, format=None)
    for address in ("/bubble/course/", "/bubble/course/price/"):
        assert "Go on with the questions" in guest.get(address).text
    guest.client.post("/bubble/course/price/")
    answer_one(guest, misses=False, format=None)
    assert "Question 3 of 5" in guest.get("/bubble/").text


@pytest.mark.parametrize(("misses", "is_passed"), [(1, True), (2, False)])
def test_four_of_five_pass_a_chapter(guest, misses, is_passed):
    assert guest.client.post("/bubble/course/price/").url == "/bubble/"
    for number in range(1, 6):
        assert answer_one(guest, misses=number <= misses, format=None).idea == "price"
        assert f"Question {number} of 5" in guest.get("/bubble/").text
    page = guest.get("/bubble/").text
    assert ("You have passed" in page) == is_passed
    onward = re.search(r'id="main-action"[^>]*href="([^"]+)', page)[1]
    assert onward == ("/bubble/course/shoving/" if is_passed else "/bubble/course/price/#questions")
    assert ("Go on with chapter 2" in guest.get("/bubble/course/").text) == is_passed
    assert {check.status for each in guest.receipts() for check in check_receipt(each)} == {"match"}
    assert answer_one(guest, misses=False).format == "lesson"
    assert "Question 1 of 20" in guest.get("/bubble/").text


def test_a_question_names_the_final_pot_without_what_cannot_be_matched():
    scene = Scene(calling([15, 14, 6.5], (100,), "40%"))
    said = render_to_string("decisions/scene/_situation.html", {"scene": scene})
    assert "<strong>5.5 BB</strong> to call, for a final pot of 13 BB." in said


def test_the_reply_to_a_deal_counts_its_question_once(guest):
    guest.client.post("/bubble/course/price/")
    assert "Question 1 of 5" in guest.deal(format=None, headers=HTMX).text


def test_a_question_that_was_open_is_no_part_of_a_chapter(guest):
    guest.deal()
    guest.client.post("/bubble/course/price/")
    assert "This question was already open" in guest.get("/bubble/").text
    assert 'class="grade' in guest.answer("fold", headers=HTMX).text.split("recent-rounds")[0]
    answer_one(guest, misses=False, format=None)
    assert "Question 1 of 5" in guest.get("/bubble/").text


def test_the_blinds_chapter_says_how_it_grades_in_a_review_too(guest):
    guest.client.post("/bubble/course/blinds/")
    question = answer_one(guest, misses=True, format=None)
    assert question.verdict.gains["shove"] * price_decision(question.spot).gain < 0
    assert "graded by looking ahead" in guest.get(question.get_absolute_url()).text
    reviewed = guest.client.post(question.get_absolute_url(), {"answer": "fold"}, follow=True)
    assert reviewed.context["attempt"].verdict == question.verdict
    assert "This goes by looking once round the table" in reviewed.text
    assert "hand-grid" not in reviewed.text


def test_a_drill_sets_aside_neither_your_table_nor_a_programs_filters(guest):
    choose_table(guest.player, ideas.table_of([10] * 3, (100,), []))
    guest.client.post("/bubble/course/price/")
    assert answer_one(guest, misses=False, kind="shove").format == "own"
    guest.client.post("/bubble/drill/leave/")
    assert answer_one(guest, misses=False, format=None).format == "own"


def test_the_home_page_and_the_quiz_send_a_newcomer_to_the_course(guest):
    for address in ("/", "/bubble/"):
        assert re.search(r'class="(door|button)" href="/bubble/course/"', guest.get(address).text)


def test_the_home_page_leads_to_the_calculator_and_the_hand_review(client, db):
    for address in ("/bubble/calculator/", "/bubble/hands/"):
        assert f'href="{address}"' in client.get("/").text
