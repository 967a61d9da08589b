"""A review goes by today's price, whatever its question was first graded by."""

import pytest
from django.db import connection
from django.utils import timezone

from games.bubble.models import Question
from games.bubble.study import repricing, sets
from games.bubble.study.attempts import first_attempt_at
from games.decisions.grading import EITHER_WAY, Verdict
from games.poker import Spot

TABLE = {"seats": [{"stack": 20_000}] * 3, "blinds": [500, 1000], "payouts": [100]}
FACING_A_RAISE = {"actions": [{"seat": 0, "to": 2000}], "hero": 2, "hand": "A9o"}
LIMPED = FACING_A_RAISE | {"actions": [{"seat": 1, "to": 1000}]}
# A call of 19 for a pot of 40.5 needs 46.9%, and against any two cards Q2o has 47.3%.
CLOSE = {"shover": 0, "range": "random", "hero": 2, "hand": "Q2o"}


def missed_long_ago(guest, decision):
    spot = Spot.from_dict(TABLE | decision)
    verdict = Verdict({"fold": 0, "shove": -9}, 100, EITHER_WAY)
    fields = {"format": "own", "range_style": "equilibrium", "cards": "Ah9c"}
    question = Question.priced(spot, verdict, player=guest.player, **fields)
    question.save()
    first_attempt_at(question, "shove")
    return question


def test_a_review_offers_todays_options_and_leaves_the_first_grade_as_it_was(guest):
    question = missed_long_ago(guest, FACING_A_RAISE)
    address, first = question.get_absolute_url(), question.figures
    page = guest.get(address).text
    assert all(f'value="{answer}"' in page for answer in ("fold", "call", "shove"))
    assert "Fold, Call and Shove" in guest.client.post(address, {"answer": "raise"}).text
    shown = guest.client.post(address, {"answer": "fold"}, follow=True).context["attempt"]
    assert shown.is_miss
    assert Question.objects.get().figures == first
    assert (question.first_attempt.band, question.first_attempt.cost) == ("blunder", 9)


def test_a_review_is_priced_before_the_write_lock_is_taken(guest, monkeypatch):
    question, price = missed_long_ago(guest, FACING_A_RAISE), repricing.todays_verdict
    outside, depths = len(connection.atomic_blocks), []
    monkeypatch.setattr(
        repricing,
        "todays_verdict",
        lambda each: depths.append(len(connection.atomic_blocks)) or price(each),
    )
    assert guest.client.post(question.get_absolute_url(), {"answer": "call"}).status_code == 303
    assert depths == [outside]


@pytest.mark.parametrize("decision", [LIMPED, CLOSE], ids=["an estimate", "either way"])
@pytest.mark.parametrize("method", ["get", "post"])
def test_one_that_is_no_longer_clear_leaves_the_queue_unanswered(guest, decision, method):
    question = missed_long_ago(guest, decision)
    reply = getattr(guest.client, method)(question.get_absolute_url(), {"answer": "fold"})
    assert "has left your reviews" in reply.text
    assert guest.get("/bubble/review/").url == "/bubble/progress/"
    assert question.attempts.get().band == "blunder"
    assert guest.get(question.get_absolute_url()).status_code == 200


def test_one_that_cannot_be_priced_does_not_hold_up_the_queue(guest):
    question = missed_long_ago(guest, FACING_A_RAISE)
    question.spot_data["actions"][0]["to"] = 1200
    question.save()
    assert "has left your reviews" in guest.get(question.get_absolute_url()).text


def test_todays_ten_is_still_ten_when_one_leaves(guest):
    gone, kept = (missed_long_ago(guest, each) for each in (LIMPED, FACING_A_RAISE))
    assert guest.client.post("/bubble/today/").url == gone.get_absolute_url()
    onward = guest.get(gone.get_absolute_url()).context["next_address"]
    assert guest.get(onward).url == kept.get_absolute_url()
    assert "Question 1 of 10" in guest.get(kept.get_absolute_url()).text


def test_a_retry_whose_last_question_leaves_ends_on_its_result(guest):
    kept, gone = (missed_long_ago(guest, each) for each in (FACING_A_RAISE, LIMPED))
    other = missed_long_ago(guest, FACING_A_RAISE)
    sets.retry(guest.player, Question.objects.exclude(pk=other.pk))
    Question.objects.update(due_at=timezone.now())
    guest.client.post(kept.get_absolute_url(), {"answer": "fold"})
    page = guest.get(gone.get_absolute_url())
    assert "0 of 1 right" in page.text
    assert page.context["next_address"] == "/bubble/"
