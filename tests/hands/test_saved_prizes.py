from dataclasses import replace

import pytest
from django.test import Client

from games.bubble.models import Attempt
from games.bubble.study import reviews
from games.hands import stages
from games.hands.details import Details
from games.hands.lacking import what_it_lacks
from games.hands.models import PrizeStructure, Tournament
from tests.hands.reviewing import (
    DETAILS,
    GG_DETAILS,
    ONE_TABLE,
    bring_in,
    decision,
    describe,
    graded,
    hand,
)
from tests.poker.histories.texts import EVERYTHING, STARS, STARS_SUMMARY
from tests.poker.histories.written import many_tables

NINE_DOLLARS = ONE_TABLE | {"prizes": "$6\n$3", "knockouts": "none", "prize_pool": "$9"}


def apply(guest, *numbers):
    chosen = Tournament.objects.filter(number__in=numbers).values_list("pk", flat=True)
    fields = {"structure": PrizeStructure.objects.get().pk, "tournaments": list(chosen)}
    return guest.client.post("/bubble/hands/prizes/", fields, follow=True)


def change_the_set(prizes="", preset=""):
    PrizeStructure.objects.update(typed={"prizes": prizes, "preset": preset})


def details(number):
    return Details.of(Tournament.objects.get(number=number))


@pytest.fixture
def player(guest):
    bring_in(guest, EVERYTHING + many_tables())
    source = {"prizes": "50%\n30%\n20%", "prize_pool": "6240", "starting_stack": "20000"}
    describe(guest, "55", ONE_TABLE | source | {"save_as": "Friday"})
    return guest


def test_a_saved_set_changes_nothing_but_the_prizes(player):
    assert PrizeStructure.objects.get().typed == {"prizes": "50%\n30%\n20%", "preset": ""}
    describe(player, "66", GG_DETAILS | {"prize_pool": "$1,000"})
    describe(player, "88", DETAILS | {"prize_pool": "$1,800"})
    describe(player, "56", NINE_DOLLARS)
    wanted = {"66": [500, 300, 200], "88": [900, 540, 360], "56": [4.5, 2.7, 1.8]}
    before = {number: details(number) for number in wanted}
    assert "these prizes: 3 of 3." in apply(player, *wanted).text
    for number, payouts in wanted.items():
        assert details(number) == replace(before[number], payouts=payouts)
    assert player.get(hand("TM8001").get_absolute_url()).context["why"]
    assert decision("TM8001").question.spot.payouts == (500, 300, 200)


def test_what_each_tournament_still_lacks_is_named_and_typed_once(player):
    notes = [str(each) for each in apply(player, "56", "66").context["messages"]]
    assert [note.partition(" #")[2] for note in sorted(notes[1:])] == [
        "66. Still missing: the prize pool, the size of the field, what a knockout was worth.",
        "56. Still missing: the prize pool, the size of the field.",
    ]
    form = player.get(Tournament.objects.get(number="56").get_absolute_url()).context["form"]
    describe(player, "56", form.initial | {"prize_pool": "10", "one_table": "on"})
    assert details("56").payouts == [5, 3, 2]


def test_applying_again_replaces_the_prizes_and_typical_ones_fit_each_field(player):
    describe(player, "88", DETAILS | {"prize_pool": "$1,800"})
    apply(player, "88")
    change_the_set(preset="typical")
    apply(player, "88")
    found = details("88")
    assert (len(found.payouts), found.are_prizes_typical) == (27, True)
    assert sum(found.payouts) == pytest.approx(1800, abs=0.2)
    change_the_set("50\n30")
    apply(player, "88")
    assert (details("88").payouts, details("88").are_prizes_typical) == ([50, 30], False)


def test_prizes_that_do_not_fit_a_pool_are_refused_and_change_nothing(player):
    change_the_set("50%\n$100")
    describe(player, "56", NINE_DOLLARS)
    assert "these prizes: 0 of 1." in apply(player, "56").text
    assert details("56").payouts == [6, 3]


