"""Gives bets a thread of their own when the database is SQLite.

SQLite takes one writer at a time, so more threads only queue for it. A single thread keeps its
caches warm from one bet to the next, and bets that wait their turn hold up no page.
"""

from typing import Any

from waitress.task import ThreadedTaskDispatcher

from games.table.apps import installed_games


class Lanes:
    """Stands in for a waitress server's dispatcher, which keeps everything but the bets."""

    def __init__(self, usual: ThreadedTaskDispatcher) -> None:
        self.usual = usual
        self.bets = ThreadedTaskDispatcher()
        self.bets.set_thread_count(1)
        self.prefixes = tuple(f"/{game.label}/" for game in installed_games() if game.has_stakes)

    # Waitress passes an `HTTPChannel`, which its type stubs do not describe correctly.
    def add_task(self, channel: Any) -> None:
        lane = self.bets if self.is_bet(channel.requests[0]) else self.usual
        lane.add_task(channel)

    def is_bet(self, request: Any) -> bool:
        # A request that could not be read may have neither a method nor a path.
        if request.error or request.command != "POST":
            return False
        return bool(request.path.startswith(self.prefixes))

    def shutdown(self) -> None:
        self.bets.shutdown()
        self.usual.shutdown()
