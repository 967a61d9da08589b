"""The `chain` scheme: a walk from one hash to another, which has no game and no bet."""

from collections.abc import Callable
from hashlib import sha256

from games.fair.chain import walk
from games.text import InputError
from games.verifier.hashing_limit import MAX_STEPS, too_many_steps
from games.verifier.operators.inputs import bounded, read_inputs
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

Progress = Callable[[int], object]

INPUTS = ("link", "steps", "hashing")
STEPS_PER_REPORT = 100_000


def is_walk(claim: Receipt) -> bool:
    return str(claim["scheme"]).strip(fields.SPACES).lower() == "chain"


def steps_in(claim: Receipt) -> int:
    """How long a claim's walk is, if it has one that will be made."""
    try:
        return bounded(read_inputs(claim), "steps", MAX_STEPS)
    except InputError:
        return 0


def walk_bytes(link: str, steps: int) -> str:
    digest = bytes.fromhex(link)
    for _ in range(steps):
        digest = sha256(digest).digest()
    return digest.hex()


def walk_chain(inputs: Receipt, on_progress: Progress) -> str:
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
