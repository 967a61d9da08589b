from random import Random

import pytest

from games.verifier.operators.claims import check_claim
from games.verifier.verdicts import overall
from tests.processes import manage
from tests.support import DATA
from tests.verifier.operators.claims import MISCOUNTS, SLIPS, case, wrong_claim


def statuses(claim):
    return [check.status for check in check_claim(claim).checks]


@pytest.mark.parametrize(("claim", "name"), SLIPS)
def test_a_slip_is_named_and_the_verdict_stays(claim, name):
    slip = check_claim(claim).slip
    assert (slip and slip.name, overall(statuses(claim))) == (name, "mismatch")
    if slip and slip.mended:
        assert overall(statuses(slip.mended)) == ("match" if "expected" in claim else "not-checked")


def test_renumbering_moves_the_picks_and_does_not_excuse_the_payout():
    bet = {"picks": [0, 5], "stake": "1", "multiplier": "2", "payout": "0"}
    mended = check_claim(case("zero-based") | {"bet": bet}).slip.mended
    assert (mended["bet"]["picks"], overall(statuses(mended))) == ([1, 6], "mismatch")


@pytest.mark.parametrize(("claim", "words"), MISCOUNTS)
def test_a_list_that_is_not_ten_balls_is_a_mismatch_that_says_so(claim, words):
    review = check_claim(claim)
    assert (overall(statuses(claim)), review.slip) == ("mismatch", None)
    assert words in str(review.advice)


def test_random_wrong_outcomes_are_never_excused():
    random = Random(15)
    reviews = [check_claim(wrong_claim(random)) for _ in range(1000)]
    assert [each.slip for each in reviews if each.slip and not each.slip.is_unsure] == []
    assert sum(bool(each.advice) for each in reviews) > 980


def test_the_command_gives_each_case_its_own_diagnosis(tmp_path):
    done = manage("verify", *sorted((DATA / "claims").iterdir()), data_dir=tmp_path)
    assert done.returncode == 1
    assert done.stdout.endswith("MISMATCH: 0 match, 8 mismatch, 0 not checked\n")
    for name in ("numbering", "nonce", "spaces", "scheme", "hash-as-seed", "start-card"):
        assert done.stdout.count(f"likely slip ({name})") == 1
    assert "possible slip (nonce)" in done.stdout
    assert "covered: outcome, hits, payout" in done.stdout


@pytest.mark.parametrize(("cards", "odds"), [(1, 26), (2, 1352)])
def test_a_short_round_is_offered_its_slip_with_the_odds_of_a_fluke(cards, odds):
    claim = case("short-hilo-nonce")
    review = check_claim(claim | {"expected": claim["expected"][:cards]})
    assert (review.slip.name, review.slip.is_unsure, review.advice) == ("nonce", True, None)
    assert str(review.slip.reason).endswith(f"up to 1 time in {odds}.")


def test_renumbering_leaves_picks_that_the_game_allows():
    mended = check_claim(case("zero-based") | {"bet": {"picks": [1, 6, 39]}}).slip.mended
    assert mended["bet"]["picks"] == [1, 6, 39]
