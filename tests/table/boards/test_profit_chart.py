import pytest
from django.core.cache import cache

from games.keno.rules import draw_balls
from games.table.apps import installed_games
from games.table.boards import comparison
from games.table.boards.recent import Recent
from games.table.models import Round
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


@pytest.mark.parametrize("game", installed_games(), ids=lambda game: game.label)
def test_only_a_game_with_stakes_has_a_chart_and_every_game_has_the_rest(guest, game):
    guest.keno()
    guest.hilo()
    guest.finish_run()
    guest.deal()
    guest.answer("fold")
    chart = guest.get(f"/history/chart/{game.label}/")
    assert chart.status_code == (200 if game.label in {"hilo", "keno"} else 404)
    assert guest.get(f"/history/recent/{game.label}/").status_code == 200
    assert guest.client.post(f"/wallet/refill/{game.label}/").status_code == 303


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


def test_the_cache_changes_no_figure(guest):
    for ticket in range(61):
        guest.keno(picks=list(range(1, 2 + ticket % 10)), stake=f"1.{ticket:02}")
        page = guest.get(CHART).text
    assert "imaginary players" in page
    cache.clear()
    assert guest.get(CHART).text == page
