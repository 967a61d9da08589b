"""A second tab's request arrives after each of the first one's SQL statements in turn."""

from functools import partial
from itertools import count

import pytest

from games.bubble import labels
from games.bubble.models import Attempt, Drill, Preferences, Question
from games.bubble.quiz import play
from games.bubble.study import sets
from games.hands.models import ImportedHand, Tournament
from games.table import limits
from games.table.models import Player
from tests.bubble.playing import answer_one, seeded_question
from tests.bubble.racing import another_tab, race
from tests.poker.histories.written import hand_text
from tests.support import HTMX, Guest

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

LEAVE, TODAY = "/bubble/drill/leave/", "/bubble/today/"


@pytest.fixture(autouse=True)
def quick_guests(monkeypatch):
    monkeypatch.setattr(limits, "count", lambda *arguments: None)
    monkeypatch.setattr(play, "deal_question", lambda *arguments, last=None: seeded_question(0))


def races(prepare, address, **fields):
    """Each race's replies, with a new guest for each."""
    for statement in count():
        guest = Guest()
        work, rival = prepare(guest), partial(another_tab(guest).post, address, fields)
        if not (replies := race(work, rival, statement)):
            assert statement > 3
            return
        yield replies
        Player.objects.all().delete()


def queue_a_hand(guest):
    guest.client.post("/bubble/hands/", {"text": hand_text([800, 900], 1, "800 f")})
    prizes = {"prizes": "$9", "one_table": "on", "knockouts": "none"}
    guest.client.post(Tournament.objects.get().get_absolute_url(), prizes)
    guest.client.post("/bubble/hands/grade/")
    guest.client.post(f"{ImportedHand.objects.get().get_absolute_url()}queue/")
    assert Question.objects.get().is_due


def starting_today(guest):
    queue_a_hand(guest)
    return partial(guest.client.post, TODAY)


def leaving_today(guest):
    starting_today(guest)()
    return partial(guest.client.post, LEAVE)


@pytest.mark.parametrize(("prepare", "drills"), [(starting_today, 1), (leaving_today, 0)])
def test_a_drill_starts_or_ends_while_its_hand_is_deleted(prepare, drills):
    for reply, deletion in races(prepare, "/bubble/hands/delete/"):
        assert (reply.status_code, deletion.status_code) == (303, 303)
        assert (Drill.objects.count(), Question.objects.count()) == (drills, 0)


def answering(guest):
    sets.start(guest.player, labels.LEAK, sets.DRILL_SIZE)
    guest.post("/bubble/deal/")
    fields = {"head": guest.chain("bubble").head, "answer": "fold"}
    assert Question.objects.get().drill
    return partial(guest.client.post, "/bubble/answer/", fields, headers=HTMX)


def reviewing(guest):
    question = answer_one(guest, misses=True)
    guest.client.post(TODAY)
    return partial(guest.client.post, question.get_absolute_url(), {"answer": "fold"}, follow=True)


def reloading(guest):
    answering(guest)()
    return partial(guest.get, "/bubble/")


@pytest.mark.parametrize(("prepare", "answers"), [(answering, 1), (reviewing, 2), (reloading, 1)])
def test_an_answer_is_kept_and_shown_while_another_tab_leaves_the_drill(prepare, answers):
    for reply, leaving in races(prepare, LEAVE):
        assert (reply.status_code, leaving.status_code) == (200, 303)
        assert reply.context["why"]
        assert (Attempt.objects.count(), Drill.objects.count()) == (answers, 0)


def dealing(guest):
    fields = {"head": guest.chain("bubble").head, "salt": "salt"}
    return partial(guest.client.post, "/bubble/deal/", fields)


def test_a_first_question_is_dealt_while_the_filters_are_saved():
    for reply, saving in races(dealing, "/bubble/filters/", kind="call"):
        assert (reply.status_code, saving.status_code) == (303, 204)
        assert (Question.objects.count(), Preferences.objects.count()) == (1, 1)