@pytest.mark.parametrize(
    ("saved", "pool", "lack"),
    [
        ({"preset": "typical"}, "", "prize pool"),
        ({"preset": "typical"}, "$9", "entries"),
        ({"prizes": "70%\n30%"}, "", "prize pool"),
    ],
)
def test_a_tournament_that_cannot_use_a_set_keeps_its_own_and_is_not_counted(
    player, saved, pool, lack
):
    describe(player, "56", NINE_DOLLARS | {"prize_pool": pool})
    describe(player, "88", DETAILS | {"prize_pool": "$1,800"})
    change_the_set(**saved)
    before = Tournament.objects.values().get(number="56")
    page = apply(player, "56", "66", "88").text
    assert "these prizes: 1 of 3." in page
    assert f"#56. These prizes need its {lack}, so it keeps" in page
    assert Tournament.objects.values().get(number="56") == before
    assert details("56").payouts == [6, 3]


def test_prizes_from_a_summary_are_kept_too(player):
    Tournament.objects.filter(number="56").update(summary={"payouts": [6, 3]})
    assert "these prizes: 0 of 1." in apply(player, "56").text
    assert details("56").payouts == [6, 3]


def test_a_queued_hand_waits_while_its_tournament_has_no_prizes(player):
    page, tournament = hand("7001").get_absolute_url(), hand("7001").tournament
    graded(player)
    player.client.post(f"{page}queue/")
    question = reviews.due(player.player).get()
    stages.regrade(tournament, details=tournament.details | {"payouts": []})
    graded(player)
    assert not reviews.queue(player.player)
    assert player.client.post("/bubble/today/").url == "/bubble/"
    assert player.get(question.get_absolute_url()).url == f"{page}?turn=0"
    assert (
        player.client.post(question.get_absolute_url(), {"answer": "fold"}).url == f"{page}?turn=0"
    )
    assert "Its review waits" in player.get(page).text
    assert not Attempt.objects.exists()
    apply(player, "55")
    graded(player)
    assert reviews.due(player.player).get().due_at == question.due_at


@pytest.mark.parametrize(
    ("prizes", "cause"),
    [
        ("€900\n€500", "are in €, and the tournament is in $"),
        ("1: 90\n2-200: 5", "pays 200 places, and there were 180 entries"),
        ("1500\n900", "more than the prize pool"),
        ("$3.96\n$2.38", "too small for the prize pool"),
    ],
)
def test_another_tournaments_prizes_are_refused_whether_typed_or_saved(player, prizes, cause):
    own = DETAILS | {"prize_pool": "$1,800"}
    describe(player, "88", own)
    before = details("88")
    assert cause in describe(player, "88", own | {"prizes": prizes}).text
    change_the_set(prizes)
    assert cause in apply(player, "88").text
    assert details("88") == before


def test_prizes_that_wait_for_a_pool_take_it_from_a_later_summary(player):
    apply(player, "56")
    bring_in(player, STARS_SUMMARY.replace("#55", "#56"))
    assert details("56").payouts == [1350, 810, 540]
    assert Tournament.objects.get(number="56").details["payouts"]


def test_waiting_prizes_that_a_later_summary_contradicts_are_said_not_to_fit(player):
    change_the_set("90%\n80%")
    apply(player, "56")
    bring_in(player, STARS_SUMMARY.replace("#55", "#56"))
    assert "prizes that fit its pool" in what_it_lacks(Tournament.objects.get(number="56"))


def test_saving_never_overwrites_other_prizes(player):
    reply = describe(player, "55", ONE_TABLE | {"save_as": "Friday"})
    assert "Other prizes have that name" in reply.text
    assert PrizeStructure.objects.get().typed["prizes"] == "50%\n30%\n20%"


def test_a_set_is_its_owners_and_deleting_it_asks_first(player, stranger):
    address = f"/bubble/hands/prizes/{PrizeStructure.objects.get().pk}/delete/"
    bring_in(stranger, STARS)
    assert apply(stranger, "55").status_code == 422
    stranger.client.post(address)
    asked = player.get("/bubble/hands/prizes/").text.partition("<summary>Delete this structure")[2]
    assert f'action="{address}"' in asked
    player.client.post(address)
    assert not PrizeStructure.objects.exists()


def test_a_new_visitor_finds_an_empty_page(db):
    assert "None so far." in Client().get("/bubble/hands/prizes/").text
