"""The endgame's board: whole games, and a house that goes back on its table or its plan."""

import re
from dataclasses import asdict, replace
from random import Random

import pytest
from playwright.sync_api import expect

from games.endgame import play
from games.endgame.engine.contest import Contest, Entrant
from games.endgame.models import Endgame
from tests.browser.support import MOVING, PHONE, start_another, violations, with_statement

NO_LIMITS = {
    "content_type": "text/javascript",
    "body": "export const wrongLevel = () => null, wrongStart = wrongLevel;",
}


@pytest.fixture
def sit(open_tab, same_luck, monkeypatch):
    random = Random(3)
    monkeypatch.setattr(play, "SystemRandom", lambda: random)

    def sitter(name="sng6", **options):
        tab = open_tab("/endgame/", script=same_luck, **options)
        tab.press(f"[name=format][value={name}]")
        expect(plan_of(tab)).not_to_be_empty()
        return tab

    return sitter


def seat_at(tab, contest):
    """Another table, with stacks that no game starts from."""
    Endgame.objects.update(state=asdict(contest), plan="", public_id="another")
    tab.page.route("**/endgame/formats.js", lambda route: route.fulfill(**NO_LIMITS))
    tab.visit("/endgame/")


def plan_of(tab):
    return tab("[data-place=plan] code")


def play_hand(tab, answer="#fold"):
    tab.press("#main-action")
    if tab(answer).count():
        tab.press(answer)


def deal_a_decision(tab):
    while not tab("#fold").count():
        tab.press("#main-action")


@pytest.mark.first_round
def test_a_hand_plays_to_a_match(sit):
    tab = sit()
    play_hand(tab)
    tab.expect_verdict("match")


@pytest.mark.parametrize("options", [{}, {**PHONE, "locale": "es"}], ids=["desktop", "phone"])
def test_a_whole_game_matches_hand_by_hand_and_keeps_still(sit, options):
    tab = sit("pko", **options)
    found, top = violations(tab), tab(".answers").bounding_box()["y"]
    deal_a_decision(tab)
    found += violations(tab)
    tab.press("#fold")
    while not tab("#again").count():
        tab.expect_verdict("match")
        expect(tab("#main-action")).to_be_in_viewport(ratio=1)
        assert tab(".answers").bounding_box()["y"] == top
        play_hand(tab, "#all-in")
    tab.expect_verdict("match")
    assert tab.notices() == []
    found += violations(tab)
    tab("#ending .hands-played a").last.click()
    expect(tab(".explained-hand .card-rank").first).to_be_visible()
    assert found + violations(tab) == []


def test_side_pots_and_tiny_stacks_match(sit):
    tab = sit()
    stacks = [1500, 3, 140, 20_001, 700, 950]
    contest = Contest(
        [5, 4, 3, 2, 1], [Entrant((s + 3) % 6, n, 7_77) for s, n in enumerate(stacks)]
    )
    seat_at(tab, contest)
    play_hand(tab, "#all-in")
    tab.expect_verdict("match")
    expect(tab(".prompt")).to_contain_text("Side pot")
    expect(tab("#verdict")).to_contain_text("without seeing your cards")
    expect(tab("#notices li")).to_contain_text(["new table that this browser did not ask for"])


def test_the_result_waits_for_the_river_and_a_tap_skips_to_it(sit):
    tab = sit()
    contest = Contest([2, 1], [Entrant(0, 9000), Entrant(1, 300)])
    tab.page.emulate_media(**MOVING)
    seat_at(tab, contest)
    tab.stop_scene_at(".seat-chance")
    tab("#main-action").click()
    expect(tab(".seat-chance:visible")).to_have_count(2)
    assert tab(".prompt .result, #recent-rounds li, #verdict:visible").count() == 0
    tab.reviewed(tab(".felt").click)
    expect(tab(".community .card:visible")).to_have_count(5)
    tab.expect_verdict("match")


def test_keys_play_and_grades_can_be_held_back(sit):
    tab = sit()
    while not tab("#fold").count():
        tab.swap(lambda: tab.page.keyboard.press("d"))
    tab.swap(lambda: tab.page.keyboard.press("f"))
    expect(tab(".last-grade .grade")).to_be_visible()
    tab.page.keyboard.press("g")
    tab.visit("/endgame/")
    expect(tab(".last-grade")).to_be_hidden()
    is_unused = "document.body.dispatchEvent(new KeyboardEvent('keydown', %s))"
    assert tab.page.evaluate(is_unused % "{ key: 'w', bubbles: true, cancelable: true }")


def test_one_tap_does_not_give_up_a_running_game(sit):
    tab = sit()
    tab("#other-tables summary").click()
    tab.answer_the_question(tab("#other-tables [value=sng9]").click, agrees=False)
    tab.settle()
    assert tab.player.endgames.count() == 1


def test_a_deal_pressed_before_the_plan_waits_for_it_and_is_played_once(sit):
    tab = sit()
    release = tab.hold_back("**/plan.json", lambda: play_hand(tab))
    tab("#main-action").dblclick()
    expect(tab("#table.is-waiting")).to_have_count(1)
    assert (plan_of(tab).text_content(), tab.player.rounds.count()) == ("", 1)
    tab.swap(release)
    assert tab.player.rounds.count() == 2


def test_a_stale_tab_cannot_give_up_a_game_that_it_has_not_seen(sit, open_tab):
    first = sit()
    second = open_tab("/endgame/", beside=first)
    second.allowed_errors = "409"
    play_hand(first)
    start_another(second)
    expect(second(".toast")).to_contain_text("already moved on")
    assert (first.player.endgames.count(), second.notices()) == (1, [])


