import json
import re
from dataclasses import asdict, replace
from random import Random

import pytest
from django.db import connection

from games.bubble.models import Question
from games.bubble.study import sets
from games.decisions import grading
from games.endgame import play
from games.endgame.board.ending import Ending
from games.endgame.engine import plans, rules
from games.endgame.engine.contest import Contest, Entrant
from games.endgame.engine.formats import lesson_table
from games.endgame.models import Endgame
from games.poker import Spot, price_decision
from games.poker.cards import evaluator
from games.table import limits
from games.table.rounds import dealing
from games.verifier.audit import find_faults
from games.verifier.checks.histories import History
from games.verifier.reading.documents import read_document
from games.verifier.rounds.endgame import MAX_PLAN_LENGTH
from tests.endgame.tables import Seated, plan_in
from tests.support import HTMX, move_chain_to


@pytest.fixture(autouse=True)
def _same_tables(monkeypatch):
    random = Random(17)
    monkeypatch.setattr(play, "SystemRandom", lambda: random)


@pytest.fixture
def seated(guest):
    return Seated(guest)


def sit_at(seated, stacks, payouts, hero=0):
    ids = [(seat - hero) % len(stacks) for seat in range(len(stacks))]
    contest = Contest(payouts, list(map(Entrant, ids, stacks)))
    Endgame.objects.update(state=asdict(contest), plan="", first_value=contest.hero_value)


def verdict_on(data):
    return History(read_document(data, "")).check().status


@pytest.mark.parametrize("name", ["sng6", "pko", "satellite"])
def test_a_whole_game_verifies_and_its_result_splits_exactly(guest, name):
    seated = Seated(guest, name)
    while not seated.endgame.is_over:
        seated.play_hand(goes_all_in=seated.endgame.contest.hand_number > 1)
    ending = seated.page().context["ending"]
    assert ending.worth - ending.cost + ending.luck == seated.endgame.contest.hero.winnings
    assert ending.hands[-1].value == ending.result
    assert verdict_on(guest.download("/history.json")) == "match"
    assert verdict_on(guest.download("/history.csv")) == "match"
    assert list(find_faults()) == []
    assert (guest.player.balance, guest.player.ledger.count()) == (1000_00, 1)
    assert guest.get(ending.hands[-1].get_absolute_url()).status_code == 200
    assert guest.get(guest.last_round().get_absolute_url()).status_code == 200
    assert seated.deal().status_code == 409


def test_the_receipt_has_the_plan_whose_hash_was_shown(seated):
    shown = plan_in(seated.page())
    seated.play_hand(goes_all_in=False)
    (receipt,) = seated.guest.receipts()
    keys = "table hand_number players spot hero plan cards board all_in answer stacks"
    assert list(receipt)[7:-1] == keys.split()
    assert plans.hash_of(receipt["plan"]) == shown
    deciders = {key[0] for key in json.loads(receipt["plan"])["ranges"]}
    assert deciders == {"0", "1", "2"} - {str(receipt["hero"])}


def test_nothing_of_the_other_cards_leaves_before_the_hand_settles(seated):
    hand = seated.deal_a_decision()
    guest, opened = seated.guest, seated.open_round
    replies = [seated.page(), seated.answer("raise", headers=HTMX), guest.get("/endgame/plan.json")]
    text = "".join(reply.text for reply in replies)
    # Whole words only: a hash can begin with "5c" too.
    words = set(re.findall(r"\w+", text))
    assert words & {*hand.cards.pairs, *hand.cards.board} == {hand.cards.pairs[hand.hero]}
    assert text.count('class="card-rank"') == 4
    assert dealing.draws_for(guest.chain("endgame"), "any").link not in text
    assert guest.get(f"/endgame/hands/{opened.public_id}/").status_code == 404
    assert guest.get(opened.question.get_absolute_url()).status_code == 404
    assert (guest.receipts(), list(find_faults())) == ([], [])


def test_stale_and_wrong_actions_play_nothing(seated):
    guest, old_plan = seated.guest, plan_in(seated.page())
    Seated(guest)
    assert seated.deal(plan=old_plan).status_code == seated.deal(plan="").status_code == 409
    assert seated.answer("fold").status_code == guest.post("/endgame/stop/").status_code == 409
    assert "sng6, sng9" in guest.post("/endgame/start/", format="field").text
    head, hand = guest.chain("endgame").head, seated.deal_a_decision()
    assert seated.deal().status_code == 409
    assert guest.post("/endgame/start/", format="pko").status_code == 409
    other_word = {"call": "shove", "shove": "call"}[rules.all_in_answer(hand.waits_for)]
    assert seated.answer(other_word).status_code == 422
    assert [seated.answer("fold", head=head).status_code for _ in range(2)] == [303, 409]
    assert len(guest.receipts()) == 1


def test_a_start_from_a_stale_board_keeps_the_game_in_progress(seated):
    guest, old_head = seated.guest, seated.guest.chain("endgame").head
    seated.play_hand(goes_all_in=False)
    in_progress = seated.endgame
    assert guest.post("/endgame/start/", format="pko", head=old_head).status_code == 409
    assert guest.post("/endgame/start/", format="pko", head="nonsense").status_code == 422
    assert seated.endgame == in_progress


