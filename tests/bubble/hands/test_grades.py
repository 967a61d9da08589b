"""What is assumed about a tournament, and how the review owns up to it."""

from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps

from games.bubble.hands import grader
from games.bubble.hands.importing import hands_of
from games.bubble.hands.pages import import_views
from games.bubble.models import ImportedHand, Tournament
from games.bubble.study import progress
from games.poker.tournament.typical import typical_stacks
from games.table import limits
from tests.bubble.hands.test_hands import ONE_TABLE, bring_in, describe, graded, hand
from tests.bubble.hands.test_stages import DETAILS
from tests.poker.histories.test_histories import GG, STARS
from tests.poker.histories.test_variants import GG_SUMMARY
from tests.poker.histories.written import hand_text, many_tables
from tests.support import HTMX, known


@pytest.fixture
def player(guest):
    bring_in(guest, many_tables())
    return guest


def page(player, number):
    return player.get(hand(number).get_absolute_url()).text


def bounties(player, number):
    page(player, number)
    return {seat.bounty for seat in hand(number).question.spot.seats}


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        # 28 of 180 are left in the last hand, and the root of 180 / 28 is 2.535.
        ({"knockouts": "progressive", "starting_bounty": "$10"}, 10, 25.35),
        ({"knockouts": "flat", "starting_bounty": "$10"}, 10, 10),
        ({"knockouts": "progressive", "average_bounty": "$10"}, 10, 10),
    ],
)
def test_only_a_progressive_starting_bounty_grows(player, typed, first, last):
    describe(player, "88", DETAILS | typed)
    assert (bounties(player, "1"), bounties(player, "5")) == ({first}, {last})
    assert {seat.bounty for seat in hand("5").question.spot.other_tables} == {last}
    form = player.get(Tournament.objects.get().get_absolute_url()).context["form"]
    assert ("average_bounty" in form.fields) == ("average_bounty" in typed)


def test_ggpokers_summary_gives_the_starting_bounty_but_never_displaces_a_typed_average(guest):
    summary = GG_SUMMARY.replace("500000009", "66")
    bring_in(guest, GG + summary)
    address = Tournament.objects.get().get_absolute_url()
    given = guest.get(address).context["form"].initial
    names = ("entrants", "prize_pool", "starting_bounty", "figure")
    assert [given[name] for name in names] == [800, "2000", "2.5", "whole"]
    typed = {"average_bounty": "5", "figure": "half", "entrants": 800, "starting_stack": 1000}
    assert describe(guest, "66", ONE_TABLE | typed | {"one_table": ""}).status_code == 303
    assert bounties(guest, "TM8001") == {10}
    assert describe(guest, "66", guest.get(address).context["form"].initial).status_code == 303


def test_typical_prizes_are_marked_as_an_estimate(player):
    typical = DETAILS | {"prizes": "", "preset": "typical"}
    assert "need the entries and the prize pool" in describe(player, "88", typical).text
    describe(player, "88", typical | {"prize_pool": "$1,800"})
    assert "The prizes are an estimate" in page(player, "5")
    assert sum(hand("5").question.spot.payouts) == pytest.approx(1800, abs=0.2)
    assert "Estimated prizes" in player.get("/bubble/hands/").text
    describe(player, "88", DETAILS)
    assert "are an estimate, from" not in page(player, "5")
    assert "Estimated prizes" not in player.get("/bubble/hands/").text


def test_the_unseen_stacks_are_spread_and_put_in_doubt(player):
    describe(player, "88", DETAILS)
    assert "if the shortest of them are halved" in page(player, "5")
    question = hand("5").question
    assert [seat.stack for seat in question.spot.other_tables] == typical_stacks(24, 9625)
    halved, doubled = question.doubts["unseen_field"]
    assert halved < question.gain < doubled


def test_a_call_that_turns_on_the_unseen_stacks_depends_and_is_free(guest):
    stacks = [9000, 8000, 12000, 10000]
    bring_in(guest, hand_text(stacks, 3, "f f 12000 f", cards="Ah Jd", blind=1000))
    describe(
        guest,
        "88",
        DETAILS | {"prizes": "1: 280\n2-6: 50", "players_left": 7, "average_stack": 9600},
    )
    assert "turns on how short the stacks at other tables are" in page(guest, "1")
    assert (hand("1").attempt.band, hand("1").loss, hand("1").is_counted) == ("depends", 0, False)


