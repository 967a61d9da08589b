"""How much hashing one request to a verifier may ask for."""

from games.verifier.verdicts import UnreadableError

MAX_STEPS = 100_000_000


def too_many_steps() -> UnreadableError:
    return UnreadableError("That would take more than the limit of 100 million hashing steps.")
