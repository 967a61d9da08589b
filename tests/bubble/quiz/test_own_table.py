import json

import pytest

from games.bubble.models import Preferences
from tests.support import HTMX

STACKS = [9000, 15000, 6000, 12000]
TABLE = {"blinds": [500, 1000], "seats": [{"stack": each} for each in STACKS], "payouts": [70, 30]}


def choose(guest, spot, **fields):
    text = spot if isinstance(spot, str) else json.dumps(spot)
    return guest.client.post("/bubble/table/", {"spot": text, **fields})


def next_question(guest, **filters):
    guest.deal(**filters)
    guest.answer("fold")
    return guest.last_round().question


def test_questions_come_from_the_players_table_until_they_leave_it(guest):
    asked = {"shover": 0, "hero": 3, "hand": "AA", "range": "random"}
    assert choose(guest, TABLE | asked, currency="€").url == "/bubble/"
    assert "your table of 4" in guest.get("/bubble/").text
    for kind in ("shove", "call"):
        question = next_question(guest, kind=kind)
        spot = question.spot
        assert (question.format, question.situation, question.currency) == ("own", kind, "€")
        assert [seat.stack for seat in spot.seats] == STACKS
        assert not any(action.range for action in spot.actions)
    guest.post("/bubble/table/leave/")
    question = next_question(guest, format="sng6")
    assert (question.format, question.currency) == ("sng6", "$")


def test_a_table_that_was_stored_with_the_older_switches_is_still_asked_about(guest):
    choose(guest, TABLE)
    Preferences.objects.update(table=TABLE | {"most_all_in": 3, "folded_cards": True})
    spots = [next_question(guest).spot for _ in range(6)]
    assert {tuple(seat.stack for seat in spot.seats) for spot in spots} == {tuple(STACKS)}
    assert len({spot.hero for spot in spots[:4]}) == 4


def test_choosing_a_table_says_what_comes_first_and_what_was_dropped(guest):
    news = ("already open", "left behind", "filters are now")
    choose(guest, TABLE)
    assert not any(each in guest.get("/bubble/").text for each in news)
    guest.post("/bubble/table/leave/")
    guest.deal(format="sng9", position="early")
    choose(guest, TABLE | {"ranges": [{"seat": 0, "after": [], "range": "AA"}]})
    page = guest.get("/bubble/").text
    assert all(each in page for each in news)
    guest.answer("fold")
    assert next_question(guest).format == "own"


def test_a_table_with_no_such_question_says_what_to_do(guest):
    choose(guest, TABLE)
    reply = guest.deal(position="early", headers=HTMX)
    assert (reply.status_code, guest.player.rounds.count()) == (422, 0)
    assert "or leave the table" in reply.text


@pytest.mark.parametrize(
    ("spot", "message"),
    [
        ("", "No table was sent"),
        ("{", "is not JSON"),
        ("[" * 5000, "is not JSON"),
        ("1" * 100_001, "at most 100,000 characters"),
        (TABLE | {"payouts": [30, 70]}, "Place 2 pays more"),
    ],
    ids=["empty", "cut short", "nested", "long", "impossible"],
)
def test_a_bad_table_is_refused_by_name_and_the_last_one_stays(guest, spot, message):
    choose(guest, TABLE)
    reply = choose(guest, spot)
    assert reply.status_code == 422
    assert message in reply.text
    assert "your table of 4" in reply.text


def test_a_table_with_no_currency_is_not_given_dollars(guest):
    choose(guest, TABLE, currency="")
    guest.deal()
    assert guest.last_round().question.currency == ""
