import re

import pytest
from django.template.loader import render_to_string

from games.bubble.explain.explanation import Explanation
from games.bubble.explain.scene import Scene
from games.poker.pricing.decisions import profile_for
from games.table.formatting import percent
from tests.poker.solver.test_real_table import table

SHORT_SHOVE = table(3000, 12000, 20000, 22000, 18000, shover=0, hero=1, hand="A5s")
AFTER_SEVEN_FOLDS = table(*[15000] * 7, 9000, 12000, shover=7, hero=8, hand="T7s")


def explain(spot):
    return Explanation(Scene(spot, "", "$", profile_for(spot)))


def shown(why, part):
    return render_to_string(f"bubble/_{part}.html", {"why": why, "scene": why.scene})


@pytest.mark.parametrize(
    ("spot", "cause"), [(SHORT_SHOVE, "players behind"), (AFTER_SEVEN_FOLDS, "folded cards")]
)
def test_it_says_when_the_real_table_turns_a_call_into_a_fold(spot, cause):
    why = explain(spot)
    assert why.best_name == "Fold"
    assert re.search(f"The {cause} decided it.*would be Call, by", shown(why, "picture"))


def test_it_lists_who_may_come_in_how_often_and_at_what_cost():
    why = explain(SHORT_SHOVE)
    page = shown(why, "reasons")
    assert [caller["seat"].position for caller in why.callers] == ["BTN", "SB", "BB"]
    for caller in why.price.callers:
        assert f"<td>{percent(caller.chance, 1)}</td>" in page
    assert f"costs you <strong>${why.cost_of_joiners:.2f}</strong>" in page


@pytest.mark.parametrize("spot", [SHORT_SHOVE, AFTER_SEVEN_FOLDS])
def test_every_figure_on_the_bar_is_the_one_in_the_text(spot):
    why = explain(spot)
    on_the_bar = re.findall(r"<span>([\d.]+%)</span>", shown(why, "picture"))
    in_the_text = re.findall(r"[\d.]+%", shown(why, "reasons"))
    assert len(on_the_bar) >= 4
    assert set(on_the_bar) <= set(in_the_text)
