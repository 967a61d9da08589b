import numpy as np
import pytest
from django.core.management import call_command

from games.hilo import pricing
from games.hilo.odds.simulation import RunDealer
from games.keno.odds.simulation import draw_balls
from games.table.boards.recent import Recent
from games.table.models import Player, Round
from games.verifier.management.commands.simulate import average_payout

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("way", pricing.WAYS)
def test_dealt_runs_agree_with_the_exact_return_even_at_the_maximum(way):
    play = (way, 4, 100_000, 9850)
    mean, error = average_payout(RunDealer(*play), 2_000_000, seed=5)
    assert abs(mean - pricing.expected_payout(*play)) < 4 * error


def test_simulated_tickets_have_ten_different_balls():
    balls = np.sort(draw_balls(np.random.default_rng(1), 5000), axis=0)
    assert (balls[1:] > balls[:-1]).all()
    assert (balls.min(), balls.max()) == (1, 40)


def test_simulate_passes_the_true_figures_and_fails_a_wrong_one(capsys, monkeypatch):
    call_command("simulate", runs=200_000, tickets=50_000)
    assert capsys.readouterr().out.count("standard errors apart") == 2
    monkeypatch.setattr(pricing, "expected_payout", lambda *play: 110)
    with pytest.raises(SystemExit, match="1"):
        call_command("simulate", runs=200_000, tickets=50_000)


@pytest.mark.parametrize("game", ["hilo", "keno"])
def test_the_simulator_is_seeded_and_spends_nothing(client, game):
    first, again, other = (
        client.get(f"/{game}/odds/what-if/", {"rounds": 60, "bankroll": 5, "seed": seed}).context[
            "outlook"
        ]
        for seed in (1, 1, 2)
    )
    assert (first.balances == again.balances).all()
    assert (first.balances != other.balances).any()
    assert first.balances.min() >= 0
    assert 0 < first.ahead < first.broke < 1
    assert not Player.objects.exists()


def test_the_expected_loss_is_exact(client):
    page = client.get("/keno/odds/what-if/", {"picks": 1, "stake": "2", "rounds": 300})
    assert page.context["outlook"].expected_loss == 6_00


@pytest.mark.parametrize(
    "change", [{"rounds": 2001}, {"bankroll": "0.5"}, {"stake": "x"}, {"calls": 6}]
)
def test_the_simulator_is_bounded(client, change):
    page = client.get("/hilo/odds/what-if/", change)
    assert page.status_code == 422
    assert "field-error" in page.text


def test_the_profit_chart_reads_a_hundred_rows_however_long_the_history(
    guest, django_assert_num_queries
):
    for _ in range(3):
        guest.keno(level="classic", picks=[1], stake="10")
    actual, expected = Recent(guest.player, "keno").chart.series
    assert (actual.values[-1], expected.values) == (
        guest.player.balance - 1000_00,
        [0, -10, -20, -30],
    )
    played = guest.last_round()
    Round.objects.bulk_create(
        Round(
            player=played.player,
            chain=played.chain,
            game="keno",
            number=n,
            total_rounds=n,
            stake=1,
            status="settled",
        )
        for n in range(4, 1001)
    )
    recent = Recent(guest.player, "keno")
    with django_assert_num_queries(2):
        assert len(recent.chart.xs) == 101
