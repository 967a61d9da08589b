"""Whether the database could save a bet. Only a write shows that it is neither full nor locked."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from django.db import OperationalError, connection

from casino.serving.breaker import fail_fast
from games.table.models import RateCount

# A trial has this long to succeed, and no other begins until then.
TRIAL_SECONDS = 2


def write_a_row() -> None:
    """A counter that has already ended, which the rate limits will sweep away with their own."""
    with closing(connection), connection.execute_wrapper(fail_fast):
        RateCount.objects.update_or_create(key="health", defaults={"ends": int(time.time())})


class WriteTrials:
    """Callers share one trial, which runs on its own thread so that they need not wait it out."""

    def __init__(self) -> None:
        self.worker = ThreadPoolExecutor(max_workers=1)
        self.lock = threading.Lock()
        self.latest: Future[None] | None = None
        self.deadline = 0.0

    def require_success(self) -> None:
        with self.lock:
            if self.latest is None or (self.latest.done() and time.monotonic() > self.deadline):
                self.latest = self.worker.submit(write_a_row)
                self.deadline = time.monotonic() + TRIAL_SECONDS
            trial, patience = self.latest, self.deadline - time.monotonic()
        try:
            trial.result(timeout=patience)
        except TimeoutError:
            raise OperationalError("a trial write is still waiting") from None


WRITE_TRIALS = WriteTrials()
