import pytest

from games.fair import money
from games.fair.draws import Draws
from games.hilo import rules
from games.text import InputError
from tests.support import known


def play(moves, cards, stake=100, rtp=9900):
    return rules.states(stake, rtp, moves.split(), cards.split())[-1]


@pytest.mark.parametrize("receipt", [r for r in known("receipts") if r["game"] == "hilo"])
def test_it_reproduces_a_known_receipt(receipt):
    draws = Draws(receipt["link"], receipt["salt"], receipt["round"])
    cards = (rules.card_at(draws, position) for position in range(100))
    stake, rtp = money.parse_cents(receipt["stake"]), rules.parse_rtp(receipt["rtp"])
    run = rules.states(stake, rtp, receipt["moves"], cards)[-1]
    run = run.voided() if receipt.get("void") else run
    assert run.ending
    assert rules.details(run).items() <= receipt.items()


@pytest.mark.parametrize("call", known("hilo")["calls"])
def test_both_floors_give_the_known_multipliers(call):
    step = rules.step_for(call["winning_ranks"])
    assert money.two_decimals(step) == call["step"]
    for rtp in ("0.99", "0.985"):
        multiplier = rules.multiplier_for(step, 1, rules.parse_rtp(rtp))
        assert money.two_decimals(multiplier) == call[f"at_{rtp}"]["multiplier"]


@pytest.mark.parametrize("rung", known("hilo")["ladders_at_0.99"])
def test_a_ladder_takes_the_cut_once(rung):
    card = {12: "2c ", 7: "7c "}[rung["winning_ranks"]]
    run = play("higher " * rung["calls"], card * (rung["calls"] + 1))
    assert money.two_decimals(run.multiplier) == rung["multiplier"]


@pytest.mark.parametrize(
    ("move", "cards", "wins"),
    [
        ("higher", "7c 7d", 1), ("lower", "7c 7d", 1), ("higher", "7c Ad", 0),
        ("higher", "Ac Ad", 0), ("same", "Ac Ad", 1), ("lower", "Kc Kd", 0), ("same", "Kc Kd", 1),
    ],
)  # fmt: skip
def test_a_tie_wins_except_on_an_ace_or_a_king(move, cards, wins):
    assert play(move, cards).wins == wins


@pytest.mark.parametrize(
    ("moves", "cards", "cause"),
    [
        ("same", "7c 7d", "not a move"),
        ("lower", "Ac Ad", "not a move"),
        ("skip cashout", "7c 8c", "Win one call"),
        ("higher skip", "7c 2c 3c", "already ended"),
        ("skip " * 501, "7c " * 502, "500 skips"),
    ],
    ids=lambda value: value[:20],
)
def test_it_refuses_an_illegal_move(moves, cards, cause):
    with pytest.raises(InputError, match=cause):
        play(moves, cards)


def test_the_longest_possible_run_is_the_stated_limit():
    run = play("skip " * 500 + "higher " * 241, "2c " * 742, stake=1, rtp=rules.MIN_RTP)
    assert (run.ending, len(run.moves)) == (rules.RunEnding.CAPPED, rules.MAX_MOVES)


@pytest.mark.parametrize("text", ["0.89", "1.01", "0.98765", "99", "", "abc"])
def test_it_refuses_a_setting_outside_the_rules(text):
    with pytest.raises(InputError, match="four decimals"):
        rules.parse_rtp(text)
