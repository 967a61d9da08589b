"""Shares a server's threads out between addresses, whatever they ask for.

Waitress serves requests in the order they came, so sixteen slow ones from one visitor would fill
every thread and the queue behind. Here a request past its address's share waits, holding no thread,
and is never refused. A free thread goes to the address that has the fewest, and within one address,
such as a classroom's, to the browser that has the fewest.
"""

import threading
from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

from casino.serving import proxies

THREADS = 8
# One more than its heavy work may take, so that a class can still bet while it waits for deals.
THREADS_FOR_ONE_ADDRESS = 3


class Asker(NamedTuple):
    address: str
    # A visitor can make up cookies, but gains by it only on others at the same address.
    cookies: str


class Turn(NamedTuple):
    """What waitress asks of a task."""

    service: Callable[[], None]
    cancel: Callable[[], None]


class FairDispatcher(ThreadedTaskDispatcher):
    """Hands a request on to waitress's own queue only when a thread is free for it."""

    def __init__(self) -> None:
        super().__init__()
        self.set_thread_count(THREADS)
        self.turns_lock = threading.Lock()
        self.waiting: dict[Asker, deque[HTTPChannel]] = {}
        self.running: list[Asker] = []

    def add_task(self, task: HTTPChannel) -> None:  # type: ignore[override]
        """Waitress calls this with a connection whose next request has been read in full."""
        headers = task.requests[0].headers
        asker = Asker(proxies.visitor_address(task.addr[0], headers), headers.get("COOKIE", ""))
        with self.turns_lock:
            self.waiting.setdefault(asker, deque()).append(task)
            self.start_next()

    def whose_turn(self) -> Asker | None:
        if len(self.running) == THREADS:
            return None
        held = Counter(asker.address for asker in self.running)
        return min(
            (asker for asker in self.waiting if held[asker.address] < THREADS_FOR_ONE_ADDRESS),
            key=lambda asker: (held[asker.address], self.running.count(asker)),
            default=None,
        )

    def start_next(self) -> None:
        if (asker := self.whose_turn()) is None:
            return
        # Taken out and put back at the end, because a tie goes to the first in the dictionary.
        queue = self.waiting.pop(asker)
        channel = queue.popleft()
        if queue:
            self.waiting[asker] = queue
        self.running.append(asker)
        turn = Turn(lambda: self.serve(asker, channel), channel.cancel)
        super().add_task(turn)  # type: ignore[arg-type]

    def serve(self, asker: Asker, channel: HTTPChannel) -> None:
        try:
            channel.service()
        finally:
            with self.turns_lock:
                self.running.remove(asker)
                self.start_next()
