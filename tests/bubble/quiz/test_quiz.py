import re
from dataclasses import asdict

import pytest

from games.bubble.models import Attempt, Question
from games.decisions.grading import Verdict
from games.poker import Spot
from games.table.models import Round
from games.table.rounds import dealing
from games.verifier.checks.receipts import check_receipt
from tests.bubble.playing import answers_to
from tests.support import HTMX


def with_parts(guest, reply):
    """The reply, with the parts that it goes on to ask for."""
    parts = re.findall(r'hx-get="(/bubble/why/[^"]+)"', reply.text)
    return reply.text + "".join(guest.client.get(part, headers=HTMX).text for part in parts)


def buttons(reply):
    found = re.findall(r'name="answer"\s+value="(\w+)"\s+data-key="(.)">([^<]+)<', reply.text)
    return [" ".join(each) for each in found]


def test_the_board_solves_nothing_and_an_open_question_is_not_explained(guest, monkeypatch):
    guest.deal(kind="call")
    monkeypatch.setattr("games.poker.solver.lines.solve", None)
    why = f"/bubble/why/{guest.last_round().question.public_id}/"
    assert guest.get("/bubble/").status_code == 200
    assert [guest.get(why + part).status_code for part in ("", "picture/")] == [404, 404]
    assert why in guest.answer("fold", headers=HTMX).text
    assert why in guest.get("/bubble/").text


def test_the_lessons_table_shows_its_prizes_and_has_real_blinds(guest):
    page = guest.deal(headers=HTMX).text
    assert all(fact in page for fact in ("10 left, 9 paid", "$480", "$15"))
    assert "dead money" not in page


@pytest.mark.parametrize(
    ("kind", "position", "expected"),
    [
        ("shove", "early", ["fold f Fold", "raise r Raise to 2 BB", "shove s All in"]),
        ("reshove", "bb", ["fold f Fold", "call c Call 1 BB", "shove s All in"]),
    ],
)
def test_the_buttons_are_what_the_tree_offers(guest, kind, position, expected):
    assert buttons(guest.deal(kind=kind, position=position, depth="deep", headers=HTMX)) == expected
    question = guest.last_round().question
    miss = answers_to(question)[1]
    assert f"${question.verdict.cost(miss):,.2f}" in guest.answer(miss, headers=HTMX).text


@pytest.mark.parametrize(("answer", "number"), [("Fold", 1), ("shove", 1), ("raise", 2)])
def test_the_receipt_holds_the_spot_and_verifies(guest, answer, number):
    guest.deal(kind="shove", position="early", depth="deep")
    guest.answer(answer)
    (receipt,), played = guest.receipts(), guest.last_round()
    assert (receipt["format"], receipt["answer"]) == (number, answer.lower())
    assert Spot.from_dict(receipt["spot"]) == played.question.spot
    assert [check.status for check in check_receipt(receipt)] == ["match"] * 3
    assert answer.title() in guest.get(played.get_absolute_url()).text
    assert guest.player.balance == 1000_00


def test_a_table_serves_five_rounds_of_the_chain(guest):
    for _ in range(6):
        guest.deal(format="sng9")
        guest.answer("fold")
    receipts = sorted(guest.receipts(), key=lambda receipt: receipt["round"])
    tables = [Spot.from_dict(receipt["spot"]).table for receipt in receipts]
    drew_it = [any(draw["for"] == "stack 1" for draw in each["draws"]) for each in receipts]
    assert [table == tables[0] for table in tables] == [True] * 5 + [False]
    assert drew_it == [True, False, False, False, False, True]
    assert {check.status for each in receipts for check in check_receipt(each)} == {"match"}


def test_a_question_that_was_open_with_two_answers_is_still_all_in_or_fold(guest):
    guest.deal()
    seats = [{"stack": stack} for stack in (3000, 20_000, 20_000, 20_000)]
    spot = {"blinds": [500, 1000], "seats": seats, "payouts": [70, 30], "hand": "AA", "hero": 1}
    spot |= {"shover": 0, "range": "22+", "most_all_in": 3, "folded_cards": True}
    figures = asdict(Verdict({"fold": 0, "call": 2}, 30, 0.003))
    Question.objects.update(spot_data=spot, figures=figures, cards="AcAd")
    Round.objects.update(state=guest.last_round().state | {"spot": spot})
    assert buttons(guest.get("/bubble/")) == ["fold f Fold", "call c All in"]
    assert "$2.00" in with_parts(guest, guest.answer("fold", headers=HTMX))
    assert guest.receipts()[0]["spot"] == spot
    assert guest.deal().status_code == 303


def test_a_question_is_dealt_once_and_answered_once(guest):
    head = guest.chain("bubble").head
    assert [guest.deal().status_code for _ in range(2)] == [303, 409]
    assert [guest.answer(word, head=head).status_code for word in ("fold", "call")] == [303, 409]
    assert Attempt.objects.get().answer == "fold"


def test_an_answer_that_is_not_on_offer_is_refused(guest):
    guest.deal(kind="call")
    reply = guest.answer("raise")
    assert reply.status_code == 422
    assert "The answers to this question are" in reply.text
    assert guest.last_round().is_open


def test_a_retired_chain_voids_its_question(guest):
    guest.deal()
    dealing.retire(guest.chain("bubble").pk)
    (receipt,) = guest.receipts()
    assert (receipt["void"], receipt["answer"]) == (True, None)
    assert "Void" in guest.get("/bubble/").text
    assert "is void" in guest.get(guest.last_round().get_absolute_url()).text


def test_the_default_is_a_progressive_knockout_and_choices_are_remembered(guest):
    guest.deal(format=None)
    assert guest.last_round().question.format == "pko"
    for filters in (
        {"format": "sng6", "kind": "shove", "bounty_model": "one-hand"},
        {"format": None},
    ):
        guest.answer("fold")
        guest.deal(**filters)
        question = guest.last_round().question
        assert (question.format, question.situation, question.spot.bounty_model) == (
            "sng6",
            "shove",
            "one-hand",
        )
    assert 'value="sng6" selected' in guest.get("/bubble/").text


def test_hard_mode_hides_the_range_until_the_answer(guest):
    assert "hand-grid" in with_parts(guest, guest.deal(kind="call", headers=HTMX))
    guest.answer("fold")
    assert "hand-grid" not in with_parts(guest, guest.deal(difficulty="hard", headers=HTMX))
    assert "Equilibrium range" in with_parts(guest, guest.answer("call", headers=HTMX))


def test_an_unknown_filter_costs_no_link(guest):
    reply = guest.deal(format="razz")
    assert (reply.status_code, guest.player.rounds.count()) == (422, 0)
    assert "razz is not one of" in reply.text


def test_filters_that_nothing_fits_cost_no_link(guest):
    reply = guest.deal(format="sng6", kind="shove", position="bb", headers=HTMX)
    assert (reply.status_code, guest.player.rounds.count()) == (422, 0)
    assert "Change a filter" in reply.text


def test_an_overcall_is_asked_answered_and_verified(guest):
    guest.deal(format="sng9", kind="overcall")
    assert guest.answer("call", headers=HTMX).status_code == 200
    (receipt,) = guest.receipts()
    assert len(Spot.from_dict(receipt["spot"]).decision.after) == 2
    assert [check.status for check in check_receipt(receipt)] == ["match"] * 3
