import json
from hashlib import sha256

import pytest

from games.verifier.operators.schemes import check_claim
from tests.processes import manage
from tests.support import SAMPLES, needs_samples, receipt_of

RECEIPT = receipt_of("keno", 3)
SEEDS = {"server_seed": " server ", "client_seed": "client", "nonce": 3}
RAW = sha256(bytes.fromhex(RECEIPT["link"])).hexdigest()
CLAIMS = [
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 3},
            "expected": RECEIPT["anchor"],
        },
        ["match"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 2},
            "expected": RECEIPT["anchor"],
        },
        ["mismatch"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 1, "hashing": "raw-bytes"},
            "expected": RAW,
        },
        ["match"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 10**8 + 1},
            "expected": RAW,
        },
        ["not-checked"],
    ),
    ({"scheme": "stake_keno", "inputs": SEEDS}, ["not-checked"]),
    ({"scheme": "stake_keno", "inputs": SEEDS, "expected": [1, 2]}, ["mismatch"]),
    ({"scheme": "stake_hilo", "inputs": SEEDS, "expected": []}, ["not-checked"]),
    ({"scheme": "stake_hilo", "inputs": SEEDS | {"count": 10**9}}, ["not-checked"]),
    (
        {"scheme": "stake_hilo", "inputs": SEEDS, "commitment": sha256(b" server ").hexdigest()},
        ["match", "not-checked"],
    ),
    (
        {
            "scheme": "bcgame_keno_single",
            "inputs": SEEDS,
            "commitment": sha256(b"server").hexdigest(),
        },
        ["mismatch", "not-checked"],
    ),
    ({"scheme": "bcgame_keno_multi", "inputs": SEEDS}, ["not-checked"]),
    ({"scheme": "roulette", "inputs": {}}, ["not-checked"]),
]


@pytest.mark.parametrize(("claim", "statuses"), CLAIMS)
def test_a_claim_gets_its_verdicts(claim, statuses):
    assert [check.status for check in check_claim(claim, lambda steps: None)] == statuses


def test_without_an_expectation_the_outcome_is_shown_and_keno_compares_as_a_set():
    claim = {"scheme": "stake_keno", "inputs": SEEDS}
    outcome = check_claim(claim, print)[0].reason.values["outcome"]
    balls = json.loads(f"[{outcome}]")
    assert len(set(balls)) == 10
    assert check_claim(claim | {"expected": balls[::-1]}, print)[0].status == "match"


@needs_samples
def test_every_public_sample_matches(tmp_path):
    done = manage("verify", SAMPLES / "operators.json", data_dir=tmp_path)
    assert (done.returncode, done.stdout) == (0, "MATCH: 31 match, 0 mismatch, 0 not checked\n")
