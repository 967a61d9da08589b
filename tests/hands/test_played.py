"""Calls, raises and limps, hands with several decisions, and the ranges that a player types."""

import pytest

from games.bubble.models import Question
from tests.hands.reviewing import bring_in, decision, describe, graded, hand
from tests.poker.histories.written import hand_text

STACKS = [2000, 1500, 1800]
RAISE_AND_FOLD = hand_text(STACKS, 0, "230 1500 f f", cards="Kh Kd", number=1)
FLAT_CALL = hand_text(STACKS, 2, "270 f 270", cards="Th 9h", number=2)
OVER_A_LIMP = hand_text(STACKS, 1, "100 f k", cards="Ah Ad", number=3)
SHORT_SHOVE = hand_text([600, 1500, 1800], 0, "600 f f", number=4)


def review(guest, *hands, prizes="$70\n$30"):
    bring_in(guest, "".join(hands))
    describe(guest, "88", {"prizes": prizes, "one_table": "on", "knockouts": "none"})
    return graded(guest)


def form_of(guest, played):
    """What a browser would send if nothing were changed."""
    form = guest.get(played.get_absolute_url()).context["form"]
    ranges = {field.name: field.value() for field in form if field.name.startswith("range")}
    return ranges | {f"initial-{name}": text for name, text in ranges.items()}


def test_a_raise_and_the_fold_after_it_each_have_a_grade_and_a_review(guest):
    listed = review(guest, RAISE_AND_FOLD).context
    first, second = decision("1", 0), decision("1", 1)
    assert [(each.name, each.is_estimate) for each in listed["page"]] == [
        ("Fold", False),
        ("Raise to 2.3 BB", False),
    ]
    assert (first.question.spot.hero_to, second.attempt.band) == (230, "blunder")
    assert listed["costliest"] == second
    assert guest.get(hand("1").get_absolute_url()).context["decision"] == second
    shown = guest.get(first.get_absolute_url()).context
    assert (shown["decision"], shown["start"]) == (first, 0)
    guest.client.post(f"{hand('1').get_absolute_url()}queue/?turn=0")
    assert list(Question.objects.exclude(due_at=None)) == [first.question]


def test_a_flat_call_is_priced_at_what_it_cost(guest):
    review(guest, FLAT_CALL)
    played = decision("2")
    price = guest.get(played.get_absolute_url()).context["why"].price
    assert (played.answer, price.choices["call"].move.to) == ("call", 270)
    assert played.question.verdict.answers == ["fold", "call", "shove"]


def test_an_estimate_is_marked_and_is_in_no_total_and_no_queue(guest):
    reply = review(guest, OVER_A_LIMP, SHORT_SHOVE)
    played, totals = decision("3"), reply.context["in_money"]
    assert (played.is_estimate, played.loss > 0) == (True, True)
    assert (totals.count, totals.all_lost, reply.context["costliest"]) == (1, 0, None)
    assert list(reply.context["page"])[-1] == played
    assert "and 1 estimate, in no total" in reply.text
    assert guest.get("/bubble/progress/").context["overall"].count == 1
    assert "review queue" not in guest.get(played.get_absolute_url()).text
    guest.client.post(f"{hand('3').get_absolute_url()}queue/")
    assert decision("3").question.due_at is None


def test_queens_against_a_deep_open_shove_are_graded_by_the_range_that_is_typed(guest):
    review(guest, hand_text([7500, 8000, 7500], 2, "7500 f 7500", cards="Qh Qd"))
    address, untouched = decision("1").get_absolute_url(), form_of(guest, decision("1"))
    assert decision("1").is_estimate
    guest.client.post(address, untouched, follow=True)
    assert (hand("1").ranges, decision("1").is_estimate) == ({}, True)
    for text, band in [("KK+", "blunder"), ("22+, A2+", "best")]:
        guest.client.post(address, form_of(guest, decision("1")) | {"range1": text}, follow=True)
        assert (decision("1").attempt.band, decision("1").is_estimate) == (band, False)
    assert guest.client.post(address, untouched | {"range1": "ZZ"}).status_code == 422
    guest.client.post(address, form_of(guest, decision("1")) | {"range1": ""}, follow=True)
    assert (hand("1").ranges, decision("1").is_estimate) == ({}, True)


def test_saving_an_earlier_decisions_form_keeps_a_later_range(guest):
    review(guest, RAISE_AND_FOLD)
    later = decision("1", 1)
    guest.client.post(later.get_absolute_url(), form_of(guest, later) | {"range2": "AA"})
    guest.client.post(decision("1", 0).get_absolute_url(), {"players_left": 3}, follow=True)
    assert [action.range for action in decision("1", 1).question.spot.actions] == [None, "AA"]
    assert decision("1", 1).attempt.band == "best"


def test_the_list_is_narrowed_by_position_depth_and_kind(guest):
    review(guest, RAISE_AND_FOLD, FLAT_CALL, SHORT_SHOVE)

    def listed(**chosen):
        page = guest.get("/bubble/hands/", **chosen).context["page"]
        return {(each.hand.number, each.turn) for each in page}

    assert listed(position="BB") == listed(kind="reshove") == {("2", 0)}
    assert listed(depth="short") == {("4", 0)}
    assert listed(kind="shove") == {("1", 0), ("4", 0)}
    assert listed(position="BTN", depth="deepest", played="raise") == {("1", 0)}
    assert listed(position="CO") == set()
    assert len(listed(depth="\0")) == 4


@pytest.mark.parametrize("prizes", ["$70\n$30", None])
def test_a_hands_page_gives_the_players_left_once(guest, prizes):
    review(guest, SHORT_SHOVE)
    if not prizes:
        own = hand("4").tournament
        own.details |= {"payouts": []}
        own.save()
        own.hands.update(is_pending=True)
    text = guest.get(hand("4").get_absolute_url()).text
    assert text.count("3 left") + text.count("Players left: 3") == 1
