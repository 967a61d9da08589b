import pytest

from games.fair import money
from games.text import InputError

TYPED = {
    "2.50": 250, "2,50": 250, " 2.5 ": 250, "2": 200, "2.": 200, ",5": 50, "0.01": 1, "007": 700,
    "1000": 100_000, "1,000.00": 100_000, "1.000,00": 100_000, "1 000": 100_000,
    "1\xa0000,5": 100_050, "0.500": 50, "1,000,000": 100_000_000,
}  # fmt: skip
REFUSED = {
    "1,000": "ambiguous", "1.000": "ambiguous", "2.505": "ambiguous", "0.005": "whole cents",
    "-1": "negative", "1e3": "not an amount", "NaN": "not an amount", "٣": "not an amount",
    ".": "not an amount", "1,2,3": "not an amount", "1,000,00": "not an amount",
    "9" * 21: "at most",
}  # fmt: skip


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
