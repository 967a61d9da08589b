"""A deletion arrives from a second tab after each of a request's SQL statements in turn."""

from functools import partial
from itertools import count

import pytest

from games.bubble.models import Question
from games.hands.models import ImportedHand, PrizeStructure, Tournament
from games.table import limits
from games.table.models import Player
from tests.bubble.racing import another_tab, race
from tests.hands.reviewing import graded
from tests.poker.histories.written import hand_text
from tests.support import HTMX, Guest

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

HAND = hand_text([800, 900], 1, "800 f")
PRIZES = {"prizes": "$9", "one_table": "on", "knockouts": "none", "save_as": "Friday"}


def importing(guest):
    return lambda: guest.client.post("/bubble/hands/", {"text": HAND})


def grading(guest):
    importing(guest)()
    return lambda: guest.client.post("/bubble/hands/grade/", headers=HTMX)


def saving_prizes(guest):
    importing(guest)()
    address = Tournament.objects.get().get_absolute_url()
    return lambda: guest.client.post(address, PRIZES)


def applying_prizes(guest):
    saving_prizes(guest)()
    chosen = {
        "structure": PrizeStructure.objects.get().pk,
        "tournaments": Tournament.objects.get().pk,
    }
    return lambda: guest.client.post("/bubble/hands/prizes/", chosen)


def reviewing(guest):
    importing(guest)()
    graded(guest)
    Question.objects.update(due_at="2020-01-01T00:00Z")
    address = Question.objects.get().get_absolute_url()
    return lambda: guest.client.post(address, {"answer": "call"})


def planning(guest):
    guest.post("/endgame/start/", format="lesson")
    return lambda: guest.get("/endgame/plan.json")


HANDS, WALLET = "/bubble/hands/delete/", "/wallet/delete/"
WORKS = [importing, grading, saving_prizes, applying_prizes, reviewing]


@pytest.mark.parametrize(
    ("prepare", "address"),
    [*((work, address) for work in WORKS for address in (HANDS, WALLET)), (planning, WALLET)],
)
def test_a_deletion_finishes_and_the_other_request_ends_plainly(monkeypatch, prepare, address):
    monkeypatch.setattr(limits, "count", lambda *arguments: None)
    is_cut_short = False
    for statement in count():
        guest = Guest()
        own = Player.objects.filter(pk=guest.player.pk)
        fields = {"confirm": "on", "mark": guest.player.mark}
        work, delete = prepare(guest), partial(another_tab(guest).post, address, fields)
        if not (replies := race(work, delete, statement)):
            break
        reply, deletion = replies
        assert deletion.status_code == 303, statement
        assert reply.status_code in {200, 303, 404, 422}, statement
        is_cut_short |= "has just been deleted" in reply.text or "HX-Refresh" in reply.headers
        if address == WALLET:
            assert not own.exists(), statement
        elif prepare is not importing:
            assert Tournament.objects.count() == Question.objects.count() == 0, statement
        assert ImportedHand.objects.count() == Tournament.objects.count(), statement
        Player.objects.all().delete()
    assert is_cut_short
