import pytest
from django.core.cache import cache

from games.hilo.odds.bets import bets_in
from games.keno.rules import draw_balls
from games.table.boards import comparison
from games.table.boards.recent import Recent
from games.table.models import Round
from games.table.odds.luck import Bet
from tests.support import salt_where

CHART = "/history/chart/keno/"


def lengthen_history(guest, count):
    """Copies of the last ticket."""
    played = guest.last_round()
    same = ("player", "chain", "game", "stake", "status", "receipt_json")
    Round.objects.bulk_create(
        Round(number=number, total_rounds=number, **{name: getattr(played, name) for name in same})
        for number in range(played.number + 1, count + 1)
    )


def test_the_chart_draws_profit_expectation_and_band(guest):
    for _ in range(3):
        guest.keno(level="classic", picks=[1], stake="10")
    band, actual, expected = Recent(guest.player, "keno").chart.series
    assert actual.values[-1] == guest.player.balance - 1000_00
    assert expected.values == [0, -10, -20, -30]
    # One pick pays ×3.96 a quarter of the time, so only three wins of three are under 5%.
    assert (band.lows, band.values) == ([0, -1000, -2000, -3000], [0, 2960, 5920, 4920])


def test_those_who_would_be_level_are_accounted_for(guest):
    salt = salt_where(guest.chain("keno"), lambda draws: 1 not in draw_balls(draws))
    guest.keno(level="classic", picks=[1], salt=salt)
    page = " ".join(guest.get(CHART).text.split())
    assert "0% would be behind you and 25% ahead. The rest would be level with you." in page


def test_a_losing_streak_is_called_extraordinary(guest):
    for _ in range(40):
        salt = salt_where(guest.chain("keno"), lambda draws: 1 not in draw_balls(draws))
        guest.keno(level="classic", picks=[1], salt=salt)
    page = guest.get(CHART).text
    assert "Extraordinarily bad luck." in page
    assert "about 1 player in 99,000 would" in page  # (4/3)⁴⁰ is 99,437.


def test_a_long_history_is_read_in_turns_and_only_once(
    guest, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(comparison, "SECONDS_AT_ONCE", 0)
    guest.keno()
    lengthen_history(guest, 1000)
    assert "Rounds read so far: 500." in guest.get(CHART).text
    assert "imaginary players" in guest.get(CHART).text
    recent = Recent(guest.player, "keno")
    with django_assert_num_queries(2):
        assert len(recent.chart.xs) == 101


def test_the_cache_changes_no_figure_of_a_short_history(guest):
    for picks in ([1], [1, 2, 3], [4, 5]):
        guest.keno(picks=picks)
        page = guest.get(CHART).text
    cache.clear()
    assert guest.get(CHART).text == page


def test_each_call_bets_what_is_in_hand():
    moves, cards = ["higher", "skip", "same", "cashout"], ["2c", "9d", "Kh", "Ks"]
    bets = list(bets_in(100, {"rtp": "0.99", "moves": moves, "cards": cards}))
    assert bets == [Bet((-100, 6), (1, 12)), Bet((-106, 1283), (12, 1))]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_hilo_chart_says_that_it_estimates(guest, language):
    guest.get(f"/language/{language}/")
    guest.hilo()
    guest.finish_run()
    words = {"en": "each call as a bet", "es": "cada predicción como una apuesta"}
    assert words[language] in guest.get("/history/chart/hilo/").text
