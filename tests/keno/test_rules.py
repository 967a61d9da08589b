import pytest

from games.fair import money
from games.fair.draws import Draws
from games.keno import pricing, rules
from games.table.formatting import number
from tests.support import known

FIGURES = known("keno")


@pytest.mark.parametrize("receipt", [r for r in known("receipts") if r["game"] == "keno"])
def test_it_reproduces_a_known_receipt(receipt):
    balls = rules.draw_balls(Draws(receipt["link"], receipt["salt"], receipt["round"]))
    stake = money.parse_cents(receipt["stake"])
    ticket = rules.Ticket(stake, receipt["level"], receipt["picks"], balls)
    assert rules.details(ticket).items() <= receipt.items()


def test_every_hit_count_is_the_known_one():
    assert FIGURES["draws"] == pricing.ALL_DRAWS
    assert {str(n): list(pricing.draws_by_hits(n)) for n in range(1, 11)} == FIGURES[
        "draws_by_hits"
    ]


@pytest.mark.parametrize("level", rules.LEVELS)
def test_every_table_has_the_known_return_and_chance_of_beating_the_stake(level):
    tables = [pricing.paytable(level, picks) for picks in range(1, 11)]
    assert [number(100 * table.returned, 2) for table in tables] == FIGURES["returns"][level]
    assert [number(100 * table.beats_stake, 2) for table in tables] == FIGURES["beats_stake"][level]
