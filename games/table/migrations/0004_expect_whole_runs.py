"""Gives each Hi-Lo run its plan, and works out the expected profit again from whole runs.

The arithmetic is `games.hilo.pricing`'s, copied so that a later change there cannot change this.
"""

import json
from collections.abc import Iterator
from fractions import Fraction
from math import floor, prod
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

RANKS = "A23456789TJQK"
MAX_PAYOUT = 1_000_000_00
EXPECTATION_SCALE = 1_000_000


def calls_in(receipt: dict[str, Any]) -> Iterator[int]:
    for move, card in zip(receipt["moves"], receipt["cards"]):
        rank = RANKS.index(card[0])
        winners = {"higher": 13 - max(rank, 1), "lower": min(rank + 1, 12), "same": 1}
        if move in winners:
            yield winners[move]


def multiplier(plan: list[int], rtp: Fraction) -> int:
    return floor(100 * rtp * prod(Fraction(1300 // ranks, 100) for ranks in plan)) if plan else 0


def plan_and_expectation(played: Any, last_plan: list[int]) -> tuple[list[int], Fraction]:
    receipt = json.loads(played.receipt_json)
    rtp, plan = Fraction(receipt["rtp"]), list(calls_in(receipt))
    if receipt["multiplier"] == "0.00" and multiplier(last_plan, rtp) > multiplier(plan, rtp):
        plan = last_plan
    for length in range(1, len(plan) + 1):
        payout = min(played.stake * multiplier(plan[:length], rtp) // 100, MAX_PAYOUT)
        if payout == MAX_PAYOUT or length == len(plan):
            chance = Fraction(prod(plan[:length]), 13**length)
            return plan[:length], chance * payout - played.stake
    return [], Fraction(0)


def expect_whole_runs(apps: Apps, schema_editor: object) -> None:
    Chain, Round = (apps.get_model("table", name) for name in ("Chain", "Round"))
    player, total = None, 0
    plan: list[int] = []
    for chain in Chain.objects.filter(game="hilo").order_by("player", "pk").iterator():
        if chain.player_id != player:
            player, plan, total = chain.player_id, [], 0
        rounds = list(Round.objects.filter(chain=chain).exclude(status="open").order_by("number"))
        for played in rounds:
            plan, expected = plan_and_expectation(played, plan)
            total += round(expected * EXPECTATION_SCALE)
            played.state, played.total_expected = {"plan": plan}, total
        Round.objects.bulk_update(rounds, ["state", "total_expected"], batch_size=100)
        Chain.objects.filter(pk=chain.pk).update(total_expected=total)


class Migration(migrations.Migration):
    dependencies = [("table", "0003_count_ledger_entries")]

    operations = [migrations.RunPython(expect_whole_runs, migrations.RunPython.noop)]
