from collections import defaultdict
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.poker import icm_values
from games.poker.tournament.icm import table_values
from games.text import InputError
from tests.support import known


def exact_by_groups(stacks, sizes, payouts):
    """ICM in fractions, for `sizes[i]` players on `stacks[i]`: one value for each group."""
    values = [Fraction(0)] * len(stacks)
    states = {tuple(sizes): Fraction(1)}
    for prize in payouts[: sum(sizes)]:
        following = defaultdict(Fraction)
        for left, chance in states.items():
            chips = sum(count * stack for count, stack in zip(left, stacks, strict=True))
            for group, count in enumerate(left):
                if count:
                    takes_it = chance * Fraction(count * stacks[group], chips)
                    values[group] += takes_it * prize / sizes[group]
                    following[*left[:group], count - 1, *left[group + 1 :]] += takes_it
        states = following
    return [float(value) for value in values]


@pytest.mark.parametrize("case", known("poker")["icm"])
def test_it_gives_the_known_values(case):
    assert [round(value, 6) for value in icm_values(case["stacks"], case["payouts"])] == case[
        "values"
    ]


@given(
    st.lists(st.integers(0, 10**9), min_size=1, max_size=25).filter(any),
    st.lists(st.integers(0, 10**6), max_size=30),
)
def test_values_add_up_to_the_prizes(stacks, payouts):
    payouts.sort(reverse=True)
    assert sum(icm_values(stacks, payouts)) == pytest.approx(sum(payouts[: len(stacks)]), rel=1e-10)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stacks", "sizes", "payouts"),
    [
        (list(range(100, 1000, 100)), [1] * 9, [50, 30, 20]),
        ([3**power for power in range(11)], [1] * 11, [40, 20, 15, 10, 8, 7]),
        ([1, 1000, 10**9], [5, 5, 5], [1] * 14),
        ([900, 5000, 21000], [20, 15, 10], list(range(40, 0, -1))),
        ([700, 9000], [101, 80], [1] * 180),
        ([1, 10**9], [997, 3], [1000 // place for place in range(1, 151)]),
        ([4000, 30000], [960, 40], [1] * 150),
    ],
    ids=lambda value: str(len(value)),
)
def test_any_field_agrees_with_exact_fractions(stacks, sizes, payouts):
    values = icm_values(np.repeat(stacks, sizes).tolist(), payouts)
    exact = np.repeat(exact_by_groups(stacks, sizes, payouts), sizes)
    assert np.abs(values - exact).max() < 1e-9 * sum(payouts)


@pytest.mark.parametrize("paid", [1, 150, 400])
def test_a_thousand_stacks_from_one_chip_to_a_billion_add_up(paid):
    random = Random(paid)
    stacks = sorted([1, 10**9, *(round(10 ** random.uniform(0, 9)) for _ in range(998))])
    payouts = [10_000 / place for place in range(1, paid + 1)]
    values = icm_values(stacks, payouts)
    assert sum(values) == pytest.approx(sum(payouts), rel=1e-10)
    assert (np.diff(values) > -1e-9).all()


@pytest.mark.parametrize("others", [[40, 50], [40, 50] * 10])
def test_one_table_of_many_is_valued_as_the_whole_field_would_be(others):
    tables, payouts = np.array([[10.0, 20, 30], [30, 0, 30]]), list(range(30, 0, -1))
    for row, values in zip(tables, table_values(tables, others, payouts), strict=True):
        assert values == pytest.approx(icm_values([*row, *others], payouts)[:3])
    assert values[1] == pytest.approx(payouts[len(others) + 2])


@pytest.mark.parametrize("stacks", [[], [0, 0], [5, -1], [float("nan"), 1], [1] * 1001], ids=len)
def test_it_refuses_impossible_stacks(stacks):
    with pytest.raises(InputError):
        icm_values(stacks, [1])
