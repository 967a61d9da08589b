"""Whole runs against other players' whole runs."""

from collections import Counter
from importlib import import_module
from random import Random

import numpy as np
import pytest
from django.apps import apps

from games.hilo import pricing, rules
from games.hilo.odds.bets import bet_in
from games.table.boards.recent import Recent
from games.table.models import Chain, Round
from games.table.odds.luck import Crowd
from tests.support import salt_where


def likelier_call(run):
    return max(run.calls, key=lambda call: len(run.calls[call]))


def play_run(random, calls, stake=100):
    """By the rules alone: take the likelier side, and cash out after so many wins."""

    def card():
        return random.choice(rules.RANKS) + "c"

    run = rules.Run(stake, 9900, (card(),))
    while not run.ending:
        run = run.play("cashout" if run.wins == calls else likelier_call(run), card())
    return run


def crowd_for(runs):
    crowd, plan = Crowd(), ()
    for run in runs:
        plan = pricing.plan_for(run, plan)
        played = Round(stake=run.stake, state={"plan": plan}, receipt_json='{"rtp": "0.99"}')
        crowd.make(Counter([bet_in(played)]))
    return crowd


def test_nobody_is_behind_a_player_who_lost_their_whole_stake(guest):
    def wins_three_then_loses(draws):
        run = rules.Run(100, 9900, (rules.card_at(draws, 0),))
        while not run.ending and run.wins < 4:
            run = run.play(likelier_call(run), rules.card_at(draws, len(run.cards)))
        return run.wins == 3

    guest.hilo(salt=salt_where(guest.chain("hilo"), wins_three_then_loses))
    for _ in range(4):
        rank = guest.last_round().state["cards"][-1][0]
        guest.move(max(calls := rules.calls_on(rank), key=lambda call: len(calls[call])))
    recent = Recent(guest.player, "hilo")
    assert (recent.rounds[0].profit, recent.place.behind) == (-100, 0)
    assert recent.place.ahead == pytest.approx(
        pricing.RunPrice(recent.rounds[0].state["plan"], 9900).chance
    )
    assert recent.comparison.band[-1][1] == -100
    assert "too early to judge" in guest.get("/history/chart/hilo/").text


def test_a_run_to_the_maximum_is_expected_to_lose_less_than_its_stake():
    run = rules.states(904_00, 9900, ["same"] * 3, ["Ks"] * 4)[-1]
    expected = pricing.expected_profit(904_00, 9900, pricing.plan_for(run, ()))
    assert run.ending is rules.RunEnding.CAPPED
    assert expected == pytest.approx(1_000_000_00 / 13**3 - 904_00)


def test_a_borrowed_plan_stops_at_the_maximum():
    lost = rules.states(1000_00, 9900, ["same"], ["Ks", "2c"])[-1]
    assert pricing.plan_for(lost, [1] * 6) == (1, 1, 1)


@pytest.mark.parametrize("calls", [1, 4, 12])
def test_the_band_is_that_of_plain_simulation_and_about_one_player_in_ten_falls_outside(calls):
    random = Random(calls)
    players = [[play_run(random, calls) for _ in range(40)] for _ in range(400)]
    profits = [sum(run.payout - run.stake for run in runs) for runs in players]
    crowds = [crowd_for(runs) for runs in players[:100]]
    simulated = np.percentile(profits, [5, 95])
    bands = np.median([crowd.band for crowd in crowds], axis=0)
    assert bands == pytest.approx(simulated, abs=0.2 * np.ptp(simulated))
    # A player who has never cashed out is not judged.
    judged = [each for each in zip(crowds, profits, strict=False) if each[1] > -40_00]
    places = [crowd.place_of(profit) for crowd, profit in judged]
    assert sum(place.is_unusual for place in places) <= 16
    assert not any(place.is_extraordinary for place in places)


def test_the_migration_gives_stored_runs_the_totals_that_play_gives_them(guest):
    guest.set_balance(100_000_00)
    for stake in ("1", "0.07", "1000", "12.34") * 3:
        guest.hilo(stake=stake)
        guest.move("skip")
        guest.finish_run() if stake != "1" else [guest.move(each) for each in ("lower", "cashout")]
        guest.finish_run()
    guest.keno()

    def stored():
        rounds = Round.objects.order_by("pk").values_list("state", "total_expected", "receipt_json")
        return list(rounds), list(Chain.objects.order_by("pk").values_list("total_expected"))

    before = stored()
    Round.objects.filter(game="hilo").update(state={}, total_expected=1)
    Chain.objects.filter(game="hilo").update(total_expected=1)
    import_module("games.table.migrations.0004_expect_whole_runs").expect_whole_runs(apps, None)
    assert stored() == before
