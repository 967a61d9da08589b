import re

from games.bubble.models import Attempt, Question
from games.bubble.questions import generator
from games.bubble.questions.filters import Filters
from games.poker import Spot
from games.poker.tournament import example
from games.table.rounds import dealing
from games.verifier.checks.receipts import check_receipt
from tests.support import HTMX, salt_where


def deal_hand(guest, hand):
    def fits(draws):
        return generator.deal_question(draws, Filters("lesson")).spot.hand == hand

    return guest.deal(salt=salt_where(guest.chain("bubble"), fits), headers=HTMX)


def explained(guest, answer):
    """The reply, with the parts that it goes on to ask for."""
    page = guest.answer(answer, headers=HTMX).text
    parts = re.findall(r'hx-get="(/bubble/why/[^"]+)"', page)
    return page + "".join(guest.client.get(part, headers=HTMX).text for part in parts)


def test_the_board_prices_nothing_and_an_open_question_is_not_explained(guest, monkeypatch):
    guest.deal()
    monkeypatch.setattr("games.bubble.explain.explanation.price_decision", None)
    why = f"/bubble/why/{guest.last_round().question.public_id}/"
    assert [guest.get(why + part).status_code for part in ("", "picture/")] == [404, 404]
    assert why in guest.answer("fold", headers=HTMX).text
    assert why in guest.get("/bubble/").text


def test_the_lessons_table_shows_its_settings_and_range(guest):
    page = deal_hand(guest, "99").text
    for fact in ("10 left, 9 paid", "$480", "$15", "dead money", "One hand", "17.6%", "KJo+"):
        assert fact in page


def test_the_reply_prices_the_answer_step_by_step(guest):
    deal_hand(guest, "99")
    page = explained(guest, "call")
    for figure in (
        "45.3%",
        "63.3%",
        "60.5%",
        "56.7%",
        "$9.06",
        "2.09",
        "15.2 points more equity",
    ):
        assert figure in page
    assert "Call gives up <strong>$7.31</strong>" in page


def test_the_receipt_holds_the_spot_and_verifies(guest):
    deal_hand(guest, "99")
    assert "Fold gains <strong>$7.31</strong>" in guest.answer("Fold", headers=HTMX).text
    (receipt,) = guest.receipts()
    assert (Spot.from_dict(receipt["spot"]), receipt["answer"]) == (example.SPOT, "fold")
    assert [check.status for check in check_receipt(receipt)] == ["match"] * 3
    assert guest.player.balance == 1000_00


def test_a_question_is_dealt_once_and_answered_once(guest):
    head = guest.chain("bubble").head
    assert [guest.deal().status_code for _ in range(2)] == [303, 409]
    assert [guest.answer(word, head=head).status_code for word in ("fold", "call")] == [303, 409]
    assert Attempt.objects.get().answer == "fold"


def test_an_answer_to_another_question_is_refused(guest):
    guest.deal()
    reply = guest.answer("shove")
    assert reply.status_code == 422
    assert "are Call and Fold" in reply.text
    assert guest.last_round().is_open


def test_a_retired_chain_voids_its_question(guest):
    guest.deal()
    dealing.retire(guest.chain("bubble").pk)
    (receipt,) = guest.receipts()
    assert (receipt["void"], receipt["answer"]) == (True, None)
    assert "Void" in guest.get("/bubble/").text
    assert "is void" in guest.get(guest.last_round().get_absolute_url()).text


def test_it_says_when_the_bounty_models_disagree_and_what_would_flip_it(guest):
    deal_hand(guest, "99")
    page = explained(guest, "fold")
    assert "“Whole pool” says Call, by $3.23" in page
    assert "$15 → <strong>$37</strong>" in page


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
        assert (question.format, question.kind, question.spot.bounty_model) == (
            "sng6",
            "shove",
            "one-hand",
        )
    assert 'value="sng6" selected' in guest.get("/bubble/").text
    # A tiny stack can be all in from posting, and then a shove always has a showdown.
    first_step = "in the main pot" if question.spot.betting.posted_all_in else "When everyone folds"
    assert first_step in explained(guest, "shove")


def test_hard_mode_hides_the_range_until_the_answer(guest):
    assert (
        "hand-grid"
        not in guest.deal(format="sng9", kind="call", difficulty="hard", headers=HTMX).text
    )
    assert "Equilibrium range" in explained(guest, "call")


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


def test_a_question_keeps_the_band_of_the_model_that_it_was_dealt_in(guest):
    bands = []
    for name in ("lesson", "sng6"):
        guest.deal(format=name)
        guest.answer("fold")
        question = guest.last_round().question
        question.gain, question.doubts = 0.002 * question.stack_value, {}
        bands.append(question.graded("fold").band)
    assert bands == ["inaccuracy", "best"]
    assert Question(gain=2, stack_value=1000).graded("fold").band == "inaccuracy"
