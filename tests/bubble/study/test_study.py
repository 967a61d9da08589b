from datetime import timedelta

from django.utils import timezone

from games.bubble.models import Question
from games.bubble.study import reviews


def answers_to(question):
    """The right answer, and the wrong one."""
    return [question.kind, "fold"] if question.gain > 0 else ["fold", question.kind]


def play(guest, *, misses):
    guest.deal()
    question = guest.last_round().question
    guest.answer(answers_to(question)[misses])
    return question


def test_a_set_of_twenty_ends_on_a_summary_and_its_misses_can_be_retried(guest):
    missed = [play(guest, misses=True) for _ in range(3)]
    for _ in range(17):
        assert "That is the set" not in guest.get("/bubble/").text
        play(guest, misses=False)
    page = guest.get("/bubble/").text
    assert "17 / 20" in page
    assert "Retry my misses" in page
    Question.objects.update(due_at=None)
    retried = guest.client.post("/bubble/retry/", follow=True)
    assert retried.redirect_chain[-1][0] == missed[0].get_absolute_url()
    assert list(reviews.due(guest.player)) == missed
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
    assert guest.client.post(missed.get_absolute_url(), {"answer": "shove"}).status_code == 422


def test_progress_counts_first_answers_and_names_the_leak(guest):
    assert "No answers yet" in guest.get("/bubble/progress/").text
    missed = play(guest, misses=True)
    for _ in range(3):
        play(guest, misses=False)
    guest.client.post(missed.get_absolute_url(), {"answer": answers_to(missed)[0]})
    page = guest.get("/bubble/progress/")
    assert (page.context["overall"].count, page.context["overall"].accuracy) == (4, 0.75)
    worst = page.context["leaks"]["Tight or loose"][0]
    assert worst.name.startswith("Too tight" if missed.gain > 0 else "Too loose")
    assert page.text.count('class="plot"') == 2
