"""The vectorised dealers beside plain Python loops over the rules, and `simulate`'s memory."""

import resource
import subprocess
import sys
from random import Random

import numpy as np

from benchmarks.measuring import Targets, seconds
from games.hilo import pricing
from games.hilo import rules as hilo
from games.hilo.odds.simulation import RunDealer
from games.keno import rules as keno
from games.keno.odds.simulation import TicketDealer

BATCH = 250_000
LIKELIER = {rank: pricing.choices("more_likely", rank, 9900)[0] for rank in hilo.RANKS}


class QuickDraws:
    """An ordinary random generator, so that the loops are not charged for hashing."""

    random = Random(1)

    def draw(self, cursor: int, options: int) -> int:
        return self.random.randrange(options)


def one_run() -> int:
    run = hilo.Run(100, 9900, (QuickDraws.random.choice(hilo.RANKS),))
    while not run.ending and run.wins < 10:
        run = run.play(LIKELIER[run.cards[-1]], QuickDraws.random.choice(hilo.RANKS))
    return run.payout


def one_ticket() -> int:
    return keno.Ticket(100, "classic", range(1, 11), keno.draw_balls(QuickDraws())).payout


def main() -> None:
    targets, generator = Targets(), np.random.default_rng(1)
    subprocess.run([sys.executable, "manage.py", "simulate"], check=True)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    targets.at_most("Memory of simulate, MB", megabytes, 500)
    for name, dealer, loop in (
        ("Hi-Lo", RunDealer("more_likely", 10, 100, 9900), one_run),
        ("Keno", TicketDealer("classic", 10, 100), one_ticket),
    ):
        fast = seconds(lambda dealer=dealer: dealer(generator, BATCH), 9) / BATCH
        slow = seconds(loop, 5, 20_000)
        detail = f"{fast * 1e9:.0f} ns a round against {slow * 1e9:,.0f} ns"
        targets.at_least(f"{name}, times faster", slow / fast, 20, detail)
    targets.finish()


if __name__ == "__main__":
    main()
