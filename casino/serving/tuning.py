"""Fits the process to a server whose threads mix quick bets with long solves."""

import ctypes
import gc
import platform
import sys

# From glibc's malloc.h.
M_ARENA_MAX = -8


def share_memory_between_threads() -> None:
    """By default glibc gives each thread a pool of its own, and every pool grows to fit the largest
    solve, which doubles the server's memory. This must run before the threads start."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def keep_pauses_short() -> None:
    """Threads share one interpreter, so what holds it for one request stops all the others."""
    # What is loaded by now lives for good, so the collector need not look through it again.
    gc.freeze()
    # By default, each long page would set off a collection that goes through every solved table.
    gc.set_threshold(50_000)
    # A bet lets go of the interpreter at each of dozens of reads and writes. Beside a busy thread
    # it waits this long to get it back every time, and the default is ten times as long.
    sys.setswitchinterval(0.0005)
