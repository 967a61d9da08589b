import pytest

from games.fair import money
from games.text import InputError
from tests.fair.amounts import REFUSED, TYPED


@pytest.mark.parametrize(("text", "cents"), TYPED.items())
def test_it_reads_amounts_as_people_type_them(text, cents):
    assert money.parse_cents(text) == cents


@pytest.mark.parametrize(("text", "cause"), REFUSED.items())
def test_it_names_the_cause_of_a_refusal(text, cause):
    with pytest.raises(InputError, match=cause):
        money.parse_cents(text)


def test_a_payout_is_rounded_down_and_capped():
    assert money.payout(33, 120) == 39
    assert money.payout(100_000, 171_386) == 100_000_000
