"""What is assumed about a tournament, and how the review owns up to it."""

from dataclasses import replace

import pytest

from games.bubble.study import progress
from games.hands import grader
from games.hands.models import Tournament
from games.poker.tournament.typical import typical_stacks
from tests.hands.reviewing import (
    DETAILS,
    bring_in,
    decision,
    describe,
    graded,
    hand,
)
from tests.poker.histories.texts import GG, GG_SUMMARY
from tests.poker.histories.written import hand_text, many_tables
from tests.support import HTMX


@pytest.fixture
def player(guest):
    bring_in(guest, many_tables())
    return guest


def page(player, number):
    return player.get(hand(number).get_absolute_url()).text


def bounties(player, number):
    page(player, number)
    return {seat.bounty for seat in decision(number).question.spot.seats}


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        # 28 of 180 are left in the last hand, and the root of 180 / 28 is 2.535.
        ({"knockouts": "progressive", "starting_bounty": "$10"}, 10, 25.35),
        ({"knockouts": "flat", "starting_bounty": "$10"}, 10, 10),
    ],
)
def test_only_a_progressive_starting_bounty_grows(player, typed, first, last):
    describe(player, "88", DETAILS | typed)
    assert (bounties(player, "1"), bounties(player, "5")) == ({first}, {last})
    assert {seat.bounty for seat in decision("5").question.spot.other_tables} == {last}


def test_ggpokers_summary_gives_the_starting_bounty(guest):
    summary = GG_SUMMARY.replace("500000009", "66")
    bring_in(guest, GG + summary)
    address = Tournament.objects.get().get_absolute_url()
    given = guest.get(address).context["form"].initial
    names = ("entrants", "prize_pool", "starting_bounty", "figure")
    assert [given[name] for name in names] == [800, "2000", "2.5", "whole"]


def test_typical_prizes_are_marked_as_an_estimate(player):
    typical = DETAILS | {"prizes": "", "preset": "typical"}
    assert "need the entries and the prize pool" in describe(player, "88", typical).text
    describe(player, "88", typical | {"prize_pool": "$1,800"})
    assert "The prizes are an estimate" in page(player, "5")
    assert sum(decision("5").question.spot.payouts) == pytest.approx(1800, abs=0.2)
    assert "Estimated prizes" in player.get("/bubble/hands/").text
    describe(player, "88", DETAILS)
    assert "are an estimate, from" not in page(player, "5")
    assert "Estimated prizes" not in player.get("/bubble/hands/").text


def test_the_unseen_stacks_are_spread_and_put_in_doubt(player):
    describe(player, "88", DETAILS)
    assert "if the shortest of them are halved" in page(player, "5")
    question = decision("5").question
    assert [seat.stack for seat in question.spot.other_tables] == typical_stacks(24, 9625)
    halved, doubled = question.verdict.doubts["unseen_field"]
    assert halved["call"] < question.verdict.gains["call"] < doubled["call"]


def test_a_call_that_turns_on_the_unseen_stacks_depends_and_is_free(guest):
    stacks = [9000, 8000, 12000, 10000]
    bring_in(guest, hand_text(stacks, 3, "f f 12000 f", cards="Ah Jd", blind=1000))
    describe(
        guest,
        "88",
        DETAILS | {"prizes": "1: 280\n2-6: 50", "players_left": 7, "average_stack": 9600},
    )
    assert "turns on how short the stacks at other tables are" in page(guest, "1")
    assert (decision("1").attempt.band, decision("1").loss, decision("1").is_counted) == (
        "depends",
        0,
        False,
    )


def test_an_answer_that_is_right_either_way_costs_nothing(player, monkeypatch):
    describe(player, "88", DETAILS)
    monkeypatch.setattr("games.decisions.grading.either_way_in", lambda spot: 10)
    totals = graded(player).context["in_money"]
    assert decision("5").question.verdict.gains["call"] < 0
    assert (decision("5").answer, decision("5").loss, totals.lost) == ("call", 0, {"$": 0})


def test_a_hand_that_no_longer_converges_is_an_estimate_and_leaves_the_queue(player, monkeypatch):
    describe(player, "88", DETAILS)
    page(player, "5")
    player.client.post(f"{hand('5').get_absolute_url()}queue/")
    assert decision("5").question.due_at
    price = grader.price_decision
    monkeypatch.setattr(
        grader, "price_decision", lambda spot: replace(price(spot), converged=False)
    )
    describe(player, "88", DETAILS)
    assert "(estimate)" in page(player, "5")
    assert (decision("5").is_estimate, decision("5").question.due_at) == (True, None)


def test_accuracy_says_how_many_it_counts_as_the_quiz_does(player):
    describe(player, "88", DETAILS)
    reply = graded(player)
    tally, totals = (
        progress.Tally("", progress.decisions_of(player.player)),
        reply.context["in_money"],
    )
    assert (totals.count, totals.counted, totals.accuracy) == (4, tally.counted, tally.accuracy)
    assert 0 < tally.counted < 4
    assert f"in {tally.counted} decision" in reply.text


def test_hands_priced_in_chips_are_totalled_apart_and_the_gap_is_named_first(player):
    reply = graded(player)
    assert "Accuracy" not in reply.text
    assert "Money lost" not in reply.text
    totals = reply.context["in_chips"]
    assert (totals.count, totals.misses, totals.all_lost) == (4, 1, decision("5").loss)
    top = reply.text.partition('class="tiles-of-figures')[0]
    assert "Still missing: the prizes, the size of the field." in top
    describe(player, "88", DETAILS)
    assert "Still missing" not in player.get("/bubble/hands/").text


def test_in_the_money_it_gives_the_next_jump_and_not_the_places_paid(player):
    describe(player, "88", DETAILS | {"prizes": "1: 400\n2-18: 50\n19-51: 20"})
    text = page(player, "5")
    assert "28 left, all in the money." in text
    assert "from $20 to $50, with 18 left" in text
    assert "28 paid" not in text


def test_a_poll_brings_the_list_only_when_its_grades_have_doubled(player, monkeypatch):
    monkeypatch.setattr(grader, "SECONDS_PER_REQUEST", -1)
    listed, has_list = 0, []
    for _ in range(4):
        reply = player.client.post("/bubble/hands/grade/", {"listed": listed}, headers=HTMX)
        has_list.append("hand-list" in reply.text)
        assert reply.headers.get("HX-Retarget") == ("#review" if has_list[-1] else None)
        listed = reply.context["grading"]["done"] if has_list[-1] else listed
    assert has_list == [True, True, False, True]
