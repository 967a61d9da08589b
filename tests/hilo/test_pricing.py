import csv
import io
import re
from fractions import Fraction

import pytest

from games.hilo import pricing, rules
from tests.hilo.playing import bet_on
from tests.support import HTMX, known, rows_on

FIGURES = known("hilo")
pytestmark = pytest.mark.django_db


def test_every_known_figure_is_on_the_page(client):
    rows = rows_on(client.get("/hilo/odds/").text)
    without_fair_odds = [row[:2] + row[3:] for row in rows]
    for call in FIGURES["calls"]:
        both = [call[rtp][key] for key in ("multiplier", "edge") for rtp in ("at_0.99", "at_0.985")]
        own = [str(call[key]) for key in ("winning_ranks", "chance", "step", "lost_to_first_floor")]
        assert own + both in without_fair_odds
    for rung in FIGURES["ladders_at_0.99"]:
        assert list(map(str, rung.values())) in rows
    for way in pricing.WAYS:
        assert [edges[way] for edges in FIGURES["policies"].values()] in [row[1:] for row in rows]
    for rank in rules.RANKS:
        sides = [
            each[rank].title().replace("Equal", "Neither")
            for each in FIGURES["cheaper_side"].values()
        ]
        assert [rank.replace("T", "10"), *sides] in [row[:1] + row[5:] for row in rows]


def test_its_sentences_follow_the_setting(client):
    page = client.get("/hilo/odds/").text
    assert all(
        words in page for words in ("2.15%", "107.69%", "17.7%", "are: 6, 7, 8.", "5 of the twelve")
    )
    changed = client.get("/hilo/odds/", {"rtp": "0,95", "winning_ranks": 3, "calls": 2}).text
    assert "The house takes 5%" in changed
    assert ["3", "2", "5.3254", "17.81"] in [row[:4] for row in rows_on(changed)]
    assert "four decimals" in client.get("/hilo/odds/", {"rtp": "2"}).text


def test_a_table_downloads_the_same_in_any_language(client):
    english, spanish = (
        client.get("/hilo/odds/hilo-calls.csv", headers={"Accept-Language": code}).text
        for code in ("en", "es")
    )
    assert english == spanish
    assert list(csv.reader(io.StringIO(english)))[-1][:4] == ["12", "92.3077", "1.0833", "1.08"]
    assert client.get("/hilo/odds/nothing.csv").status_code == 404


def test_the_board_prices_its_buttons_and_the_run(guest):
    bet_on(guest, "22", stake="0.05")
    page = " ".join(guest.get("/hilo/").text.split())
    # Five cents become 32 on the lower call, and stay five on the upper.
    assert 'Costs 1.54% <span class="call-badge">' in page
    assert "Costs 7.69%</span>" in page
    page = guest.move("higher", headers=HTMX).text
    assert re.findall(r"<dd>\s*(?:<strong>)?([\d.]+%)", page) == [
        "7.69%",
        "1.00%",
        "1.15%",
        "5.54%",
    ]


def test_a_calls_cost_counts_the_maximum_payout():
    # ×716.57, with a 3 on show.
    run = rules.Run(1000_00, 9900, ("3c",), product=72381 * 100**4, wins=5)
    assert run.multiplier == 71657
    assert round(100 * pricing.cost_of(run, "lower"), 1) == Fraction("67.8")
