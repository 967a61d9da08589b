"""The seeds and numbers that other operators deal from."""

import hmac
import re
import struct
from collections.abc import Iterator
from itertools import count

from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

MAX_CARDS = 1000
USUAL_CARDS = 20
MAX_SEED_LENGTH = 1000
MAX_NONCE = 10**15 - 1


def read_inputs(claim: Receipt) -> Receipt:
    inputs = fields.present(claim, "inputs")
    if not isinstance(inputs, dict):
        raise UnreadableError("“inputs” must be an object with keys and values.")
    expected = claim.get("expected")
    return {"count": len(expected) if isinstance(expected, list) else USUAL_CARDS, **inputs}


def bounded(inputs: Receipt, key: str, most: int) -> int:
    value = fields.integer(inputs, key)
    if not 0 <= value <= most:
        raise UnreadableError("“%(key)s” must be from 0 to %(most)s.", key=key, most=most)
    return value


def seed(inputs: Receipt, key: str = "server_seed") -> bytes:
    text = fields.text(inputs, key)
    if len(text) > MAX_SEED_LENGTH or re.search("[\ud800-\udfff]", text):
        raise UnreadableError("“%(key)s” must be text of at most 1,000 characters.", key=key)
    return text.encode()


def bet_message(inputs: Receipt) -> bytes:
    return b"%s:%d" % (seed(inputs, "client_seed"), bounded(inputs, "nonce", MAX_NONCE))


def blocks_of_words(key: bytes, inputs: Receipt) -> Iterator[tuple[int, ...]]:
    """The eight 32-bit words of HMAC-SHA256 of `client:nonce:0`, then of `client:nonce:1`…"""
    message = bet_message(inputs)
    digests = (hmac.digest(key, b"%s:%d" % (message, block), "sha256") for block in count())
    return (struct.unpack(">8I", digest) for digest in digests)


def stake_words(inputs: Receipt) -> Iterator[int]:
    return (word for block in blocks_of_words(seed(inputs), inputs) for word in block)
