import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bubble import labels
from games.bubble.models import Question
from games.bubble.questions.filters import Filters
from games.bubble.study import progress, sets
from games.decisions.grading import Verdict
from games.decisions.labels import ANSWERS
from tests.bubble.playing import answer_one as play
from tests.bubble.playing import answers_to


def review(guest, *, misses):
    """Answers the next review, and gives the page that follows."""
    address = guest.get("/bubble/review/").url
    question = Question.objects.get(public_id=address.split("/")[-2])
    return guest.client.post(address, {"answer": answers_to(question)[misses]}, follow=True).text


def test_a_set_ends_on_a_result_and_so_does_a_retry_of_its_misses(guest):
    missed = [play(guest, misses=True) for _ in range(3)]
    for _ in range(17):
        assert 'id="summary"' not in guest.get("/bubble/").text
        play(guest, misses=False)
    page = guest.get("/bubble/").text
    assert "<h2>17 of 20 right</h2>" in re.sub(r"\s*\n\s*", "", page)
    assert 'form="retry"' in page
    Question.objects.update(due_at=None)
    assert guest.client.post("/bubble/retry/").url == missed[0].get_absolute_url()
    pages = [review(guest, misses=misses) for misses in (False, True, False)]
    assert ['id="summary"' in page for page in pages] == [False, False, True]
    assert "2 of 3 right" in pages[-1]
    assert guest.client.post("/bubble/retry/").url == missed[1].get_absolute_url()
    assert "1 of 1 right" in review(guest, misses=False)
    assert 'form="retry"' not in guest.get("/bubble/").text
    guest.deal()
    assert "Question 1 of 20" in guest.get("/bubble/").text


def test_a_miss_comes_back_at_growing_intervals_and_uses_no_link(guest):
    question = play(guest, misses=True)
    right, wrong = answers_to(question)
    assert "price-bar" not in guest.get(question.get_absolute_url()).text
    waits = []
    for answer in (right, wrong, right, right, right, right, right):
        replies = [
            guest.client.post(question.get_absolute_url(), {"answer": answer}) for _ in range(2)
        ]
        assert [reply.status_code for reply in replies] == [303, 409]
        question.refresh_from_db()
        waits.append(
            question.due_at and round((question.due_at - timezone.now()) / timedelta(hours=1))
        )
        Question.objects.update(due_at=timezone.now())
    assert waits == [24, 0, 24, 72, 168, 504, None]
    assert guest.player.rounds.count() == 1


def test_a_review_is_private_and_never_shows_an_open_question(guest, stranger):
    missed = play(guest, misses=True)
    guest.deal()
    assert stranger.get(missed.get_absolute_url()).status_code == 404
    assert guest.get(guest.last_round().question.get_absolute_url()).status_code == 404
    assert guest.client.post(missed.get_absolute_url(), {"answer": "limp"}).status_code == 422


def test_progress_counts_first_answers_in_money_and_one_miss_is_no_leak(guest):
    assert "No answers yet" in guest.get("/bubble/progress/").text
    missed = play(guest, misses=True)
    right = [play(guest, misses=False) for _ in range(3)]
    guest.client.post(missed.get_absolute_url(), {"answer": answers_to(missed)[0]})
    page = guest.get("/bubble/progress/")
    close = sum(each.verdict.counts(each.verdict.best) for each in right)
    assert page.context["overall"].accuracy == pytest.approx(close / (close + 1))
    assert f"${25 * missed.first_attempt.cost:,.2f}" in page.text
    assert (page.context["leaks"], page.text.count('class="plot"')) == ([], 1)


def test_a_leak_opens_its_own_drill_and_todays_ten_goes_on_to_it(guest):
    play(guest, misses=False)
    missed = []
    # A leak is the same wrong answer twice.
    while len(missed) == len({each.first_attempt.answer for each in missed}):
        missed.append(play(guest, misses=True, format="sng6", kind="reshove"))
    Question.objects.filter(pk__in=[each.pk for each in missed[2:]]).update(due_at=None)
    leaks = guest.get("/bubble/progress/").context["leaks"]
    (leak,) = [each for each in leaks if "kind" in each.filters]
    assert leak.name == labels.KINDS["reshove"]
    guest.client.post("/bubble/leak/", leak.filters)
    assert play(guest, misses=False, format=None).situation == "reshove"
    assert "Question 1 of 10" in guest.get("/bubble/").text

    worst = guest.get("/bubble/progress/").context["leaks"][0]
    assert guest.client.post("/bubble/today/").url == missed[0].get_absolute_url()
    assert "Question 1 of 10" in review(guest, misses=False)
    assert 'href="/bubble/"' in review(guest, misses=False).split('id="main-action"')[1][:150]
    assert Filters(**worst.filters).allow(play(guest, misses=False, format=None).spot)
    assert "Question 3 of 10" in guest.get("/bubble/").text


def test_a_changed_filter_is_kept_without_a_deal(guest):
    assert guest.client.post("/bubble/filters/", {"depth": "deep"}).status_code == 204
    page = guest.get("/bubble/").text
    assert 'value="deep" selected' in page
    assert '<select name="bounty_model"' not in page


def test_tallies_grade_no_answer_again(guest, monkeypatch):
    for _ in range(2):
        play(guest, misses=True)
    decisions = progress.decisions_of(guest.player)
    monkeypatch.setattr(progress, "decisions_of", lambda player: decisions)
    monkeypatch.setattr(Verdict, "loss_share", lambda *arguments: pytest.fail("graded again"))
    assert guest.get("/bubble/progress/").context["overall"].misses == 2


def test_a_day_that_is_all_reviews_looks_for_no_leak(guest, monkeypatch):
    question = play(guest, misses=True)
    monkeypatch.setattr(sets, "DRILL_SIZE", 1)
    monkeypatch.setattr(progress, "decisions_of", lambda player: pytest.fail("read every answer"))
    assert guest.client.post("/bubble/today/").url == question.get_absolute_url()


def answered(answer, best, situation, *, covers=False):
    gains = dict.fromkeys(ANSWERS, 0) | {best: 4}
    facts = ("pko", "$", situation, 10, covers)
    return progress.Answered.graded(answer, Verdict(gains, 100, 0.015), facts)


def test_a_leak_is_listed_only_where_it_stands_out():
    decisions = [
        *(answered("fold", "shove", "reshove", covers=turn % 2) for turn in range(4)),
        answered("shove", "shove", "reshove"),
        *(answered("call", "call", "call", covers=turn % 2) for turn in range(10)),
    ]
    leaks = [
        (each.filters, each.tally.misses, each.tally.count) for each in progress.leaks(decisions)
    ]
    assert leaks == [({"format": "any", "kind": "reshove"}, 4, 5)]


def test_leaks_tell_apart_which_answer_is_overused():
    decisions = [
        *[answered("fold", "call", "reshove")] * 3,
        *[answered("shove", "raise", "shove")] * 2,
        answered("call", "fold", "reshove"),
        answered("raise", "raise", "shove"),
    ]
    assert [(each.name, each.misses, each.count) for each in progress.habits(decisions)] == [
        ("Folding too much", 3, 6),
        ("Calling too much", 1, 4),
        ("Raising too much", 0, 4),
        ("Shoving too much", 2, 7),
    ]
    leaks = [each for each in progress.leaks(decisions) if "kind" in each.filters]
    assert [(each.habit, each.filters["kind"], each.tally.loss) for each in leaks] == [
        ("Folding too much", "reshove", pytest.approx(0.04)),
        ("Shoving too much", "shove", pytest.approx(0.04 * 2 / 3)),
    ]
