from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from games.text import InputError, Phrase


class Status(StrEnum):
    MATCH = "match"
    # A verdict, and never one check's: nothing is wrong, but nothing ties it to a commitment.
    CONSISTENT = "consistent"
    MISMATCH = "mismatch"
    NOT_CHECKED = "not-checked"


class UnreadableError(InputError):
    """A value that cannot be read. Any other InputError is a readable value that is wrong."""


class Check(NamedTuple):
    name: str
    status: Status
    reason: Phrase | None = None


def attempt(name: str, test: Callable[..., object], *arguments: object) -> Check:
    try:
        test(*arguments)
    except UnreadableError as error:
        return Check(name, Status.NOT_CHECKED, error.phrase)
    except InputError as error:
        return Check(name, Status.MISMATCH, error.phrase)
    return Check(name, Status.MATCH)


def overall(statuses: Iterable[Status]) -> Status:
    """One mismatch outweighs everything, and checking nothing is never a match."""
    seen = set(statuses)
    if Status.MISMATCH in seen:
        return Status.MISMATCH
    return Status.MATCH if seen == {Status.MATCH} else Status.NOT_CHECKED


def verdict_of(checks: Collection[Check]) -> Status:
    """A forger can pass every check but those that tie a round to a commitment."""
    status = overall(check.status for check in checks)
    is_tied = any(check.name in ("typed", "commitment", "walk") for check in checks)
    return Status.CONSISTENT if status is Status.MATCH and not is_tied else status
