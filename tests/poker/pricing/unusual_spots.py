"""Spots with tiny stacks, limps and raises, where the model has the most to correct."""

from dataclasses import replace

from tests.poker.solver.test_real_table import RAISED, all_ins, table

LIMPED = [{"seat": 0, "to": 1000, "range": "35%"}, {"seat": 1, "to": 1000, "range": "30%"}]
OWN_RAISE = [{"seat": 1, "to": 2200, "range": "25%"}, *all_ins(3)]
OPENED = {"seat": 0, "to": 2000, "range": "19%"}
SHOVED_ON = [OPENED, *all_ins(1)]
FLAT_CALLED = [*all_ins(0), {"seat": 1, "to": 2900, "range": "12%"}]
CALLED = [OPENED, {"seat": 1, "to": 2000, "range": "12%"}]
STACKS = (20000, 15000, 9000, 12000, 18000)
UNUSUAL = {
    "a tiny shove": table(600, 15000, 9000, 22000, hero=2, actions=all_ins(0), hand="K9s"),
    "all in from posting": table(8000, 15000, 9000, 700, hero=0, hand="A9o"),
    "over limpers": table(*STACKS, hero=2, actions=LIMPED, hand="KQs"),
    "over a raise": table(*STACKS, hero=3, actions=RAISED, hand="TT"),
    "after a raise of one's own": table(*STACKS, hero=1, actions=OWN_RAISE, hand="AJo"),
    "with the raiser behind": table(
        40000, 8000, 25000, 12000, hero=3, actions=SHOVED_ON, hand="88"
    ),
}
ROUGH = {
    "a short shove over a raise": table(40000, 3000, 25000, 3000, hero=3, actions=SHOVED_ON),
    "a flat call of a short shove": table(3000, 50000, 30000, 15000, hero=3, actions=FLAT_CALLED),
    "a short stack over a raise and a call": table(
        30000, 25000, 3000, 20000, hero=2, actions=CALLED
    ),
}
ROUGH = {name: replace(spot, hand="88") for name, spot in ROUGH.items()}