@pytest.mark.parametrize("head", [None, ""])
def test_a_start_needs_no_head(seated, head):
    seated.play_hand(goes_all_in=False)
    assert seated.guest.post("/endgame/start/", format="pko", head=head).status_code == 303
    assert seated.endgame.format == "pko"


def test_a_salt_that_the_house_has_seen_is_not_offered_again(seated):
    assert "seen-by-the-house" not in seated.deal(plan="0" * 64, salt="seen-by-the-house").text


def test_a_retired_chain_voids_the_hand_and_leaves_the_stacks(seated):
    before = {each.id: each.stack for each in seated.endgame.contest.seated}
    seated.deal_a_decision()
    dealing.retire(seated.guest.chain("endgame").pk)
    assert {each.id: each.stack for each in seated.endgame.contest.seated} == before
    assert "was void" in seated.page().text
    seated.play_hand(goes_all_in=False)
    assert [each.get("void") for each in seated.guest.receipts()] == [True, None]
    assert verdict_on(seated.guest.download("/history.json")) == "match"
    void = seated.endgame.hands.first()
    assert seated.guest.get(void.get_absolute_url()).status_code == 200


def test_a_game_goes_on_over_the_end_of_a_chain(seated):
    move_chain_to(seated.guest.chain("endgame"), 1000)
    for _ in range(2):
        seated.play_hand(goes_all_in=False)
    assert [(r["round"], r["hand_number"]) for r in seated.guest.receipts()] == [(1000, 1), (1, 2)]


def test_a_mistake_is_graded_as_in_the_quiz_and_joins_the_review_and_the_progress(seated):
    sit_at(seated, [9000, 30_000, 30_000], [195_00, 105_00])
    hand = seated.deal_a_decision()
    asked = hand.spot.to_dict() | {"hero": 0, "hand": hand.cards.pairs[0]}
    question = seated.open_round.question
    verdict, gain = question.verdict, question.verdict.gains["shove"]
    assert gain == pytest.approx(price_decision(Spot.from_dict(asked)).gain, abs=0.05)
    assert abs(gain) > grading.EITHER_WAY * verdict.stack_value
    seated.answer("fold" if gain > 0 else "shove")
    prices = [gain, verdict.doubts["next_hands"][0]["shove"]]
    assert seated.endgame.hands.get().cost == round(100 * min(map(abs, prices)))
    assert seated.guest.get("/bubble/review/").url == question.get_absolute_url()
    seated.guest.client.post(question.get_absolute_url(), {"answer": "fold"})
    overall = seated.guest.get("/bubble/progress/").context["overall"]
    assert (overall.count, overall.misses) == (1, 1)
    assert seated.guest.get("/bubble/").context["set"].tally.count == 0


def test_nobody_is_graded_by_ranges_that_have_not_converged(seated, monkeypatch):
    price = play.price_decision
    monkeypatch.setattr(play, "price_decision", lambda spot: replace(price(spot), converged=False))
    sit_at(seated, [9000, 30_000, 30_000], [195_00, 105_00])
    seated.deal_a_decision()
    assert "Not graded" in seated.answer("fold", headers=HTMX).text
    assert not seated.guest.player.attempts.exists()


def test_with_three_all_in_the_hero_gets_an_estimate_that_counts_toward_nothing(seated):
    sit_at(seated, [50, 60, 9000, 9000, 9000, 9000], [5, 4, 3, 2, 1], hero=4)
    seated.page()
    plan = json.loads(seated.endgame.plan)
    plan["ranges"]["2"] = " ".join(plans.CLASSES)
    Endgame.objects.update(plan=json.dumps(plan))
    seated.deal()
    (wrong,) = seated.open_round.question.verdict.misses
    assert "counts toward no total" in seated.answer(wrong, headers=HTMX).text
    assert seated.guest.receipts()[0]["all_in"][:3] == [0, 1, 2]
    ending = Ending(seated.endgame, seated.endgame.hands.all())
    assert (ending.cost, ending.tally.count) == (0, 0)
    assert "overall" not in seated.guest.get("/bubble/progress/").context
    sets.retry(seated.guest.player, Question.objects.all())
    assert Question.objects.get().due_at is None
    assert seated.guest.get(ending.hands[0].get_absolute_url()).status_code == 200


def test_a_hand_in_which_nobody_can_act_is_dealt_out(seated):
    sit_at(seated, [9000, 300], [195_00, 105_00])
    assert "nothing to decide" in seated.deal(headers=HTMX).text
    (receipt,) = seated.guest.receipts()
    assert (receipt["answer"], receipt["all_in"], sum(receipt["stacks"])) == (None, [1], 9300)


def test_stopping_in_the_money_takes_what_the_seat_is_worth(seated):
    sit_at(seated, [30_000, 10_000], [195_00, 105_00])
    assert seated.guest.post("/endgame/stop/").status_code == 303
    assert seated.page().context["ending"].result == 172_50
    assert seated.guest.post("/endgame/stop/").status_code == 409


