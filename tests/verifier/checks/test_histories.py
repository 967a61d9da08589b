import json
from random import Random

import pytest

from games.fair.chain import walk
from games.text import InputError
from games.verifier.checks import histories
from games.verifier.checks.histories import History
from games.verifier.reading.documents import read_document
from tests.verifier.copies import redealt
from tests.verifier.receipts import (
    damaged_forms,
    honest_chain,
    mixed_history,
    saved_forms,
    short_files,
)

HISTORY = mixed_history(Random(1))
CHAIN = HISTORY[:25]


def checked(data):
    """The verdict, and every reason given."""
    try:
        report = History(
            read_document(data if isinstance(data, bytes) else json.dumps(data).encode(), "")
        ).check()
    except InputError as error:
        return "not-checked", str(error)
    return report.status, " ".join(str(fault.check.reason) for fault in report.faults)


@pytest.mark.parametrize("form", saved_forms(HISTORY))
def test_a_file_gives_one_verdict_however_it_was_saved(form):
    assert checked(saved_forms(HISTORY)[form]) == ("match", "")
    overpaid = [CHAIN[0] | {"payout": "123456.78"}, *HISTORY[1:]]
    assert checked(saved_forms(overpaid)[form])[0] == "mismatch"


@pytest.mark.parametrize("form", damaged_forms(HISTORY))
def test_a_destroyed_value_is_not_checked_and_its_cause_is_named(form):
    data, cause = damaged_forms(HISTORY)[form]
    status, reasons = checked(data)
    assert status == "not-checked"
    assert cause in reasons


def test_a_short_file_is_read_and_a_wrong_guess_is_never_a_mismatch():
    for data, verdict in short_files():
        assert checked(data)[0] == verdict, data


def test_a_history_may_start_late_and_end_early():
    assert checked(CHAIN[5:9])[0] == "match"


def test_missing_rounds_are_named():
    assert checked(CHAIN[:2] + CHAIN[6:]) == (
        "not-checked",
        "Rounds 3 to 6 of this chain are missing.",
    )


def test_two_different_receipts_for_one_round_are_a_mismatch():
    forged = redealt(CHAIN[3])
    status, reasons = checked([*CHAIN, forged])
    assert status == "mismatch"
    assert f"stake is “{forged['stake']}” in this one and “{CHAIN[3]['stake']}” in the" in reasons


def test_one_link_at_two_places_is_a_mismatch():
    moved = redealt(CHAIN[3], round=9, anchor=walk(CHAIN[3]["link"], 9))
    assert checked([moved])[0] == "match"
    assert checked([CHAIN[3], moved])[0] == "mismatch"


def test_each_chain_is_walked_once(monkeypatch):
    walker = histories.Walker()
    monkeypatch.setattr(histories, "Walker", lambda: walker)
    assert checked(honest_chain(Random(3), "keno", 300)[::-1])[0] == "match"
    assert walker.steps == 300


def test_too_much_hashing_in_all_is_refused_at_once():
    walk_claim = {"scheme": "chain", "inputs": {"link": "0" * 64, "steps": 60_000_000}}
    assert "100 million" in checked([walk_claim, walk_claim])[1]


def test_a_trailing_comma_is_placed_and_not_called_cut_short():
    with pytest.raises(ValueError, match=r"near line (4, column 13|5, column 1)\."):
        read_document(b'\n\n{\n "format": 1,\n}', "")
