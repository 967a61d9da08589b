"""The yardstick of the poker benchmarks, which `pip install pokerkit` brings."""

import os
import sys

import pokerkit

from benchmarks.measuring import cpu_seconds
from games.poker.tournament.example import SPOT, STACKS


def icm_seconds() -> float:
    """What pokerkit takes for the ICM values of ten stacks."""
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        sys.exit("Set OPENBLAS_NUM_THREADS=1: the targets are for one thread.")
    return cpu_seconds(lambda: list(pokerkit.calculate_icm(SPOT.payouts, STACKS)))
