"""Other operators' published schemes: {"scheme", "inputs", "expected"}."""

import hmac
import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import count, islice
from typing import TypeGuard

from games.fair.chain import walk
from games.text import InputError, excerpt
from games.verifier.hashing_limit import MAX_STEPS, too_many_steps
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, Status, UnreadableError, attempt

Progress = Callable[[int], object]
Outcome = str | list[int] | list[str]

MAX_CARDS = 1000
MAX_SEED_LENGTH = 1000
MAX_NONCE = 10**15 - 1
STEPS_PER_REPORT = 100_000
STAKE_DECK = [rank + suit for rank in [*"23456789", "10", *"JQKA"] for suit in "DHSC"]


def bounded(inputs: Receipt, key: str, most: int) -> int:
    value = fields.integer(inputs, key)
    if not 0 <= value <= most:
        raise UnreadableError("“%(key)s” must be from 0 to %(most)s.", key=key, most=most)
    return value


def seed(inputs: Receipt, key: str) -> bytes:
    text = fields.text(inputs, key)
    if len(text) > MAX_SEED_LENGTH or re.search("[\ud800-\udfff]", text):
        raise UnreadableError("“%(key)s” must be text of at most 1,000 characters.", key=key)
    return text.encode()


def bet_message(inputs: Receipt) -> bytes:
    return b"%s:%d" % (seed(inputs, "client_seed"), bounded(inputs, "nonce", MAX_NONCE))


def stake_words(inputs: Receipt) -> Iterator[int]:
    key, message = seed(inputs, "server_seed"), bet_message(inputs)
    blocks = (hmac.digest(key, b"%s:%d" % (message, block), "sha256") for block in count())
    return (int.from_bytes(block[at : at + 4]) for block in blocks for at in range(0, 32, 4))


def stake_keno(inputs: Receipt, on_progress: Progress) -> list[int]:
    pool = list(range(1, 41))
    return [pool.pop(word * len(pool) >> 32) for word in islice(stake_words(inputs), 10)]


def stake_hilo(inputs: Receipt, on_progress: Progress) -> list[str]:
    cards = bounded(inputs, "count", MAX_CARDS)
    return [STAKE_DECK[word * 52 >> 32] for word in islice(stake_words(inputs), cards)]


def bcgame_balls(key: bytes, message: bytes) -> list[int]:
    digest = hmac.digest(key, message, "sha256").hex()
    balls = [ball for i in range(10) for ball in (1 + i, 30 - i, 11 + i, 40 - i)]
    for _ in range(2):
        digest = walk(digest)
        turns = {ball: digest[place:] + digest[:place] for place, ball in enumerate(balls)}
        balls.sort(key=turns.__getitem__)
    return balls[:10]


def bcgame_keno_single(inputs: Receipt, on_progress: Progress) -> list[int]:
    return bcgame_balls(seed(inputs, "server_seed"), bet_message(inputs))


def bcgame_keno_multi(inputs: Receipt, on_progress: Progress) -> list[int]:
    return bcgame_balls(seed(inputs, "salt"), bytes.fromhex(fields.hash_value(inputs, "link")))


def walk_bytes(link: str, steps: int) -> str:
    digest = bytes.fromhex(link)
    for _ in range(steps):
        digest = sha256(digest).digest()
    return digest.hex()


def chain(inputs: Receipt, on_progress: Progress) -> str:
    if fields.integer(inputs, "steps") > MAX_STEPS:
        raise too_many_steps()
    link, steps = fields.hash_value(inputs, "link"), bounded(inputs, "steps", MAX_STEPS)
    hashing = fields.word({"hashing": "hex-text", **inputs}, "hashing")
    if hashing not in ("hex-text", "raw-bytes"):
        raise UnreadableError("“hashing” is hex-text or raw-bytes.")
    for done in range(0, steps, STEPS_PER_REPORT):
        part = min(STEPS_PER_REPORT, steps - done)
        link = walk(link, part) if hashing == "hex-text" else walk_bytes(link, part)
        on_progress(part)
    return link


SCHEMES: dict[str, Callable[[Receipt, Progress], Outcome]] = {
    scheme.__name__: scheme
    for scheme in (chain, stake_keno, stake_hilo, bcgame_keno_single, bcgame_keno_multi)
}


def is_claim(value: object) -> TypeGuard[Receipt]:
    return isinstance(value, dict) and "scheme" in value and not value.keys() & {"format", "record"}


def is_walk(value: object) -> bool:
    """A walk along a chain, whose expected hash is itself the commitment."""
    return is_claim(value) and str(value["scheme"]).strip(fields.SPACES).lower() == "chain"


def steps_in(claim: Receipt) -> int:
    """How long a claim's walk is, if it has one that will be made."""
    try:
        return bounded(read_inputs(claim), "steps", MAX_STEPS)
    except InputError:
        return 0


def read_inputs(claim: Receipt) -> Receipt:
    inputs = fields.present(claim, "inputs")
    if not isinstance(inputs, dict):
        raise UnreadableError("“inputs” must be an object with keys and values.")
    expected = claim.get("expected")
    return {"count": len(expected) if isinstance(expected, list) else 20, **inputs}


def as_card(value: object, key: str) -> str:
    card = fields.as_word(value, key).upper().replace("T", "10")
    if card not in STAKE_DECK:
        raise UnreadableError("“%(value)s” is not a card like Th or 7c.", value=excerpt(value))
    return card


def shown(outcome: Outcome) -> str:
    return outcome if isinstance(outcome, str) else ", ".join(map(str, outcome))


def check_outcome(claim: Receipt, scheme: str, outcome: Outcome) -> None:
    if claim.get("expected") is None:
        raise UnreadableError(
            "The outcome is %(outcome)s. Nothing was given to compare it with.",
            outcome=shown(outcome),
        )
    expected: Outcome
    if scheme == "chain":
        expected = fields.hash_value(claim, "expected")
    elif scheme == "stake_hilo":
        expected = fields.items(claim, "expected", as_card, MAX_CARDS)
    else:
        expected = sorted(fields.items(claim, "expected", fields.as_integer, 40))
        outcome = sorted(map(int, outcome))
    if not expected:
        raise UnreadableError("There is nothing here to check.")
    if expected != outcome:
        raise InputError(
            "The inputs give %(outcome)s, not %(expected)s.",
            outcome=shown(outcome),
            expected=shown([excerpt(each) for each in expected] if scheme != "chain" else expected),
        )


def check_commitment(given: Receipt) -> None:
    commitment = fields.hash_value(given, "commitment")
    if (found := sha256(seed(given, "server_seed")).hexdigest()) != commitment:
        raise InputError(
            "The server seed gives %(found)s, not the commitment %(commitment)s.",
            found=found,
            commitment=commitment,
        )


def check_claim(claim: Receipt, on_progress: Progress) -> list[Check]:
    try:
        scheme, inputs = fields.word(claim, "scheme"), read_inputs(claim)
        if scheme not in SCHEMES:
            raise UnreadableError(
                "“%(scheme)s” is not a scheme that this verifier knows.", scheme=excerpt(scheme)
            )
        outcome = SCHEMES[scheme](inputs, on_progress)
    except UnreadableError as error:
        return [Check("outcome", Status.NOT_CHECKED, error.phrase)]
    given = {"commitment": claim.get("commitment"), **inputs}
    checks = [attempt("outcome", check_outcome, claim, scheme, outcome)]
    return (
        checks
        if given["commitment"] is None
        else [attempt("commitment", check_commitment, given), *checks]
    )
