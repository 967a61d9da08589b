from random import Random

import pytest

from games.verifier.operators.claims import check_claim
from games.verifier.verdicts import overall
from tests.processes import manage
from tests.support import DATA, known
from tests.verifier.operators.claims import (
    HASH,
    MISCOUNTS,
    RIGHT,
    SLIPS,
    TWO_SLIPS,
    case,
    wrong_claim,
)


def statuses(claim):
    return [check.status for check in check_claim(claim).checks]


@pytest.mark.parametrize(("claim", "name"), SLIPS)
def test_a_slip_is_named_and_the_verdict_stays(claim, name):
    slip = next(iter(check_claim(claim).slips), None)
    assert (slip and slip.name, overall(statuses(claim))) == (name, "mismatch")
    if slip and slip.mended:
        assert overall(statuses(slip.mended)) == ("match" if "expected" in claim else "not-checked")


def test_renumbering_moves_the_picks_and_does_not_excuse_the_payout():
    bet = {"picks": [0, 5], "stake": "1", "multiplier": "2", "payout": "0"}
    mended = check_claim(case("zero-based") | {"bet": bet}).slips[0].mended
    assert (mended["bet"]["picks"], overall(statuses(mended))) == ([1, 6], "mismatch")


@pytest.mark.parametrize(("claim", "words"), MISCOUNTS)
def test_a_list_that_is_not_ten_balls_is_a_mismatch_that_says_so(claim, words):
    review = check_claim(claim)
    assert (overall(statuses(claim)), review.slips) == ("mismatch", [])
    assert words in str(review.advice)


def test_random_wrong_outcomes_are_never_excused():
    random = Random(15)
    reviews = [check_claim(wrong_claim(random)) for _ in range(1000)]
    assert [slip for each in reviews for slip in each.slips if not slip.is_unsure] == []
    assert sum(bool(each.advice) for each in reviews) > 980


def test_the_command_gives_each_case_its_own_diagnosis(tmp_path):
    done = manage("verify", *sorted((DATA / "claims").iterdir()), data_dir=tmp_path)
    assert done.returncode == 1
    assert done.stdout.endswith("MISMATCH: 0 match, 0 consistent, 8 mismatch, 0 not checked\n")
    for name in ("numbering", "nonce", "spaces", "hash-as-seed", "start-card"):
        assert done.stdout.count(f"likely slip ({name})") == 1
    # Duel and Housebets both fit one of them.
    assert done.stdout.count("likely slip (scheme)") == 2
    assert "possible slip (nonce)" in done.stdout
    assert "covered: outcome, hits, payout" in done.stdout


@pytest.mark.parametrize(("cards", "odds"), [(1, 26), (2, 1352)])
def test_a_short_round_is_offered_its_slip_with_the_odds_of_a_fluke(cards, odds):
    claim = case("short-hilo-nonce")
    review = check_claim(claim | {"expected": claim["expected"][:cards]})
    assert (review.slips[0].name, review.slips[0].is_unsure, review.advice) == ("nonce", True, None)
    assert str(review.slips[0].reason).endswith(f"up to 1 time in {odds}.")


def test_renumbering_leaves_picks_that_the_game_allows():
    mended = check_claim(case("zero-based") | {"bet": {"picks": [1, 6, 39]}}).slips[0].mended
    assert mended["bet"]["picks"] == [1, 6, 39]


def test_swapped_seeds_are_proved_by_the_hash_and_a_wrong_nonce_is_named_too():
    swapped, nonce = check_claim(TWO_SLIPS).slips
    assert (swapped.name, nonce.name, nonce.mended) == (
        "swapped",
        "nonce",
        RIGHT | {"commitment": HASH},
    )


@pytest.mark.parametrize("first", ["♥7", "7♥", "7 ♥\ufe0f", "7h"])
def test_a_suit_may_be_a_symbol_on_either_side(first):
    claim = known("stake-hilo-suit-first")
    assert statuses(claim | {"expected": [first, *claim["expected"][1:]]}) == ["match"]