def test_an_answer_does_not_wait_for_the_next_plan_and_a_busy_solver_only_delays_it(
    seated, monkeypatch
):
    seated.deal_a_decision()
    assert plan_in(seated.answer("fold", headers=HTMX)) == ""
    with monkeypatch.context() as busy:
        busy.setattr(limits, "HEAVY_SLOTS", limits.Slots(0, 0))
        assert plan_in(seated.page()) == ""
        assert seated.guest.get("/endgame/plan.json").status_code == 429
    assert seated.guest.get("/endgame/plan.json").json()["plan"] == plan_in(seated.page()) != ""


def test_a_full_table_of_short_stacks_leaves_a_plan_well_within_what_verifiers_read():
    contest = replace(lesson_table(), hand_number=41)
    plan = plans.write_plan(contest.seating("table"), plans.solve(contest.spot))
    assert len(plan) < MAX_PLAN_LENGTH / 2


def test_a_plan_that_has_been_shown_is_never_replaced(seated):
    slower = seated.endgame
    Endgame.objects.update(plan="the first to finish")
    play.make_plan(slower)
    assert slower.plan == "the first to finish"


def finish_with_a_miss(seated):
    """Plays wrongly whenever it can, and gives the finished game."""
    while not seated.endgame.is_over:
        seated.deal()
        if opened := seated.open_round:
            question = Question.objects.get(round=opened)
            seated.answer(max(question.verdict.answers, key=question.verdict.loss_share))
    return seated.endgame


def test_a_finished_game_keeps_its_summary_and_reviews_its_own_misses(guest, stranger):
    earlier = finish_with_a_miss(Seated(guest))
    later = finish_with_a_miss(seated := Seated(guest))
    assert earlier.get_absolute_url() in seated.page().text
    assert "Skill or luck?" in guest.get(earlier.get_absolute_url()).text
    assert stranger.get(earlier.get_absolute_url()).status_code == 404
    for game in (later, earlier):
        review = guest.client.post(game.get_absolute_url(), follow=True).redirect_chain[-1][0]
        assert review in [
            hand.question.get_absolute_url() for hand in game.hands.exclude(question=None)
        ]


def test_an_explanation_draws_the_stacks_at_the_decision(seated):
    sit_at(seated, [4300, 17_000, 9000], [2, 1])
    seated.play_hand(goes_all_in=True)
    page = seated.guest.get(seated.endgame.hands.get().get_absolute_url()).text
    assert re.findall(r'seat-stack">(\S+) BB', page) == ["4.3", "17", "9"]


def test_the_evaluators_tables_are_built_before_the_write_lock_is_taken(guest, monkeypatch):
    outside, depths = len(connection.atomic_blocks), []
    build = evaluator.suited_table
    monkeypatch.setattr(
        evaluator, "suited_table", lambda: depths.append(len(connection.atomic_blocks)) or build()
    )
    guest.post("/endgame/start/", format="lesson")
    plan = guest.get("/endgame/plan.json").json()["plan"]
    # The answer may be the first request after a restart, so it cannot count on the deal.
    for address, fields in [("deal", {"plan": plan}), ("answer", {"answer": "fold"})]:
        depths.clear()
        guest.post(f"/endgame/{address}/", **fields)
        assert depths[0] == outside


def fold_with_the_grade_held(seated):
    sit_at(seated, [9000, 9000, 9000], [65_00, 35_00])
    seated.deal_a_decision()
    assert seated.answer("fold", hold="true").status_code == 303
    return seated.endgame.hands.get()


def where_a_grade_shows(guest, hand):
    board = guest.get("/endgame/").text
    pages = [
        board[board.index('id="recent-rounds"') :],
        guest.get("/history/").text,
        guest.get(hand.get_absolute_url()).text,
    ]
    has_progress = "No answers yet" not in guest.get("/bubble/progress/").text
    return [*('class="grade' in page for page in pages), has_progress]


@pytest.mark.parametrize("release", ["cleared", "another table", "the end"])
def test_a_held_grade_shows_nowhere_until_it_is_let_out(guest, seated, release):
    hand = fold_with_the_grade_held(seated)
    guest.client.post("/endgame/hold/", {"hold": "on"})
    assert not any(where_a_grade_shows(guest, hand))
    if release == "cleared":
        guest.client.post("/endgame/hold/")
    elif release == "another table":
        Seated(guest)
    while release == "the end" and not seated.endgame.is_over:
        seated.deal()
        if seated.open_round:
            seated.answer(seated.all_in_word(), hold="true")
    assert where_a_grade_shows(guest, hand)[2:] == [True, True]
    assert hand.question.attempts.get().answer == "fold"


def test_a_finished_game_stays_within_reach_however_many_are_started(guest, seated):
    fold_with_the_grade_held(seated)
    Endgame.objects.update(is_stopped=True)
    address = seated.endgame.get_absolute_url()
    for _ in range(11):
        play.start(guest.player, format="sng6")
    assert address in seated.page().text
    assert address in guest.get("/endgame/games/").text
