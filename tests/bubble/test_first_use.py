"""What is built on first use is built by one thread, however many ask for it together."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from games.bubble.course.chapters import CHAPTERS, worked
from games.bubble.ranges.whole import question_numbered
from games.poker.cards import evaluator
from games.poker.equity import board_ranks, matchups, triples
from games.poker.solver import board, crowds, search, showdowns
from games.poker.solver.start import Start
from games.poker.tournament import example

THREADS = 8
BUILDS = [
    (matchups.by_holding,),
    (matchups.class_against_holding,),
    (matchups.by_class,),
    (board_ranks.covariances,),
    (triples.basis, 8),
    (board.compressed,),
    (showdowns.two_way_table,),
    (showdowns.three_way_table, 8),
    (crowds.share_table, 8),
    (search.solve, Start(example.SPOT.table)),
    (evaluator.unsuited_table, 5),
    (evaluator.suited_table,),
    (worked, "price", next(iter(CHAPTERS["price"].spots))),
    (question_numbered, 1),
]


@pytest.mark.parametrize("call", BUILDS, ids=lambda call: call[0].__name__)
def test_threads_that_ask_together_share_one_build(call):
    (build, *arguments), together = call, Barrier(THREADS)
    build.cache_clear()

    def ask(_thread):
        together.wait()
        return build(*arguments)

    with ThreadPoolExecutor(THREADS) as pool:
        first, *others = pool.map(ask, range(THREADS))
    assert all(each is first for each in others)
    assert build.cache_info().misses == 1
