import re
from dataclasses import asdict, replace

import numpy as np
import pytest

from games.bubble.models import Attempt
from games.decisions.explain.grids import OptionGrid, RangeGrid
from games.decisions.explain.scene import Scene
from games.decisions.grading import EITHER_WAY, Verdict
from games.poker.cards.deck import CLASS_INDEX
from games.poker.cards.ranges import frequencies_in
from games.table.formatting import percent
from tests.decisions.tables import explain, said, shown, table

RAISED = {"actions": [{"seat": 0, "to": 2000}]}
LIMPED = {"actions": [{"seat": 0, "to": 1000}]}
SHORT_SHOVE = {"shover": 0, "hero": 1, "hand": "A5s", "all_in_or_fold": True, "bounty": 20}


def graded(verdict, answer):
    attempt = Attempt(answer=answer, figures=asdict(verdict))
    return {"attempt": attempt, "verdict": verdict}


@pytest.mark.parametrize(
    ("depths", "keys", "names"),
    [
        ((20, 20, 20), {"hero": 0}, ["Fold", "Raise to 2 BB", "All in"]),
        ((20, 20, 20), {"hero": 0, "hero_to": 2300}, ["Fold", "Raise to 2.3 BB", "All in"]),
        ((20, 20, 20), {"hero": 1}, ["Fold", "Limp", "Raise to 3 BB", "All in"]),
        ((20, 20, 20), {"hero": 2, **RAISED}, ["Fold", "Call 1 BB", "All in"]),
        ((20, 20, 20), {"hero": 2, **LIMPED}, ["Check", "All in"]),
        ((6, 20, 20), {"hero": 2, "shover": 0}, ["Fold", "Call 5 BB"]),
        ((20, 8, 20), {"hero": 1, "shover": 0}, ["Fold", "Call 7.5 BB"]),
        ((12, 20, 20), {"hero": 1, "shover": 0}, ["Fold", "All in"]),
        ((3, 20, 20), {"hero": 1, "shover": 0}, ["Fold", "Call 2.5 BB", "All in"]),
    ],
)
def test_the_options_are_named_with_no_solve_and_are_those_that_are_priced(depths, keys, names):
    why = explain(*depths, hand="A5s", **keys)
    assert [option.name for option in why.scene.options] == names
    priced = {why.price.name_of(name): each.move for name, each in why.price.choices.items()}
    assert {option.answer: option.move for option in why.scene.options} == priced
    assert all(name in said("explain/_picture", why) for name in names)
    assert "The reason, step by step" in said("explain/_working", why)


@pytest.mark.parametrize(
    ("text", "brief"),
    [
        ("88+, AKs", "88+ and AKs"),
        ("random", "any two cards"),
        ("55+, A7s+, KTs+, ATo+, KQo", "12.1% of hands"),
    ],
)
def test_a_range_in_brief_implies_no_hand_that_is_not_in_it(text, brief):
    assert RangeGrid(frequencies_in(text)).in_brief == brief


def test_a_cell_is_split_by_how_often_it_takes_each_option():
    shove, call = frequencies_in("AA:0.25"), frequencies_in("AA:0.5, AKs")
    grid = OptionGrid({"fold": 1 - shove - call, "call": call, "shove": shove})
    outlines = {part.answer: part.outline for part in grid.parts}
    assert outlines["shove"] == "M0 0h0.25v1h-0.25z"
    assert outlines["call"] == "M0.25 0h0.5v1h-0.5zM1 0h1v1h-1z"
    assert [cell.letters for cell in grid.cells[:3]] == ["SC", "C", ""]
    assert grid.cells[0].figures == "Shove 25% · Call 50% · Fold 25%"
    assert sum(part.share for part in grid.parts) == pytest.approx(1)


def test_the_grid_shows_no_move_that_would_be_graded_a_miss():
    why = explain(20, 20, 20, hero=1, hand="A5s")
    grid, band = why.grid, why.verdict.either_way * why.verdict.stack_value
    best = np.max(list(grid.gains.values()), axis=0)
    for part in grid.parts:
        assert (best - grid.gains[part.answer])[part.range.frequencies > 0].max(initial=0) <= band


def test_a_raiser_is_told_to_call_only_with_hands_that_they_can_hold():
    actions = [{"seat": 0, "to": 2000, "range": "KK+, 76s"}, {"seat": 1, "all_in": True}]
    why = explain(9, 3, 3, actions=actions, hero=0, hand="KK")
    assert why.all_in_range.text == "KK+, 76s"
    assert not why.grid.cells[CLASS_INDEX["QQ"]].is_possible


def test_a_limper_shoves_only_with_hands_that_limped():
    limp = {"seat": 0, "to": 1000, "range": "22+, A2s+, KQo, AA:0.5"}
    actions = [limp, {"seat": 1, "to": 3000, "range": "20%"}, {"seat": 0, "all_in": True}]
    shoved = Scene(table(9, 15, 12, actions=actions, hero=1)).shover_range
    assert shoved.share > 0
    assert (shoved.frequencies <= frequencies_in(limp["range"])).all()


