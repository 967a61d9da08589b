import numpy as np
import pytest

from games.poker import Spot
from games.poker.cards.deck import CLASS_SHARES
from games.poker.equity import matchups
from games.poker.solver import search
from games.poker.solver.flow import beside
from games.poker.solver.options import options_at
from games.poker.solver.start import Start
from games.poker.solver.tree import Tree
from tests.poker.spots import all_ins, table

DEEP = (20000,) * 6
RAISE, CALL = ({"seat": seat, "to": 2000} for seat in (0, 1))
OFFERS = {
    "first in": (table(*DEEP, hero=0), {"fold": 0, "raise": 2000}),
    "too short to raise": (table(9900, *DEEP, hero=0), {"fold": 0}),
    "against short stacks": (table(50000, 9000, 9000, hero=0), {"fold": 0}),
    "the small blind": (table(*DEEP, hero=4), {"fold": 500, "call": 1000, "raise": 3000}),
    "heads-up": (table(20000, 20000, hero=0), {"fold": 500, "call": 1000, "raise": 2000}),
    "a blind is all in": (table(*DEEP, 700, hero=0), {"fold": 0, "call": 1000, "raise": 2000}),
    "facing a raise": (table(*DEEP, actions=[RAISE], hero=1), {"fold": 0, "call": 2000}),
    "a dear call": (table(20000, 6000, *DEEP, actions=[RAISE], hero=1), {"fold": 0}),
    "behind two": (table(*DEEP, actions=[RAISE, CALL], hero=2), {"fold": 0}),
    "the big blind behind two": (
        table(*DEEP, actions=[RAISE, CALL], hero=5),
        {"fold": 1000, "call": 2000},
    ),
    "a check": (table(*DEEP, actions=[{"seat": 4, "to": 1000}], hero=5), {"call": 1000}),
    "a short shove": (table(3100, *DEEP, actions=all_ins(0), hero=1), {"fold": 0, "call": 3000}),
    "all in or fold": (table(*DEEP, hero=4, all_in_or_fold=True), {"fold": 500}),
    "dead blinds": (table(*DEEP, hero=4, dead_blinds=True), {"fold": 0}),
}


@pytest.mark.parametrize(("spot", "smaller"), OFFERS.values(), ids=OFFERS)
def test_what_is_on_offer_besides_all_in(spot, smaller):
    *moves, last = options_at(spot, spot.betting, spot.hero)
    assert {move.option: move.to for move in moves} == smaller
    assert last.option == "all in"


def test_the_tree_grows_where_many_come_in():
    seats = [{"stack": stack, "bounty": 300} for stack in (700, 900, 1200, 1100, 9000, 9000)]
    start = Start(table(seats=seats))
    sizes = [
        max(len(betting.players) for betting in tree.endings.values())
        for tree in (Tree(start), search.solve(start).tree)
    ]
    assert sizes[0] < sizes[1] == 6


def test_the_tree_stops_growing_at_its_limit(monkeypatch):
    seats = [{"stack": stack, "bounty": 300} for stack in (700, 900, 1200, 1100, 9000, 9001)]
    start = Start(table(seats=seats))
    monkeypatch.setattr(search, "MOST_NODES", limit := len(Tree(start).nodes) + 1)
    assert len(search.solve(start).tree.nodes) <= limit


@pytest.mark.parametrize("stacks", [[200] * 10, range(20, 220, 20), [3, 3, *[60] * 7, 1]])
def test_the_largest_trees_begin_within_the_limit(stacks):
    spot = {"seats": [{"stack": each} for each in stacks], "blinds": [1, 2], "payouts": [1]}
    assert len(Tree(Start(Spot.from_dict(spot))).nodes) <= search.MOST_NODES


def test_the_quick_count_of_card_removal_is_exact():
    exact = matchups.by_class()[matchups.DEALS] / np.outer(CLASS_SHARES, CLASS_SHARES)
    assert beside(np.eye(169, dtype=np.float32)) == pytest.approx(exact, abs=1e-5)
