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
        games = [game.label for game in installed_games() if game.has_stakes]
        self.paths = {f"/{game}/{action}/" for game in games for action in ("bet", "move")}

    # Waitress passes an `HTTPChannel`, which its type stubs do not describe correctly.
    def add_task(self, channel: Any) -> None:
        # A request that could not be read may have no path.
        path = getattr(channel.requests[0], "path", None)
        (self.bets if path in self.paths else self.usual).add_task(channel)

    def shutdown(self) -> None:
        self.bets.shutdown()
        self.usual.shutdown()
