"""Solutions with calls and raises, held to judges that share none of the solver's sums."""

from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from games.poker import Spot, price_decision
from games.poker.solver.search import solve
from games.poker.solver.start import Start
from tests.poker.best_response import best_responses
from tests.poker.spots import table
from tests.support import known

TABLES = known("whole-hand")["tables"]


def seeded_table(seed):
    """Three to five seats, nearly all deep enough to raise."""
    return table(*(100 * np.random.default_rng(seed).integers(60, 250, 3 + seed % 3)).tolist())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_seat_gains_a_thousandth_by_its_best_response(seed):
    solved = solve(Start(seeded_table(seed)))
    assert {"call", "raise"} < {node.move.option for node in solved.tree.nodes}
    values, gains = best_responses(solved, 40_000, seed)
    assert (gains / values).max() <= 0.001
    assert values == pytest.approx(solved.values, rel=0.004)


def test_the_best_response_does_find_a_bad_strategy():
    solved = solve(Start(table(15000, 15000)))
    *others, all_in = solved.tree.nodes[0].children
    reckless = solved.strategy.copy()
    reckless[others], reckless[all_in] = 0, 1
    values, gains = best_responses(replace(solved, strategy=reckless), 5000, seed=1)
    assert gains[0] / values[0] > 0.002


def test_gains_are_near_those_of_another_solver():
    differences = []
    for case in TABLES:
        for decision in case["decisions"]:
            asked = {"hero": decision["hero"], "actions": decision["actions"], "hand": "AA"}
            options = price_decision(Spot.from_dict(case["spot"] | asked)).options
            differences += [
                abs(options[option][hand] - gain) / decision["stack_value"]
                for hand, gains in decision["gain_over_folding"].items()
                for option, gain in gains.items()
            ]
    assert median(differences) < 0.003


def test_the_big_blind_defends_most_hands_against_a_minimum_raise():
    asked = {"hero": 5, "hand": "T8o", "actions": [{"seat": 3, "to": 2000}]}
    price = price_decision(Spot.from_dict(TABLES[3]["spot"] | asked))
    assert price.best == "call"
    assert (price.by_class["call"] > 0).mean() > 0.7
