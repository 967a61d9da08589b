import pytest

from games.verifier.operators.claims import check_claim
from games.verifier.verdicts import overall
from tests.verifier.operators.claims import BETS, RUN, WITH_START_CARD, played


@pytest.mark.parametrize(("claim", "status", "words"), BETS)
def test_a_bet_is_checked_or_said_not_to_be(claim, status, words):
    review = check_claim(claim)
    said = [*(check.reason for check in review.checks), *review.working, *review.omissions]
    assert overall(check.status for check in review.checks) == status
    assert words in " ".join(map(str, said))


def statuses(claim):
    return {check.name: check.status for check in check_claim(claim).checks}


def test_too_few_moves_leave_the_multiplier_and_the_payout_unchecked():
    found = statuses(played(0, "hi", "1.0725", RUN["expected"]))
    assert found == {"outcome": "match", "multiplier": "not-checked", "payout": "not-checked"}


def test_a_listed_start_card_is_a_slip_and_not_a_missing_move():
    (slip,) = check_claim(WITH_START_CARD).slips
    assert (slip.name, statuses(WITH_START_CARD)["payout"]) == ("start-card", "match")
    assert set(statuses(slip.mended).values()) == {"match"}