def test_a_new_table_gets_a_new_salt_and_a_stale_tab_accuses_nobody(sit, open_tab):
    first = sit()
    second = open_tab("/endgame/", beside=first)
    first.allowed_errors = "409"
    first("#commitment > summary").click()
    first("#salt").fill("known to the house")
    start_another(second)
    first.press("#main-action")
    assert first("#salt").input_value() != "known to the house"
    play_hand(first)
    first.expect_verdict("match")
    assert (first.notices(), first("#keep-salt").count()) == ([], 0)


@pytest.mark.parametrize("is_in_the_reply", [True, False])
def test_another_plan_after_a_refused_salt_is_a_mismatch(sit, is_in_the_reply):
    tab = sit()
    tab.visit("/endgame/")
    tab.allowed_errors = "409"
    plan = Endgame.objects.get().plan
    Endgame.objects.update(plan=f"{plan} " if is_in_the_reply else "")
    answer = {"table": Endgame.objects.get().public_id, "hand_number": 1, "plan": "0" * 64}
    tab.page.route("**/plan.json", lambda route: route.fulfill(json=answer))
    tab.press("#main-action")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "mismatch")


def test_stacks_that_change_over_a_reload_are_a_mismatch(sit):
    tab = sit()
    play_hand(tab)
    expect(plan_of(tab)).not_to_be_empty()
    contest = Endgame.objects.get().contest
    seated = [replace(each, stack=each.stack + each.id) for each in contest.seated]
    Endgame.objects.update(state=asdict(replace(contest, seated=seated)), plan="")
    tab.visit("/endgame/")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "mismatch")


@pytest.mark.parametrize("rule", ["HANDS_PER_LEVEL", "ANTES_PER_BIG_BLIND"])
def test_blinds_or_an_ante_raised_out_of_turn_are_a_mismatch(sit, monkeypatch, rule):
    tab = sit("satellite")
    deal_a_decision(tab)
    monkeypatch.setattr(f"games.endgame.engine.contest.{rule}", 1)
    tab.press("#fold")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "mismatch")
    expect(tab("#verdict")).to_contain_text("the schedule gives 500/1000/100")


def test_a_house_that_folds_your_hand_as_it_deals_is_a_mismatch(sit, monkeypatch):
    tab, honest = sit(), play.hand_at

    def folded(*dealt):
        hand = honest(*dealt)
        return replace(hand, answer="fold") if hand.waits_for else hand

    monkeypatch.setattr(play, "hand_at", folded)
    while not tab.player.rounds.filter(receipt_json__contains='"fold"').exists():
        tab.press("#main-action")
    tab.expect_verdict("mismatch", failed=["witness"])


@pytest.mark.parametrize("way", ["stopped", "removed"])
def test_a_game_that_is_ended_on_the_bubble_is_a_mismatch(sit, way):
    tab = sit("satellite")
    play_hand(tab)
    assert not Endgame.objects.get().contest.is_in_the_money
    if way == "stopped":
        Endgame.objects.update(is_stopped=True)
    else:
        Endgame.objects.all().delete()
    tab.visit("/endgame/")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "mismatch")


def test_stopping_in_the_money_accuses_nobody(sit):
    tab = sit()
    contest = Contest([3, 2, 1], [Entrant(seat, 90_000) for seat in range(3)])
    seat_at(tab, contest)
    tab("#notices [data-dismiss]").click()
    play_hand(tab)
    tab.press("#stop")
    tab.visit("/endgame/")
    tab.expect_verdict("match")
    assert (tab.notices(), plan_of(tab).text_content()) == ([], "")


def test_a_table_that_was_left_cannot_be_brought_back_in_silence(sit):
    tab = sit()
    start_another(tab)
    Endgame.objects.latest("pk").delete()
    tab.visit("/endgame/")
    expect(tab("#notices li")).to_contain_text(["back at a table that you had left"])


def test_the_panel_names_the_cards_that_are_held_and_what_they_did(sit):
    tab = sit()
    assert re.fullmatch(r"You start with [\d,]+ chips\.", tab.account())
    deal_a_decision(tab)
    state = tab.player.rounds.get(status="open").state
    faces = (
        state["cards"][state["hero"]].replace("T", "10").translate(str.maketrans("cdhs", "♣♦♥♠"))
    )
    assert f"you hold {faces}," in tab.account()
    tab.press("#fold")
    assert f"your {faces} took you from" in tab.account()


def test_first_stacks_beyond_the_published_limits_are_a_mismatch(open_tab, monkeypatch):
    seated = [Entrant(0, 300), Entrant(1, 90_000), Entrant(2, 90_000)]
    monkeypatch.setattr(play, "new_contest", lambda *_: Contest([195_00, 105_00], seated))
    tab = open_tab("/endgame/")
    tab.press("[name=format][value=sng6]")
    tab.expect_verdict("mismatch", ["witness"])
    expect(tab("#verdict")).to_contain_text("stacks of 300, 90000, 90000")


@pytest.mark.parametrize("mark", ["", None])
def test_a_table_replaced_under_an_empty_wallet_mark_is_noticed(sit, mark):
    tab = sit()
    tab.allowed_errors = "no statement"
    play.start(tab.player, format="sng6")
    tab.alter_reply("**/endgame/", with_statement(lambda _: {"wallet": mark}))
    tab.page.goto("/endgame/")
    expect(tab("#notices li, #banner:not(:empty)")).to_have_count(1)


def test_a_hand_can_be_played_without_scripts(open_tab):
    tab = open_tab("/endgame/", java_script_enabled=False)
    tab("[name=format][value=sng6]").click()
    while not tab("#fold").count():
        tab("#main-action").click()
        tab.page.wait_for_load_state()
    tab("#fold").click()
    expect(tab(".prompt .result")).to_be_visible()
