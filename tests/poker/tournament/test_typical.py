import numpy as np
import pytest

from games.poker.tournament.typical import typical_prizes, typical_stacks
from tests.support import known

REAL = known("tournaments")
RECENT = [each for each in REAL["prizes"]["tournaments"] if each.get("note") != "from 2007"]


def test_stacks_are_spread_like_real_late_ones():
    real = REAL["stack_over_table_average"]
    stacks = np.array(typical_stacks(400, 1000))
    assert stacks.mean() == pytest.approx(1000, abs=0.01)
    assert np.percentile(stacks, real["percentiles"]) / 1000 == pytest.approx(real["real"], abs=0.1)


@pytest.mark.parametrize("real", RECENT, ids=lambda real: str(real["entries"]))
def test_prizes_are_like_a_real_ladder(real):
    entries, is_progressive = real["entries"], "note" in real
    prizes = typical_prizes(entries, 100 * entries, is_progressive=is_progressive)
    assert len(prizes) == pytest.approx(real["paid"], rel=0.17)
    assert np.array(prizes[:6]) / entries == pytest.approx(real["top_percent_of_pool"][:6], rel=0.3)
    assert prizes[-1] / 100 == pytest.approx(real["last_prize_over_pool_per_entry"], rel=0.2)
    assert prizes[0] / prizes[1] == pytest.approx(1 if is_progressive else 1.35, abs=0.01)


@pytest.mark.parametrize("entries", [2, 3, 6, 9, 18, 45, 391, 6643, 500_000])
def test_a_ladder_pays_out_its_pool_and_never_rises(entries):
    prizes = typical_prizes(entries, 10 * entries)
    assert sum(prizes) == pytest.approx(10 * entries, abs=1e-6)
    assert list(prizes) == sorted(prizes, reverse=True)