def test_a_call_lists_who_may_come_in_and_its_bar_has_the_figures_of_the_text():
    why = explain(3, 12, 20, 22, **SHORT_SHOVE)
    page = shown("explain/_working", why)
    for reply in why.price.all_in.replies:
        assert f"<td>{percent(reply.chance, 1)}</td>" in page
    assert f"That pot alone asks for {percent(3 / 7.5, 1)}" in page
    on_the_bar = re.findall(r"<span>([\d.]+%)</span>", shown("explain/_picture", why))
    assert len(on_the_bar) >= 4
    assert set(on_the_bar) <= set(re.findall(r"[\d.]+%", page))


def test_the_ways_that_an_option_can_go_add_up_to_its_worth():
    raising = explain(20, 20, 20, hero=0, hand="K7s").prospects["raise"]
    assert len(raising.ways) == 3
    total = sum(way["chance"] * way["value"] for way in raising.ways)
    assert total == pytest.approx(raising.choice.value)


def test_with_no_flip_it_names_just_what_was_tried():
    why = explain(9, 12, 20, 22, bounty=20, shover=0, hero=3, hand="AA")
    page = shown("explain/_working", why)
    assert "Only these were tried" in page
    tried = [each.strip() for each in re.findall(r"<li>([^<]+)</li>", page)]
    assert tried == ["CO’s bounty", "CO’s stack", "Your stack"]


@pytest.mark.parametrize(
    ("depths", "keys", "reason"),
    [
        ((75, 75, 75), {"shover": 0, "hero": 2}, "an assumed range for BTN"),
        ((20, 20, 20), {"hero": 2, **LIMPED}, "Someone has limped"),
        (
            (3, 3, 3, 9),
            {"hero": 3, "actions": [{"seat": seat, "all_in": True} for seat in range(3)]},
            "Three or more are in",
        ),
    ],
)
def test_an_estimate_is_marked_with_its_reason(depths, keys, reason):
    why = explain(*depths, hand="QQ", **keys)
    assert re.search(f"This is an estimate.*{reason}", said("explain/_picture", why))
    assert "(estimate)" in said("grades/_grade", why, **graded(why.verdict, why.verdict.best))
    named = [each.seat.position for each in why.scene.ranges if each.name == "Assumed range"]
    assert named == why.assumed_positions


@pytest.mark.parametrize(
    ("ahead", "answer", "grade"),
    [
        (4, "fold", "Mistake “Fold” gives up $4.00, 4.0%"),
        (4, "call", "Best “Call 5 BB” beats “Fold” by $4.00, 4.0%"),
        (2, "fold", "Mistake “Fold” gives up at least $2.00, 2.0%"),
        (2, "call", "Best “Call 5 BB” beats “Fold” by at least $2.00, 2.0%"),
        (-1, "fold", "It depends The answer turns"),
        (0.2, "fold", "It depends Once the next hands are counted, the gap is too small"),
        (0.2, "call", "It depends Once the next hands are counted, the gap is too small"),
    ],
)
def test_the_grade_has_one_figure_and_turns_only_with_the_sign(ahead, answer, grade):
    why = explain(6, 20, 20, shover=0, hero=2, hand="A5s")
    doubts = {"next_hands": [{"fold": 0, "call": ahead}]}
    context = graded(Verdict({"fold": 0, "call": 4}, 100, EITHER_WAY, doubts), answer)
    assert said("grades/_grade", why, **context).startswith(grade)
    doubted = said("grades/_doubts", why, **context)
    assert "“Call 5 BB” makes +$4.00 by this hand alone" in doubted
    assert ("the blinds come round" in doubted) == grade.startswith("It depends")


def test_an_old_grade_stands_beside_todays_options():
    why = explain(3, 20, 20, 20, shover=0, hero=1, hand="A5s")
    old = replace(why.verdict, gains={"fold": 0, "call": -2}, either_way=EITHER_WAY)
    assert "“Call” gives up $2.00" in said("grades/_grade", why, **graded(old, "call"))
    picture = said("explain/_picture", why, **graded(old, "call"))
    assert re.search(r"Call 3 BB \S+ All in \S+ You The grade stays as it was given", picture)
    assert "as it was given" not in said("explain/_picture", why, **graded(why.verdict, "call"))


@pytest.mark.parametrize("hand", ["AA", "KQs", "T9s", "55", "A2o", "K7s"])
def test_the_options_differ_by_the_figure_of_the_grade_to_the_cent(hand):
    why = explain(20, 20, 20, hero=1, hand=hand)
    worths = [
        each.replace("−", "-") for each in said("explain/_worths", why).split() if "$" in each
    ]
    gains = [float(each.replace("$", "")) for each in worths]
    for answer, gain in zip(why.verdict.answers, gains, strict=True):
        if answer != why.verdict.best:
            grade = said("grades/_grade", why, **graded(why.verdict, answer))
            assert f"${max(gains) - gain:.2f}" in grade


@pytest.mark.parametrize(("difficulty", "status"), [("normal", 200), ("hard", 404)])
def test_rivals_ranges_are_for_the_player_alone_and_not_in_hard_mode(
    guest, stranger, difficulty, status
):
    guest.deal(format="sng6", kind="call", difficulty=difficulty)
    address = f"/bubble/why/{guest.last_round().question.public_id}/ranges/"
    assert [each.get(address).status_code for each in (guest, stranger)] == [status, 404]
