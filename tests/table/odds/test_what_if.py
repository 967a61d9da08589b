import numpy as np
import pytest
from django.core.management import call_command

from games.hilo import pricing
from games.hilo.odds.simulation import RunDealer
from games.keno.odds.simulation import draw_balls
from games.table.models import Player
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
    page = client.get("/keno/odds/what-if/", {"picks": 1, "stake": "2", "rounds": 50})
    assert "Exact expected loss" in page.text
    assert page.context["outlook"].expected_loss == 1_00


@pytest.mark.parametrize(
    "change", [{"rounds": 2001}, {"bankroll": "0.5"}, {"stake": "x"}, {"calls": 6}]
)
def test_the_simulator_is_bounded(client, change):
    page = client.get("/hilo/odds/what-if/", change)
    assert page.status_code == 422
    assert "field-error" in page.text


@pytest.mark.parametrize("rounds", ["2.000", "2,000", "2 000"])
def test_grouped_rounds_are_thousands(client, rounds):
    page = client.get("/keno/odds/what-if/", {"picks": 1, "rounds": rounds})
    assert page.context["outlook"].rounds[-1] == 2000


def test_players_who_go_broke_stop_losing(client):
    page = client.get("/hilo/odds/what-if/", {"stake": 25, "bankroll": 100, "rounds": 2000})
    outlook = page.context["outlook"]
    losses = outlook.bankroll - outlook.balances[-1]
    assert outlook.expected_loss <= 100_00
    assert abs(outlook.expected_loss - losses.mean()) < 4 * losses.std() / len(losses) ** 0.5
    assert "Exact expected loss" not in page.text


@pytest.mark.parametrize(
    ("game", "chosen"), [("keno", {"level": "high", "picks": "6"}), ("hilo", {"rtp": "0.95"})]
)
def test_the_simulator_starts_from_what_was_chosen_among_the_odds(client, game, chosen):
    address = client.get(f"/{game}/odds/", chosen).context["what_if_address"]
    form = client.get(address).context["form"]
    assert {name: form[name].value() for name in chosen} == chosen


def test_the_share_of_large_prizes_is_the_chosen_tickets(client):
    # High with six picks pays only ×11, ×350 and ×710.
    page = client.get("/keno/odds/", {"level": "high", "picks": 6})
    assert "×10 or more make up <strong>100.0%</strong>" in page.text
