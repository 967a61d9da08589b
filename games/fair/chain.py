"""The hash chain that commits the house to 1,000 rounds before the first is played."""

import re
import secrets
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate

LENGTH = 1000
CHECKPOINT_EVERY = 25
HASH = re.compile(r"[0-9a-f]{64}")


def new_seed() -> str:
    """The last link of a new chain, from which all the others follow."""
    return secrets.token_hex(32)


def walk(link: str, steps: int = 1) -> str:
    """Hash a link's hex text `steps` times, which moves that many rounds toward the anchor."""
    for _ in range(steps):
        link = sha256(link.encode()).hexdigest()
    return link


@lru_cache(maxsize=1024)
def checkpoints(seed: str) -> tuple[str, ...]:
    """Links at regular steps from the seed, so that a bet need not walk the whole chain."""
    return tuple(accumulate([CHECKPOINT_EVERY] * (LENGTH // CHECKPOINT_EVERY), walk, initial=seed))


def link_at(seed: str, number: int) -> str:
    """The link that deals round `number`. Number 0 is the anchor."""
    stops, steps = divmod(LENGTH - number, CHECKPOINT_EVERY)
    return walk(checkpoints(seed)[stops], steps)


def normalise_hash(text: str) -> str:
    """A hash as people paste it: in either case, with `0x`, with spaces around it."""
    return text.strip().lower().removeprefix("0x")
