from typing import Any

from django.apps.registry import Apps
from django.db import migrations

AT_A_TIME = 500
OF_A_TABLE = ("blinds", "ante", "big_blind_ante", "seats", "hero", "hand")


def flat_call(spot: dict[str, Any]) -> dict[str, float]:
    """A call of a `shover` was kept with no size. It has one if more could still have gone in."""
    if spot.get("shover") is None:
        return {}
    stacks = [seat["stack"] - spot["ante"] for seat in spot["seats"]]
    stacks[-1] -= spot["big_blind_ante"]
    shove, (own, *later) = stacks[spot["shover"]], stacks[spot["hero"] :]
    return {"hero_to": shove} if shove < min(own, max(later, default=0)) else {}


def decision_of(hand: Any) -> dict[str, Any]:
    """The one that was graded, without the ranges that were assumed for it."""
    size = flat_call(hand.table) if hand.answer == "call" else {}
    spot = hand.table | size
    if "actions" in spot:
        spot["actions"] = [
            {key: value for key, value in action.items() if key != "range"}
            for action in spot["actions"]
        ]
    return {
        "turn": sum(action["seat"] == spot["hero"] for action in spot.get("actions", [])),
        "spot": spot,
        "option": hand.answer if size or hand.answer == "fold" else "all in",
        "answer": hand.answer,
        "question_id": hand.question_id,
        "loss": hand.loss,
        "is_counted": hand.is_counted,
        "is_estimate": hand.is_assumed,
    }


def typed_ranges(hand: Any) -> dict[str, str]:
    """Saving a hand's form also stored each assumed range that the player had left as it was."""
    actions = enumerate(hand.table.get("actions", []), start=1)
    assumed = {str(number): action.get("range") for number, action in actions}
    return {number: text for number, text in hand.ranges.items() if text != assumed.get(number)}


def grade_hands_again(apps: Apps, schema_editor: object) -> None:
    hands = apps.get_model("bubble", "ImportedHand").objects
    played = apps.get_model("bubble", "PlayedDecision")
    graded, last = hands.exclude(answer="").defer("record").order_by("pk"), 0
    while batch := list(graded.filter(pk__gt=last)[:AT_A_TIME]):
        played.objects.bulk_create(played(hand=hand, **decision_of(hand)) for hand in batch)
        for hand in batch:
            hand.ranges = typed_ranges(hand)
            hand.table = {key: hand.table[key] for key in OF_A_TABLE if key in hand.table}
        hands.bulk_update(batch, ["ranges", "table"])
        last = batch[-1].pk
    graded.update(is_pending=True, left_out="")
    hands.filter(record__isnull=False).exclude(cards="").update(is_pending=True, left_out="")
    bare = hands.filter(record__isnull=True, answer="")
    bare.exclude(left_out__in=["no-hero", "no-decision"]).update(left_out="not-kept")


class Migration(migrations.Migration):
    dependencies = [("bubble", "0011_played_decisions")]

    operations = [migrations.RunPython(grade_hands_again)]
