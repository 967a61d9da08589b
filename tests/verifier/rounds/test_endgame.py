import json
from random import Random

import pytest

from games.verifier.checks.histories import History
from games.verifier.checks.receipts import check_receipt
from games.verifier.checks.witness import check_record
from games.verifier.reading.documents import read_document
from games.verifier.verdicts import overall
from tests.endgame.tables import broken_games, endgame_chain
from tests.verifier.copies import copied
from tests.verifier.receipts import near, paths_in, value_at, with_value

CHAIN = endgame_chain(Random(1), 120)


def verdict(receipt):
    return overall(check.status for check in check_receipt(receipt))


def report_on(receipts):
    return History(read_document(json.dumps(receipts).encode(), "")).check()


def test_honest_games_match_with_every_kind_of_hand_among_them():
    assert report_on(CHAIN).status == "match"
    assert {receipt["answer"] for receipt in CHAIN} == {None, "fold", "call", "shove"}
    assert any(len(receipt["all_in"]) > 3 for receipt in CHAIN)
    assert any(receipt.get("void") for receipt in CHAIN)


def test_changing_any_one_value_never_leaves_a_match():
    random = Random(2)
    for receipt in CHAIN[:25]:
        for path in paths_in(receipt):
            value = value_at(receipt, path)
            # Only a record can tell one plan from another, or a fold that moved no chips.
            if path[0] not in ("plan", "answer") and not isinstance(value, list | dict):
                other = not value if isinstance(value, bool) else near(random, value)
                changed = with_value(receipt, path, other)
                assert verdict(changed) != "match", path


def test_an_opponent_who_leaves_the_plan_is_named():
    receipt = next(each for each in CHAIN if each["hero"] and 0 not in each["all_in"])
    checks = check_receipt(receipt | {"all_in": [0, *receipt["all_in"]]})
    assert "did not act as the plan said" in str(checks[2].reason)


def test_an_opponent_who_strays_before_the_player_is_named_and_not_the_answer():
    receipt = next(each for each in CHAIN if each["answer"] == "shove" and each["hero"])
    strayed = {"all_in": sorted({0} ^ set(receipt["all_in"])), "answer": "call"}
    assert "did not act as the plan said" in str(check_receipt(receipt | strayed)[2].reason)


@pytest.mark.parametrize("plan", ["", "[]", "{}", '{"ranges":NaN}', "[" * 99_999])
def test_a_plan_that_is_no_plan_is_a_mismatch(plan):
    assert verdict(CHAIN[0] | {"plan": plan}) == "mismatch"


@pytest.mark.parametrize(("receipts", "reason"), list(broken_games()))
def test_each_hand_must_start_from_what_the_last_one_left(receipts, reason):
    assert {verdict(receipt) for receipt in receipts} == {"match"}
    report = report_on(receipts)
    assert report.status == ("mismatch" if reason else "match")
    assert all(reason in str(finding.check.reason) for finding in report.faults)


def test_a_salt_that_was_refused_still_binds_the_plan():
    (copy,) = copied(CHAIN[0], misled=None)
    assert [check.status for check in check_record(copy, copy)] == ["match"]
    (accepted,) = copy["record"]["bets"]
    refused = {"sent": accepted["sent"] | {"plan": "0" * 64}, "fate": "refused"}
    copy["record"]["bets"].append(refused)
    assert "changed its plan" in str(check_record(copy, copy)[0].reason)
    refused["sent"]["table"] = "an earlier table"
    assert [check.status for check in check_record(copy, copy)] == ["match"]
