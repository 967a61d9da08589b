import csv
import hmac
import json

import pytest
from django.core.management import CommandError, call_command

from games.verifier.operators.claims import check_claim
from games.verifier.operators.schemes import housebets_hilo
from tests.processes import manage
from tests.support import SAMPLES, needs_samples
from tests.verifier.operators.claims import CLAIMS, SEEDS, case


@pytest.mark.parametrize(("claim", "statuses"), CLAIMS)
def test_a_claim_gets_its_verdicts(claim, statuses):
    assert [check.status for check in check_claim(claim).checks] == statuses


def test_without_an_expectation_the_outcome_is_shown_and_keno_compares_as_a_set():
    claim = {"scheme": "stake_keno", "inputs": SEEDS}
    outcome = check_claim(claim).checks[0].reason.values["outcome"]
    balls = json.loads(f"[{outcome}]")
    assert len(set(balls)) == 10
    assert check_claim(claim | {"expected": balls[::-1]}).checks[0].status == "match"


@pytest.mark.slow
@needs_samples
def test_every_public_sample_matches(tmp_path):
    done = manage("verify", SAMPLES / "operators.json", data_dir=tmp_path)
    assert (done.returncode, done.stdout) == (
        0,
        "CONSISTENT: 7 match, 24 consistent, 0 mismatch, 0 not checked\n",
    )


@needs_samples
def test_every_played_sample_matches_with_its_payout(tmp_path):
    done = manage("verify", SAMPLES / "operators-played.json", data_dir=tmp_path)
    assert done.returncode == 0
    assert "CONSISTENT: 14 match, 2 consistent, 0 mismatch, 0 not checked" in done.stdout
    assert done.stdout.count(": working: Stake ") == 14


def test_housebets_cards_are_words_modulo_52_by_number_or_by_face():
    digest = hmac.digest(b" server ", b"client:3:0", "sha256")
    numbers = [int.from_bytes(digest[at : at + 4]) % 52 for at in range(0, 32, 4)]
    faces = ["A23456789TJQK"[each % 13] + "shdc"[each // 13] for each in numbers]
    for cards in (numbers, faces):
        claim = {"scheme": "housebets_hilo", "inputs": SEEDS, "expected": cards}
        assert check_claim(claim).checks[0].status == "match"


def test_housebets_drops_the_last_48_words(monkeypatch):
    monkeypatch.setattr(housebets_hilo, "stake_words", lambda inputs: [2**32 - 48, 2**32 - 49, 0])
    assert housebets_hilo.deal({"count": 2}) == ["KC", "AS"]


def test_the_command_lists_a_seed_pair(capsys):
    claim = case("duel-as-stake")
    seeds = (claim["inputs"][key] for key in ("server_seed", "client_seed"))
    call_command("outcomes", "duel_keno", *seeds, "2", "4")
    header, *rows = csv.reader(capsys.readouterr().out.splitlines())
    assert (header[0], header[-1], len(rows)) == ("nonce", "ball 10", 3)
    nonce, *balls = map(int, rows[1])
    assert (nonce, sorted(balls)) == (3, sorted(claim["expected"]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["stake_keno", "a", "b", "0", "10000"], "at most 10,000"),
        (["stake_keno", "a", "b", "5", "4"], "runs upward"),
        (["stake_hilo", "a", "b", "0", "1", "--count=101"], "1 to 100 cards"),
        (["duel_keno", "a", "b", "0", "1"], "a hash has 64"),
    ],
)
def test_a_list_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("outcomes", *arguments)
