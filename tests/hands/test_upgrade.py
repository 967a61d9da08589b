"""Hands and tournaments as the releases stored them, and what the migrations make of them."""

from contextlib import contextmanager
from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.hands.lacking import what_it_lacks
from games.hands.models import ImportedHand, PlayedDecision, PrizeStructure, Tournament
from tests.hands.reviewing import GG_DETAILS, bring_in, decision, describe, graded, hand
from tests.poker.histories.texts import GG
from tests.poker.histories.written import hand_text

STACKS = [2000, 1500, 1800]
ASSUMED = "22+, A2+"
BOTH_RAISE = [{"seat": 0, "to": 200, "range": ASSUMED}, {"seat": 1, "to": 500, "range": ASSUMED}]


@contextmanager
def before_the_upgrade():
    """Gives the hands their old columns, and migrates whatever is then put in them."""
    loader = MigrationLoader(connection)
    moving, dropping = (loader.get_migration_by_prefix("bubble", at) for at in ("0012", "0013"))
    state = loader.project_state(("bubble", moving.name))
    PlayedDecision.objects.all().delete()
    with connection.schema_editor() as editor:
        dropping.unapply(state.clone(), editor)
    try:
        yield state.apps.get_model("bubble", "ImportedHand").objects
        with connection.schema_editor() as editor:
            moving.apply(state.clone(), editor)
    finally:
        with connection.schema_editor() as editor:
            dropping.apply(state.clone(), editor)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_each_is_graded_as_it_was_played_and_keeps_what_was_typed(guest):
    played = [(0, "200 500 f f"), (2, "270 f 270"), (2, "f 1500 1500"), (0, "f f"), (0, "f f")]
    for number, (hero, moves) in enumerate(played, start=1):
        bring_in(guest, hand_text(STACKS, hero, moves, number=number))
    describe(guest, "88", {"prizes": "$70\n$30", "one_table": "on", "knockouts": "none"})
    graded(guest)
    guest.client.post(f"{hand('1').get_absolute_url()}queue/?turn=1")
    asked, table = decision("1", 1).question, hand("1").table
    with before_the_upgrade() as hands:
        hands.filter(number=1).update(
            table=table | {"actions": BOTH_RAISE, "most_all_in": 3, "folded_cards": True},
            ranges={"1": ASSUMED, "2": "KK+"},
            answer="fold",
            is_assumed=True,
            question=asked.pk,
            players_left=3,
        )
        hands.filter(number=2).update(left_out="small-bet")
        # The first release kept a spot, and no record.
        first_release = table | {"ante": 0, "big_blind_ante": 0, "hero": 2, "shover": 1}
        hands.filter(number=3).update(record=None, table=first_release, answer="call")
        short_shove = {"seats": [{"stack": each} for each in (300, 1500, 1800)], "shover": 0}
        flat_call = first_release | short_shove | {"hero": 1}
        hands.filter(number=5).update(record=None, table=flat_call, answer="call")
        hands.filter(number=4).update(record=None, table={}, left_out="side-pots")
    assert "Graded 0 of 4" in guest.get("/bubble/hands/").text
    names = {(each.hand.number, each.name) for each in graded(guest).context["page"]}
    assert names == {
        ("1", "Raise to 2 BB"),
        ("1", "Fold"),
        ("2", "Call to 2.7 BB"),
        ("3", "Call"),
        ("5", "Call to 3 BB"),
    }
    again = decision("1", 1).question
    assert (again.public_id, again.due_at) == (asked.public_id, asked.due_at)
    assert [action.range for action in again.spot.actions] == [None, "KK+"]
    assert (hand("1").table, hand("1").players_left) == (table, 3)
    assert decision("3").question.spot.decision == (2, (1,))
    assert "Only your cards were kept" in guest.get("/bubble/hands/", show="left-out").text
    page = guest.get(hand("3").get_absolute_url())
    assert (page.context["decision"], "replay-frame" in page.text) == (decision("3"), False)


def tidy():
    stored = MigrationLoader(connection).project_state(("bubble", "0014_tidy_tournaments")).apps
    import_module("games.bubble.migrations.0014_tidy_tournaments").tidy_tournaments(stored, None)


def store_an_average_bounty(guest, knockouts):
    """Of $5, typed as the cash half."""
    bring_in(guest, GG)
    describe(guest, "66", GG_DETAILS | {"knockouts": knockouts})
    own = Tournament.objects.get()
    own.details |= {"starting_bounty": None, "average_bounty": 5.0}
    own.typed |= {"starting_bounty": "", "average_bounty": "$5"}
    own.save()


@pytest.mark.parametrize(("knockouts", "factor"), [("progressive", 2), ("flat", 1)])
def test_an_average_bounty_prices_each_hand_as_it_did(guest, knockouts, factor):
    store_an_average_bounty(guest, knockouts)
    ImportedHand.objects.filter(number="TM8001").update(bounties=[1, 2, 3])
    tidy()
    own = Tournament.objects.get()
    assert not what_it_lacks(own)
    typed = guest.get(own.get_absolute_url()).context["form"].initial
    assert describe(guest, "66", typed).status_code == 303
    graded(guest)
    first, second = (
        [seat.bounty / factor for seat in decision(number).question.spot.everyone]
        for number in ("TM8001", "TM8002")
    )
    assert (first, set(second)) == ([1, 2, 3, *[5] * 7], {5})


def test_a_tournament_is_found_by_its_tidied_name_and_loses_an_impossible_summary(guest):
    bring_in(guest, GG)
    Tournament.objects.update(name="Night Hunter  $21 [Turbo]", summary={"entrants": 10**12})
    guest.player.structures.create(name="Friday", typed={"prizes": "$9", "entrants": "3"})
    tidy()
    assert "New hands: 0." in bring_in(guest, GG).text
    assert Tournament.objects.get().summary == {}
    assert PrizeStructure.objects.get().typed == {"prizes": "$9", "preset": ""}


def test_a_name_that_is_taken_once_tidied_stays_as_it_is(guest):
    for name in ("Night Hunter", "Night  Hunter"):
        guest.player.tournaments.create(room="GGPoker", number="66", name=name)
    tidy()
    assert Tournament.objects.values("name").distinct().count() == 2
