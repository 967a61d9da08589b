"""The hash chain that commits the house to 1,000 rounds before the first is played."""

import re
import secrets
from hashlib import sha256

LENGTH = 1000
HASH = re.compile(r"[0-9a-f]{64}")


def new_seed() -> str:
    """The last link of a new chain, from which all the others follow."""
    return secrets.token_hex(32)


def walk(link: str, steps: int = 1) -> str:
    """Hash a link's hex text `steps` times, which moves that many rounds toward the anchor."""
    for _ in range(steps):
        link = sha256(link.encode()).hexdigest()
    return link


def link_at(seed: str, number: int) -> str:
    """The link that deals round `number`. Number 0 is the anchor."""
    return walk(seed, LENGTH - number)


def normalise_hash(text: str) -> str:
    """A hash as people paste it: in either case, with `0x`, with spaces around it."""
    return text.strip().lower().removeprefix("0x")
