import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.poker.pasted.amounts import read_amount, read_amounts, write_amount
from games.poker.pasted.prizes import read_prizes
from games.text import InputError


def values(amounts):
    return [float(amount.value) for amount in amounts]


@pytest.mark.parametrize(
    "text",
    [
        "12500\n8000\n950",
        "12,500\r\n\r\n8,000\r\n950",
        "12.5k, 8K, 950",
        "12 500\n8\xa0000\n950",
        "12500 8000 950",
        "12,500 8,000 950",
        "12500,8000,950",
        "1\t12500\n2\t8000\n4\t950",
        "Seat 1: 12,500\nSeat 2: 8,000\nSeat 3: 950",
        "12,5k; 8k; 950;",
        "12500\t8000\t950",
        "$12,500.00 / 8.000,00 € / 950",
    ],
)
def test_stacks_read_the_same_however_they_are_pasted(text):
    assert values(read_amounts(text)) == [12_500, 8000, 950]


@pytest.mark.parametrize(
    "text",
    [
        "480 315 55 55",
        "$480\n$315\n$55\n$55",
        "1st: $480\n2nd: $315\n3rd-4th: $55",
        "480\n315\n3-4: $55",
        "Place\tPrize\n1\t$480.00\n2\t$315.00\n3 - 4\t$55.00",
        "1. 480\n2. 315\n3. 55\n4. 55",
        "1 480\n2 315\n3 55\n4 55",
        "3 to 4 €55\n2 €315\n1 €480",
        "1: 480, 2: 315, 3-4: 55",
        "480, 315, 2 x $55",
        "1st $480, 2nd $315, 3rd - 4th $55",
        "1st $480 2nd $315 3rd $55 4th $55",
        "1. 480, 2. 315, 3-4 $55",
        "1\n480\n2\n315\n3-4\n55",
        "Place\nPrize\n1st\n$480\n2nd\n$315\n3rd-4th\n$55",
        "1st\n53%\n$480\n2nd\n35%\n$315\n3rd-4th\n6%\n$55",
        "Place\t%\tPrize\n1\t53.04%\t$480\n2\t34.8%\t$315\n3-4\t6.08%\t$55",
        "1st: $480 (53%), 2nd: $315 (35%), 3rd-4th: $55 (6%)",
        "53% ($480)\n35% ($315)\n6% ($55)\n6% ($55)",
        "1st $480 + Bounty\n2nd $315 + $20.50 bounty\n3rd-4th $55+Bounties",
        "1 | $480\n2 | $315\n3-4 | $55",
        "| Place | Prize |\n|---|---|\n| 1 | 480 |\n| 2 | 315 |\n| 3-4 | 55 |",
        "1 | 53% | $480\n2 | 35% | $315\n3-4 | 6% | $55",
        "1st – $480\n2nd — $315\n3rd – 4th – $55",
        "1st-$480\n2nd-$315\n3rd-4th-$55",
        "1 $480 2 $315 3-4 $55",
        "1 | $480 | 2 | $315 | 3-4 | $55",
        "$480 Ticket\nTicket $315\n2 x $55 tickets",
        "1st: $480\n2nd: $315\n3rd-4th: $55 Ticket",
        "Total prize pool: $905\n$480\n$315\n$55\n$55",
        "$905 GTD\nPlace\tPrize\n1\t480\n2\t315\n3-4\t55",
        "$905\n1st $480\n2nd $315\n3rd-4th $55",
        "1st $480\n2nd $315\n3rd-4th $55\nTotal $905",
        "1º: 480 €\n2º: 315 €\n3º al 4º: 55 €",
        "480 € 315 € 55 € 55 €",
        "1st R$480\n2nd R$315\n3rd-4th R$55",
        '{"structures": [{"name": "$5", "prizes": {"1": 480.0, "2": 315, "3": 55, "4": 55}}]}',
        "Bote: 905 €\n1º 480 €\n2º 315 €\n3º-4º 55 €",
    ],
)
def test_prizes_read_the_same_however_they_are_pasted(text):
    assert values(read_prizes(text)) == [480, 315, 55, 55]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("500 300 200", [500, 300, 200]),
        ("500,300,200", [500, 300, 200]),
        ("12 500", [12_500]),
        ("1 200 €\n800 €", [1200, 800]),
        ("50,30,20", [50, 30, 20]),
        ("$50\n$30\n$20", [50, 30, 20]),
        ("5000\n1 800\n1 200", [5000, 1800, 1200]),
        ("1 – 2\t50%", [50, 50]),
        ("500 | 300", [500, 300]),
        ("1 800 | 1 200 €", [1800, 1200]),
        ("1 | $480", [480]),
        ("$109 Ticket", [109]),
        ('{"structures": [{"prizes": {"1": 566, "3": 429}}]}', [566, 566, 429]),
    ],
)
def test_a_lone_line_is_read_the_way_it_can_only_be_meant(text, expected):
    assert values(read_prizes(text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12.500\n8.000", "thousands or decimals"),
        ("12 500 8 300", "ambiguous"),
        ("12,500,8,000", "ambiguous"),
        ("65,35", "ambiguous"),
        ("480\nlots", "“lots” is not an amount"),
        ("-5", "not an amount"),
        ("1: 480\n3: 55", "Place 2 should come next"),
        ("9999 x $5", "more than 1,000"),
        ("40 x 5", "which number is the prize"),
        ("1 - 1 800\n2 - 600", "ambiguous"),
        ("1st – 1 800\n2nd – 600", "not an amount"),
        ("1st $109 Ticket + $20", "not an amount"),
        ("1,250k\n900k", "ambiguous"),
        ('{"structures": [{"prizes": {"2": 5}}]}', "not HoldemResources’ JSON"),
        ('{"structures": [{"prizes": {"1": NaN}}]}', "not HoldemResources’ JSON"),
        ("100,60", "ambiguous"),
        ("500,300", "ambiguous"),
    ],
)
def test_what_is_ambiguous_or_impossible_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_prizes(text)


@given(st.integers(0, 10**12), st.sampled_from([1, 100, 1000, 10**6]))
def test_a_written_amount_reads_back_the_same(units, scale):
    assert float(read_amount(write_amount(units / scale)).value) == units / scale


@pytest.mark.parametrize(
    ("typed", "sign"), [("¥", "¥"), ("₮", "₮"), ("r$", "R$"), ("T$", "T$"), ("US$", "$")]
)
def test_a_currency_keeps_its_sign(typed, sign):
    amounts = [*read_prizes(f"1st {typed}2,430\n2nd {typed}972"), read_amount(f"{typed}45")]
    assert [(each.value, each.currency) for each in amounts] == [
        (2430, sign),
        (972, sign),
        (45, sign),
    ]
