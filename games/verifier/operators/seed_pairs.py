"""Every outcome of one seed pair over a range of nonces, to lay beside a betting history."""

from collections.abc import Iterator

from games.verifier.operators.inputs import MAX_NONCE, USUAL_CARDS, bounded
from games.verifier.operators.scheme import Outcome, Scheme
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

MAX_NONCES = 10_000
MAX_LISTED_CARDS = 100


def read_nonces(inputs: Receipt) -> range:
    first, last = (bounded(inputs, key, MAX_NONCE) for key in ("first", "last"))
    if not first <= last < first + MAX_NONCES:
        raise UnreadableError("A list runs upward, over at most 10,000 nonces.")
    return range(first, last + 1)


def outcomes(scheme: Scheme, inputs: Receipt) -> Iterator[tuple[int, Outcome]]:
    inputs = {"count": USUAL_CARDS, **inputs}
    if not 1 <= bounded(inputs, "count", MAX_NONCE) <= MAX_LISTED_CARDS:
        raise UnreadableError("A list has 1 to 100 cards for each nonce.")
    return ((nonce, scheme.deal(inputs | {"nonce": nonce})) for nonce in read_nonces(inputs))
