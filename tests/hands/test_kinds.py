"""Tournaments that must not be graded as something else."""

import pytest

from games.hands.details import Details
from games.hands.lacking import what_it_lacks
from games.hands.models import Tournament
from games.hands.stages import TournamentRun
from tests.hands.reviewing import GG_DETAILS, bring_in, decision, describe, graded, hand
from tests.poker.histories.texts import GG, text_of
from tests.poker.histories.written import hand_text
from tests.support import DATA


def as_shown(guest, **changes):
    own = Tournament.objects.get()
    shown = guest.get(own.get_absolute_url()).context["form"].initial
    return describe(guest, own.number, shown | changes)


@pytest.mark.parametrize(("stage", "late"), [("", 33.33), ("20", 50)])
def test_mystery_bounties_are_paid_whole_and_only_from_their_stage(guest, stage, late):
    bring_in(guest, text_of("imports/gg-mystery"))
    given = {"preset": "typical", "starting_stack": "10000", "bounties_from": stage}
    assert as_shown(guest, **given).status_code == 303
    graded(guest)
    spots = [each.costliest.question.spot for each in Tournament.objects.get().hands.order_by("pk")]
    assert [{seat.bounty for seat in spot.everyone} for spot in spots] == [{0}, {late}]
    assert spots[1].bounty_cash_share == 1


def test_rebuys_and_add_ons_add_chips_and_no_players(guest):
    bring_in(guest, text_of("imports/winamax-rebuys-summary"))
    details = Details.of(Tournament.objects.get())
    assert (details.entrants, details.stacks_bought, len(details.typical_payouts)) == (200, 500, 30)


def test_a_name_that_promises_rebuys_has_them_asked_for(guest):
    bring_in(guest, hand_text([1500] * 3, 0, "f f").replace("$10+$1 USD", "$10+$1 USD Rebuy"))
    given = {"prizes": "$70\n$30", "entrants": 10}
    assert "had rebuys or add-ons" in as_shown(guest, **given).text
    assert as_shown(guest, **given, rebuys="6").status_code == 303
    graded(guest)
    assert Tournament.objects.get().chips_in_play == 16 * 1500


@pytest.mark.parametrize(
    ("stacks", "start"), [([58_000, 9000, 120_500], None), ([1500, 1470, 1560], 1500)]
)
def test_a_starting_stack_is_assumed_only_at_a_level_table(guest, stacks, start):
    bring_in(guest, hand_text(stacks, 0, "f f"))
    assert TournamentRun.through(Tournament.objects.get()).starting_stack == start


def test_a_summary_that_comes_after_its_hands_finds_the_hero_by_name(guest):
    bring_in(guest, text_of("imports/wpn-summary-hand"))
    bring_in(guest, summary=(DATA / "imports/wpn-summary.ots").read_bytes())
    own = Tournament.objects.get()
    assert (own.summary["place"], own.summary["payouts"]) == (2, [19.5, 10.5])
    assert "prizes" not in what_it_lacks(own)


def test_yuan_stay_yuan(guest):
    bring_in(guest, text_of("imports/gg-yuan"))
    given = {"knockouts": "none", "starting_stack": "10000"}
    assert "the tournament is in ¥" in as_shown(guest, **given, prizes="$2430").text
    assert as_shown(guest, **given, prizes="1st ¥2,430\n2nd ¥1,458\n3rd ¥972").status_code == 303
    graded(guest)
    assert decision("TM8000001011").question.currency == "¥"


def test_spanish_amounts_are_stored_so_that_they_read_alike_in_english(guest):
    bring_in(guest, GG)
    address, typed = Tournament.objects.get().get_absolute_url(), {"average_stack": "25.000"}
    guest.client.post(address, GG_DETAILS | typed, headers={"Accept-Language": "es"})
    assert Tournament.objects.get().typed["average_stack"] == "25000"


def test_a_seats_bounty_at_ggpoker_must_say_whether_it_is_whole(guest):
    bring_in(guest, GG)
    describe(guest, "66", GG_DETAILS)
    address, typed = hand("TM8001").get_absolute_url(), {"bounties": "1; 2; 3"}
    assert "whole bounties or cash halves" in guest.client.post(address, typed).text
    for figure, stored in (("half", [2, 4, 6]), ("whole", [1, 2, 3])):
        guest.client.post(address, typed | {"figure": figure}, follow=True)
        assert [seat.bounty for seat in decision("TM8001").question.spot.seats] == stored