def test_an_answer_that_is_right_either_way_costs_nothing(player, monkeypatch):
    describe(player, "88", DETAILS)
    monkeypatch.setattr("games.bubble.questions.grading.either_way_in", lambda spot: 10)
    totals = graded(player).context["solved"]
    assert hand("5").question.gain < 0
    assert (hand("5").answer, hand("5").loss, totals.lost) == ("call", 0, {"$": 0})


def test_a_hand_that_the_cap_distorts_is_not_graded(guest):
    capped = known("capped")
    stacks = [seat["stack"] for seat in capped["seats"]]
    bring_in(guest, hand_text(stacks, 5, "f 2000 5000 f f f f f f", cards="Td Qc", blind=1000))
    ImportedHand.objects.update(table=hand("1").table | {"ante": capped["ante"]})
    field = {"players_left": 843, "average_stack": 35587, "prizes": "$18,439"}
    describe(guest, "88", field | {"knockouts": "progressive", "average_bounty": 18})
    assert hand("1").table["actions"][1]["range"] == capped["actions"][1]["range"]
    assert "would fold a caller or a raiser" in page(guest, "1")
    assert (hand("1").left_out, hand("1").question) == ("capped", None)


def test_a_hand_that_no_longer_converges_loses_its_grade_and_its_review(player, monkeypatch):
    describe(player, "88", DETAILS)
    page(player, "5")
    player.client.post(f"{hand('5').get_absolute_url()}queue/")
    solve = grader.equilibrium
    monkeypatch.setattr(grader, "equilibrium", lambda spot: replace(solve(spot), converged=False))
    describe(player, "88", DETAILS)
    assert "no ranges that it can stand behind" in page(player, "5")
    assert (hand("5").loss, hand("5").question.due_at) == (None, None)


def test_accuracy_says_how_many_it_counts_as_the_quiz_does(player):
    describe(player, "88", DETAILS)
    reply = graded(player)
    solved = hands_of(player.player).filter(left_out="", is_assumed=False)
    tally, totals = progress.Tally("", progress.decisions_in(solved)), reply.context["solved"]
    assert (totals.count, totals.counted, totals.accuracy) == (3, tally.counted, tally.accuracy)
    assert 0 < tally.counted < 3
    assert f"in {tally.counted} decision" in reply.text


def test_hands_priced_in_chips_are_totalled_apart_and_the_gap_is_named_first(player):
    reply = graded(player)
    assert "Accuracy" not in reply.text
    assert "Money lost" not in reply.text
    totals = reply.context["in_chips"]
    assert (totals.count, totals.misses, totals.all_lost) == (4, 1, hand("5").loss)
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


def test_the_migration_has_every_decision_graded_again(guest):
    bring_in(guest, STARS)
    describe(guest, "55", ONE_TABLE)
    graded(guest)
    question = hand("7001").question_id
    ImportedHand.objects.update(estimate=None)  # As the first release left them.
    import_module("games.bubble.migrations.0004_doubts").grade_imported_hands_again(apps, None)
    assert [hand(number).is_pending for number in ("7001", "7002", "7003")] == [True, True, False]
    assert hand("7001").get_absolute_url() in guest.get("/bubble/hands/").text
    graded(guest)
    again = hand("7001")
    assert (again.is_pending, again.question_id, again.missing) == (False, question, "")


def test_a_poll_brings_the_list_only_when_its_grades_have_doubled(player, monkeypatch):
    monkeypatch.setattr(grader, "SECONDS_PER_REQUEST", -1)
    listed, has_list = 0, []
    for _ in range(4):
        reply = player.client.post("/bubble/hands/grade/", {"listed": listed}, headers=HTMX)
        has_list.append("hand-list" in reply.text)
        assert reply.headers.get("HX-Retarget") == ("#review" if has_list[-1] else None)
        listed = reply.context["grading"]["done"] if has_list[-1] else listed
    assert has_list == [True, True, False, True]


def test_only_a_long_list_waits_its_turn(player, monkeypatch):
    def refuse(*arguments):
        raise limits.TooManyError(1)

    monkeypatch.setattr(limits, "heavy_work", refuse)
    addresses = ["/bubble/hands/", Tournament.objects.get().get_absolute_url()]
    assert [player.get(each).status_code for each in addresses] == [200, 200]
    monkeypatch.setattr(import_views, "FEW_HANDS", 4)
    assert [player.get(each).status_code for each in addresses] == [429, 429]
