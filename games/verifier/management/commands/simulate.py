import sys
from argparse import ArgumentParser
from fractions import Fraction
from math import sqrt
from typing import Any

import numpy as np
from django.conf import settings
from django.core.management import BaseCommand
from tqdm import tqdm

from games.hilo import pricing as hilo_odds
from games.hilo.odds.simulation import RunDealer
from games.keno import pricing as keno_odds
from games.keno.odds.simulation import TicketDealer
from games.table.commands import refusal
from games.table.odds.what_if import Dealer

STAKE = 1_00
BATCH = 250_000
FEWEST, MOST = 10_000, 10**10
TOLERATED_ERRORS = 4


def average_payout(deal: Dealer, rounds: int, seed: int) -> tuple[Fraction, float]:
    """The mean in cents, and its standard error."""
    generator, total, squares = np.random.default_rng(seed), 0, 0
    with tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar:
        for start in range(0, rounds, BATCH):
            payouts = deal(generator, min(BATCH, rounds - start))
            total, squares = total + int(payouts.sum()), squares + int(payouts @ payouts)
            bar.update(len(payouts))
    mean = Fraction(total, rounds)
    return mean, sqrt((Fraction(squares, rounds) - mean**2) / (rounds - 1))


class Command(BaseCommand):
    help = "Cross-check the exact returns by dealing cards and balls. Exits 1 if they disagree."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--runs", type=int, default=30_000_000, help="Hi-Lo runs to deal")
        parser.add_argument("--tickets", type=int, default=2_000_000, help="keno tickets to deal")
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, runs: int, tickets: int, seed: int, **options: Any) -> None:
        if not (FEWEST <= runs <= MOST and FEWEST <= tickets <= MOST) or seed < 0:
            raise refusal(
                "--runs and --tickets are from 10,000 to 10 billion; --seed is 0 or more."
            )
        run = ("more_likely", 10, STAKE, settings.HILO_RTP)
        ticket = STAKE + keno_odds.paytable("classic", 10).expected_profit(STAKE)
        checks: list[tuple[str, Dealer, int, Fraction]] = [
            (
                "Hi-Lo, ten calls on the likelier side",
                RunDealer(*run),
                runs,
                hilo_odds.expected_payout(*run),
            ),
            ("Keno, classic with ten picks", TicketDealer("classic", 10, STAKE), tickets, ticket),
        ]
        agreements = [self.compare(*check, seed) for check in checks]
        if not all(agreements):
            sys.exit(1)

    def compare(self, name: str, deal: Dealer, rounds: int, exact: Fraction, seed: int) -> bool:
        mean, error = average_payout(deal, rounds, seed)
        gap = abs(float(mean - exact)) / error
        self.stdout.write(
            f"{name}: {rounds:,} rounds returned {float(mean / STAKE):.4%}, the exact figure is "
            f"{float(exact / STAKE):.4%}, {gap:.2f} standard errors apart"
        )
        return gap <= TOLERATED_ERRORS
