"""Whether a claim's inputs fit its commitment, and give its outcome."""

from collections.abc import Callable
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from games.text import InputError, Phrase, excerpt
from games.verifier.operators.chains import Progress, is_walk, walk_chain
from games.verifier.operators.inputs import MAX_CARDS, read_inputs, seed
from games.verifier.operators.scheme import BALLS, DRAWN, Outcome, Scheme
from games.verifier.operators.schemes import read_scheme
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, Status, UnreadableError, attempt


class ClaimedDeal(NamedTuple):
    checks: list[Check]
    # Empty where the inputs cannot be read.
    outcome: Outcome
    # None for those too, and for a walk along a chain.
    scheme: Scheme | None = None

    def has(self, name: str, status: Status) -> bool:
        return any(check[:2] == (name, status) for check in self.checks)


def listed(items: Outcome) -> str:
    return ", ".join(excerpt(each, 64) for each in items)


def commitments_in(claim: Receipt) -> list[object]:
    """One may stand among the inputs, and one beside them."""
    places = (claim["inputs"], claim)
    return [each["commitment"] for each in places if each.get("commitment") is not None]


def check_commitment(value: object, inputs: Receipt, committed: Callable[[Receipt], bytes]) -> None:
    commitment = fields.hash_value({"commitment": value}, "commitment")
    if (found := sha256(committed(inputs)).hexdigest()) != commitment:
        raise InputError(
            "The server seed gives %(found)s, not the commitment %(commitment)s.",
            found=found,
            commitment=commitment,
        )


def read_expected(claim: Receipt, scheme: Scheme | None) -> Outcome:
    if scheme is None:
        return [fields.hash_value(claim, "expected")]
    if scheme.read_card:
        return fields.items(claim, "expected", scheme.read_card, MAX_CARDS)
    return sorted(fields.items(claim, "expected", fields.as_integer, BALLS))


def check_outcome(claim: Receipt, scheme: Scheme | None, outcome: Outcome) -> None:
    if claim.get("expected") is None:
        raise UnreadableError(
            "The outcome is %(outcome)s. Nothing was given to compare it with.",
            outcome=listed(outcome),
        )
    expected = read_expected(claim, scheme)
    if not expected:
        raise UnreadableError("There is nothing here to check.")
    if scheme and scheme.is_keno:
        outcome = sorted(map(int, outcome))
    if expected != outcome:
        raise InputError(
            "The inputs give %(outcome)s, not %(expected)s.",
            outcome=listed(outcome),
            expected=listed(expected),
        )


def miscounted_balls(claim: Receipt, deal: ClaimedDeal) -> Phrase | None:
    """Why the balls that were given could be no draw at all, whatever the seeds."""
    if not (deal.scheme and deal.scheme.is_keno):
        return None
    try:
        balls = read_expected(claim, deal.scheme)
    except InputError:
        # The outcome's own check has said what is wrong with the list.
        return None
    if repeated := [ball for ball, following in pairwise(balls) if ball == following]:
        return Phrase(
            "A draw has ten different balls, and your list has %(ball)s more than once.",
            ball=repeated[0],
        )
    if len(balls) == DRAWN:
        return None
    if set(balls) <= set(deal.outcome):
        return Phrase(
            "A draw has ten balls, and your list has %(count)s. Every ball in it was drawn, so "
            "add the rest.",
            count=len(balls),
        )
    return Phrase(
        "A draw has ten balls, and your list has %(count)s. Give the ten that the site drew.",
        count=len(balls),
    )


def check_deal(claim: Receipt, on_progress: Progress = lambda steps: None) -> ClaimedDeal:
    try:
        scheme = None if is_walk(claim) else read_scheme(claim)
        inputs = read_inputs(claim)
        outcome = scheme.deal(inputs) if scheme else [walk_chain(inputs, on_progress)]
    except UnreadableError as error:
        return ClaimedDeal([Check("outcome", Status.NOT_CHECKED, error.phrase)], [])
    checks = [
        attempt("commitment", check_commitment, each, inputs, scheme.committed if scheme else seed)
        for each in commitments_in(claim)
    ]
    checks.append(attempt("outcome" if scheme else "walk", check_outcome, claim, scheme, outcome))
    return ClaimedDeal(checks, outcome, scheme)
