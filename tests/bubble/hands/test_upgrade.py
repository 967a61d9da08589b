"""Hands that were stored with one grade each are graded again by the usual queue."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.bubble.models import PlayedDecision
from tests.bubble.hands.reviewing import bring_in, decision, describe, graded, hand
from tests.poker.histories.written import hand_text

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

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


def test_each_is_graded_as_it_was_played_and_keeps_what_was_typed(guest):
    played = [(0, "200 500 f f"), (2, "270 f 270"), (2, "f 1500 1500"), (0, "f f")]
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
        first_release = table | {"hero": 2, "shover": 1}
        hands.filter(number=3).update(record=None, table=first_release, answer="call")
        hands.filter(number=4).update(record=None, table={}, left_out="side-pots")
    assert "Graded 0 of 3" in guest.get("/bubble/hands/").text
    names = {(each.hand.number, each.name) for each in graded(guest).context["page"]}
    assert names == {("1", "Raise to 2 BB"), ("1", "Fold"), ("2", "Call to 2.7 BB"), ("3", "Call")}
    again = decision("1", 1).question
    assert (again.public_id, again.due_at) == (asked.public_id, asked.due_at)
    assert [action.range for action in again.spot.actions] == [None, "KK+"]
    assert (hand("1").table, hand("1").players_left) == (table, 3)
    assert decision("3").question.spot.decision == (2, (1,))
    assert (hand("4").left_out, hand("4").is_pending) == ("side-pots", False)
