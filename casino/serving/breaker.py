"""A circuit breaker for a locked database.

A server has few threads. If every bet waited its full time for a lock, those in the queue behind
would fail later and later, and pages with them. So once one statement has waited in vain, others
of its kind, reads or writes, fail without waiting for a moment, and the queue empties.
"""

from collections.abc import Callable
from time import monotonic
from typing import Any

from django.db import OperationalError

from casino.environment import LOCK_SECONDS

PAUSE_SECONDS = 2
paused_until = {"read": 0.0, "write": 0.0}


def fail_fast(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    """For `connection.execute_wrapper`."""
    kind = "read" if sql.startswith("SELECT") and "FOR UPDATE" not in sql else "write"
    began = monotonic()
    if began < paused_until[kind]:
        raise OperationalError(f"a {kind} has just timed out, so this one was not tried")
    try:
        return execute(sql, *arguments)
    except OperationalError:
        # A failure that came quickly, as on a full disk, holds nobody up.
        if monotonic() - began > LOCK_SECONDS / 2:
            paused_until[kind] = monotonic() + PAUSE_SECONDS
        raise
