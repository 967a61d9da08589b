import pytest

from games.verifier.operators.claims import check_claim
from games.verifier.verdicts import overall
from tests.verifier.operators.claims import BETS


@pytest.mark.parametrize(("claim", "status", "words"), BETS)
def test_a_bet_is_checked_or_said_not_to_be(claim, status, words):
    review = check_claim(claim)
    said = [*(check.reason for check in review.checks), *review.working, *review.omissions]
    assert overall(check.status for check in review.checks) == status
    assert words in " ".join(map(str, said))
