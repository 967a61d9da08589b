from operator import attrgetter

import pytest

from games.hands import grader
from games.hands.models import ImportedHand, Tournament
from tests.hands.reviewing import (
    DETAILS,
    bring_in,
    decision,
    describe,
    graded,
    hand,
)
from tests.poker.histories.texts import STARS, STARS_SUMMARY
from tests.poker.histories.written import many_tables
from tests.support import SAMPLES, needs_samples


@pytest.fixture
def player(guest):
    bring_in(guest, many_tables())
    describe(guest, "88", DETAILS)
    return guest


def estimates():
    return list(ImportedHand.objects.order_by("played_at").values_list("estimate", flat=True))


def test_each_hand_is_priced_at_its_own_stage(player):
    page = graded(player)
    assert estimates() == [180, 100, 49, 28, 28]
    first, last = decision("1"), decision("5")
    assert (first.is_early, first.attempt.band) == (True, "best")
    assert first.question.verdict.stack_value == pytest.approx(1800 / 180)
    assert (last.is_early, len(last.question.spot.everyone)) == (False, 28)
    assert page.context["page"][0] == last
    text = player.get(first.get_absolute_url()).text
    assert "about 180" in text
    assert "priced in chips." in text
    assert "1 paid" not in text


def test_an_early_hand_names_bounties_only_if_there_are_some(player):
    assert "Chips, no ICM" in graded(player).text
    typed = {"knockouts": "progressive", "starting_bounty": "$5"}
    describe(player, "88", DETAILS | typed)
    assert "Chips and bounties" in graded(player).text
    assert "priced in chips and bounties" in player.get(hand("1").get_absolute_url()).text


def test_those_nearest_the_money_are_graded_first(player, monkeypatch):
    monkeypatch.setattr(grader, "SECONDS_PER_REQUEST", -1)
    order = []
    for _ in range(4):
        player.client.post("/bubble/hands/grade/")
        done = ImportedHand.objects.filter(decisions__isnull=False).exclude(number__in=order)
        order += done.values_list("number", flat=True)
    assert order == ["5", "4", "3", "1"]


def test_a_corrected_estimate_moves_the_others_and_cannot_rise(player):
    player.client.post(hand("3").get_absolute_url(), {"players_left": "40"}, follow=True)
    assert estimates() == [180, 90, 40, 23, 23]
    reply = player.client.post(hand("4").get_absolute_url(), {"players_left": "41"})
    assert (reply.status_code, "cannot rise" in reply.text) == (422, True)


def test_the_finishing_place_pins_the_last_hand(player):
    describe(player, "88", DETAILS | {"place": "30"})
    assert "about 30 left" in graded(player).text
    assert estimates()[0::4] == [180, 30]


def test_past_a_thousand_players_it_is_chips_and_bounties(player):
    describe(player, "88", DETAILS | {"entrants": "9,000", "prizes": "1: 900\n2-1000: 20"})
    graded(player)
    assert (hand("5").estimate, decision("5").is_early) == (1385, True)


def test_a_tournament_has_a_chart_with_each_graded_decision(player):
    graded(player)
    chart = player.get(Tournament.objects.get().get_absolute_url()).context["chart"]
    assert chart.series[0].values == [1500, 3000, 5000, 9500, 10000, 0]
    assert [(mark.x, mark.style) for mark in chart.marks][::3] == [(0, "good"), (4, "bad")]


@pytest.mark.parametrize(
    "texts", [[STARS_SUMMARY, STARS], [STARS, STARS_SUMMARY], [STARS + "\n" + STARS_SUMMARY]]
)
def test_a_summary_gives_the_details_in_whatever_order_it_comes(guest, texts):
    for text in texts:
        assert bring_in(guest, text).status_code == 200
    tournament = Tournament.objects.get(number="55")
    assert tournament.lists_bounties
    form = guest.get(tournament.get_absolute_url()).context["form"]
    assert [form[name].value() for name in ("entrants", "place")] == [6, 2]
    assert describe(guest, "55", form.initial | {"one_table": "on"}).status_code == 303
    graded(guest)
    assert decision("7001").question.spot.payouts == (1350, 810, 540)


@needs_samples
def test_a_deep_run_is_placed_by_its_summary(guest):
    files = (SAMPLES / "tournaments").glob("winamax_pko_2026*")
    bring_in(guest, **{path.stem: path.read_bytes() for path in files})
    own = Tournament.objects.get()
    typed = guest.get(own.get_absolute_url()).context["form"].initial
    describe(guest, own.number, typed | {"prizes": "1: 1200\n2-9: 400\n10-23: 130"})
    last = own.hands.filter(left_out="").latest("played_at")
    assert guest.get(last.get_absolute_url()).context["decision"].question.spot.other_tables == ()
    left = estimates()
    assert (left[0], left[-1], left) == (156, 6, sorted(left, reverse=True))


@pytest.mark.parametrize(
    ("left", "message"),
    [
        (1000, "only 180 entries"),
        (29, "You finished in place 30"),
        (3, "4 at this table alone"),
    ],
)
def test_a_hand_takes_no_players_left_that_its_tournament_rules_out(player, left, message):
    describe(player, "88", DETAILS | {"place": "30"})
    reply = player.client.post(hand("3").get_absolute_url(), {"players_left": left})
    assert (reply.status_code, message in reply.text) == (422, True)


def test_a_table_is_not_the_last_while_chips_are_elsewhere(player):
    reply = player.client.post(hand("3").get_absolute_url(), {"players_left": 4})
    assert "248,000 chips were at other tables" in reply.text
    player.client.post(hand("3").get_absolute_url(), {"players_left": 100})
    assert "the 100 left that you gave" in describe(player, "88", DETAILS | {"entrants": 99}).text


def test_details_that_contradict_the_hands_are_refused_all_at_once(player):
    ticked = DETAILS | {"one_table": "on"}
    assert "there were other tables" in describe(player, "88", ticked).text
    player.client.post(hand("3").get_absolute_url(), {"players_left": 40})
    for wrong in ({"place": 41}, {"one_table": "on", "entrants": ""}):
        reply = describe(player, "88", DETAILS | wrong | {"knockouts": "", "prizes": ""})
        assert "the 40 left that you gave for hand 3" in reply.text
        assert len(reply.context["form"].errors) == 3


@pytest.mark.parametrize("step", ["stages.stage", "solve_and_save"])
def test_one_bad_tournament_never_holds_up_the_rest(player, monkeypatch, step):
    bring_in(player, STARS)
    works = attrgetter(step)(grader)

    def fails_for_one(subject):
        if getattr(subject, "tournament", subject).number == "88":
            raise OverflowError
        works(subject)

    monkeypatch.setattr(f"games.hands.grader.{step}", fails_for_one)
    graded(player)
    assert (hand("5").left_out, decision("7001").question.situation) == ("impossible", "call")
    assert "Not graded" in player.get(hand("5").get_absolute_url()).text


def test_a_listed_hand_has_its_higher_card_first():
    assert ImportedHand(cards="5sAd").hero_cards == ["Ad", "5s"]
