import re

import pytest
from django.template.loader import render_to_string

from games.bubble.explain.explanation import Explanation
from games.bubble.explain.scene import Scene
from games.poker.pricing.decisions import profile_for
from games.poker.solver.tree import frequencies_in
from games.table.formatting import percent
from tests.poker.solver.test_real_table import all_ins, table

SHORT_SHOVE = table(3000, 12000, 20000, 22000, 18000, shover=0, hero=1, hand="A5s")
AFTER_SEVEN_FOLDS = table(*[15000] * 7, 9000, 12000, shover=7, hero=8, hand="T7s")
LIMP = {"seat": 0, "to": 1000, "range": "22+, A2s+, KQo, AA:0.5"}


def explain(spot):
    return Explanation(Scene(spot, "", "$", profile_for(spot)))


def shown(why, part):
    return render_to_string(f"bubble/explain/_{part}.html", {"why": why, "scene": why.scene})


@pytest.mark.parametrize(
    ("spot", "cause"), [(SHORT_SHOVE, "players behind"), (AFTER_SEVEN_FOLDS, "folded cards")]
)
def test_it_says_when_the_real_table_turns_a_call_into_a_fold(spot, cause):
    why = explain(spot)
    assert why.best_name == "Fold"
    assert re.search(f"The {cause} matter.*would be Call, by", shown(why, "working"))


def test_it_lists_who_may_come_in_how_often_and_at_what_cost():
    why = explain(SHORT_SHOVE)
    page = shown(why, "working")
    assert [caller["seat"].position for caller in why.callers] == ["BTN", "SB", "BB"]
    for caller in why.price.callers:
        assert f"<td>{percent(caller.chance, 1)}</td>" in page
    assert f"costs you <strong>${why.cost_of_joiners:.2f}</strong>" in page


@pytest.mark.parametrize("spot", [SHORT_SHOVE, AFTER_SEVEN_FOLDS])
def test_every_figure_on_the_bar_is_the_one_in_the_text(spot):
    why = explain(spot)
    on_the_bar = re.findall(r"<span>([\d.]+%)</span>", shown(why, "picture"))
    in_the_text = re.findall(r"[\d.]+%", shown(why, "working"))
    assert len(on_the_bar) >= 4
    assert set(on_the_bar) <= set(in_the_text)


def test_a_limper_calls_and_shoves_only_with_hands_in_the_assumed_range():
    assumed = frequencies_in(LIMP["range"])
    behind = explain(table(20000, 9000, 3000, actions=[LIMP], hero=1, hand="A5s"))
    actions = [LIMP, {"seat": 1, "to": 3000, "range": "20%"}, *all_ins(0)]
    shoved = explain(table(9000, 15000, 12000, actions=actions, hero=1, hand="A5s"))
    for grid in (
        next(each["range"] for each in behind.calling_ranges if each["position"] == "BTN"),
        shoved.scene.shover_range,
    ):
        assert grid.frequencies[0] == 0.5
        assert (grid.frequencies <= assumed).all()


def test_a_raisers_ranges_are_listed_for_each_way_that_they_can_come_in():
    raised = {"seat": 0, "to": 2000, "range": "55+, A7s+, KTs+, ATo+"}
    why = explain(table(30000, 12000, 15000, 15000, actions=[raised], hero=1, hand="AQo"))
    own = {each["after"]: each["range"] for each in why.calling_ranges if each["position"] == "CO"}
    assert list(own) == ["", "SB", "BB"]
    assert own["SB"].share < own[""].share
    assert all((each.frequencies <= frequencies_in(raised["range"])).all() for each in own.values())


def test_a_raiser_is_told_to_call_only_with_hands_that_they_can_hold():
    raised = {"seat": 0, "to": 2000, "range": "KK+, 76s"}
    why = explain(table(9000, 3000, 3000, actions=[raised, *all_ins(1)], hero=0, hand="KK"))
    assert why.grid.all_in.text == "KK+, 76s"


def test_with_no_flip_it_names_just_what_was_tried():
    page = shown(explain(table(9000, 12000, 20000, 22000, shover=0, hero=3, hand="AA")), "working")
    assert "Only these were tried" in page
    tried = [each.strip() for each in re.findall(r"<li>([^<]+)</li>", page)]
    assert tried == ["CO’s bounty", "CO’s stack", "Your stack"]


def test_the_price_in_chips_says_when_it_is_not_the_pot_odds():
    why = explain(SHORT_SHOVE)
    assert why.price.required["chips"] > why.price.pot_odds
    assert f"That pot alone asks for {percent(2900 / 7800, 1)}" in shown(why, "working")
    assert "That pot alone" not in shown(explain(AFTER_SEVEN_FOLDS), "working")
