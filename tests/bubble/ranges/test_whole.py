from dataclasses import replace

import pytest

from games.bubble.ranges.whole import question_numbered
from games.decisions.explain.options import options_of
from games.poker import price_decision
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.table.models import Round


def overlay_of(client, number, hands):
    return client.get(f"/bubble/ranges/{number}/", {"hand": hands, "done": 1}).context["overlay"]


@pytest.mark.parametrize("number", [1, 2])
def test_a_range_loses_what_its_wrong_hands_do_and_uses_no_link(client, db, number):
    assert "overlay" not in client.get(f"/bubble/ranges/{number}/").context
    scene = question_numbered(number).scene
    gains = price_decision(scene.spot).options["all in"]
    right = [hand for hand in CLASSES if gains[hand] > 0]
    assert overlay_of(client, number, [*right, "no such hand"]).loss == 0
    wrong = overlay_of(client, number, [hand for hand in CLASSES if hand not in right])
    at_face_value = sum(
        abs(gains[hand]) * share for hand, share in zip(CLASSES, CLASS_SHARES, strict=True)
    )
    assert 0.5 * at_face_value < wrong.loss <= at_face_value + 1e-9
    no_aces = overlay_of(client, number, right[1:])
    assert (no_aces.missing.text, no_aces.extra.text) == ("AA", "")
    assert no_aces.loss == pytest.approx(no_aces.verdicts[0].cost("fold") * 6 / 1326)
    assert not Round.objects.exists()


@pytest.mark.parametrize("number", range(1, 7))
def test_a_range_is_asked_only_where_no_smaller_bet_is_on_offer(number):
    asked = question_numbered(number)
    offered = options_of(replace(asked.scene.spot, all_in_or_fold=False))
    assert [each.answer for each in offered] == ["fold", "call" if number % 2 else "shove"]
    assert {verdict.best for verdict in asked.verdicts} == {"fold", asked.all_in}
