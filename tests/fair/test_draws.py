from collections import Counter
from hashlib import sha256
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.fair import chain
from games.fair.draws import Draws, check_salt
from games.hilo.rules import card_at
from games.keno.rules import draw_balls
from games.text import InputError
from tests.support import receipt_of

ONE = "0" * 63 + "1"


def stream(rounds):
    link = sha256(b"frequency").hexdigest()
    for count in range(rounds):
        link = chain.walk(link)
        yield Draws(link, "salt", count % 1000 + 1)


def chi_square(counts, kinds):
    assert len(counts) == kinds
    expected = sum(counts.values()) / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_it_gives_the_published_test_vector():
    draws = Draws(ONE, "betkyo", 1)
    assert draws.draw(0, 37) == 17
    assert [draws.draw(cursor, 6) for cursor in range(3)] == [2, 1, 0]


def test_a_digest_that_rounds_up_to_one_stays_in_range():
    with mock.patch("hmac.digest", return_value=b"\xff" * 32):
        assert Draws(ONE, "salt", 1).draw(0, 13) == 12


def test_the_last_link_gives_the_whole_chain():
    first = receipt_of("keno", 1)
    assert [chain.link_at(ONE, n) for n in (0, 1, 1000)] == [first["anchor"], first["link"], ONE]


def test_the_link_is_not_in_the_repr():
    assert ONE not in repr(Draws(ONE, "salt", 1))


def test_ranks_and_suits_come_evenly():
    cards = [card_at(draws, position) for draws in stream(5000) for position in range(6)]
    # A fair stream passes each bound 999 times in 1,000.
    assert chi_square(Counter(card[0] for card in cards), 13) < 32.91
    assert chi_square(Counter(cards), 52) < 87.97


def test_balls_come_evenly_at_every_place():
    tickets = [draw_balls(draws) for draws in stream(8000)]
    for place in range(10):
        assert chi_square(Counter(balls[place] for balls in tickets), 40) < 72.05


@given(st.binary(min_size=32, max_size=32), st.text(min_size=1), st.integers(1, 1000))
def test_there_are_always_ten_different_balls(link, salt, number):
    balls = draw_balls(Draws(link.hex(), salt, number))
    assert len(set(balls)) == 10
    assert set(balls) <= set(range(1, 41))


@pytest.mark.parametrize("salt", ["", "x" * 129, "a\tb", "a\x00", "\x85", "\ud800"])
def test_it_refuses_a_bad_salt(salt):
    with pytest.raises(InputError, match="A salt"):
        check_salt(salt)
