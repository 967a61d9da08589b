"""Lets one request cut into another, after a chosen SQL statement."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from itertools import count

from django.db import connection
from django.test import Client

from tests.hosting.conftest import eventually


def another_tab(guest):
    tab = Client()
    tab.cookies = deepcopy(guest.client.cookies)
    return tab


def is_anyone_waiting():
    """SQLite lets in one writer at a time, so there the rival is sure to wait."""
    if connection.vendor == "sqlite":
        return connection.has_turn
    waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    return connection.connection.execute(waiting).fetchone()


def race(work, rival, statement):
    """Both replies, or None if the work has fewer statements than that."""
    statements, rivals = count(), []

    def run_rival():
        try:
            return rival()
        finally:
            connection.close()

    def interrupt(execute, *query):
        result = execute(*query)
        if next(statements) == statement:
            rivals.append(pool.submit(run_rival))
            eventually(lambda: rivals[0].done() or is_anyone_waiting())
        return result

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(interrupt):
        reply = work()
    return (reply, rivals[0].result()) if rivals else None
