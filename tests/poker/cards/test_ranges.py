import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import gather, listed, parse_hand, parse_range
from games.text import InputError
from tests.support import known


@pytest.mark.parametrize(("text", "size"), known("poker")["range_sizes"].items())
def test_it_gives_the_known_sizes(text, size):
    assert parse_range(text).sum() == size


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("qq+\n ako;AKS ,", "QQ+, AKs, AKo"),
        ("22 - 44", "44-22"),
        ("A2s–A4s", "A4s-A2s"),
        ("1010, j10s", "TT, JTs"),
        ("KAs", "AKs"),
        ("[50]AA, KK[/50], QQ", "KK+:0.5, QQ"),
        ("AA:25%, KK: .1", "AA:0.25, KK:0.1"),
        ("JJ+, KK:0", "AA, QQ-JJ"),
        ("Axs", "A2s+"),
        ("AhKh, AKs:0.5", "AKs:0.5"),
        ("1.4%", "QQ+"),
    ],
)
def test_it_reads_ranges_as_people_paste_them(typed, plain):
    assert write_range(gather(parse_range(typed))) == plain


def test_a_percentage_is_the_nearest_whole_classes():
    assert abs(parse_range("19%").sum() - 0.19 * 1326) <= 6


@pytest.mark.parametrize(
    "token",
    ["AKx", "1", "AAs", "AhAh", "A5s-K2s", "A5s-A2o", "AA:2", "AA:", "[x]", "[150]", "22++"],
)
def test_an_unknown_token_is_refused_by_name(token):
    with pytest.raises(InputError) as refusal:
        parse_range(f"77+, {token}")
    assert token in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"), [(" ", "no hands"), ("0%", "no hands"), ("AA," * 9000, "at most")], ids=len
)
def test_it_refuses_an_empty_or_endless_range(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_range(text)


@pytest.mark.parametrize("text", ["AK", "99+", "random", "AA+", ""])
def test_a_hand_is_one_class_or_two_cards(text):
    with pytest.raises(InputError, match="not one hand"):
        parse_hand(text)


@given(st.lists(st.sampled_from([0, 0, 1, 1, 0.5, 0.125]), min_size=169, max_size=169))
def test_a_written_range_reads_back_the_same(frequencies):
    assert gather(listed(write_range(np.array(frequencies)))).tolist() == frequencies


@pytest.mark.parametrize(
    ("text", "holdings"),
    [("AA:0.5, AhAs, AA:0.5", 3), ("AhAs, AA:0.5, AhAs", 3.5), ("AsAh, AhAs:0.5, AsAh", 1)],
)
def test_the_last_of_a_repeated_token_counts(text, holdings):
    assert parse_range(text).sum() == holdings
