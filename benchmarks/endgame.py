"""How soon an endgame's next hand is ready, beside pokerkit (`pip install pokerkit`)."""

import time
from collections.abc import Iterator
from random import Random

import numpy as np

from benchmarks.measuring import Targets
from benchmarks.peer import icm_seconds
from games.endgame.engine import plans, rules
from games.endgame.engine.formats import STRUCTURES, new_contest
from games.endgame.engine.hands import PlannedHand
from games.fair.draws import Draws

GAMES_OF_EACH_FORMAT = 4


def planning_times(name: str, seed: int) -> Iterator[float]:
    """One game, with the equilibrium in the hero's seat too, until the hero is out or has won."""
    contest = new_contest(name, Random(seed))
    while not contest.hero.place:
        start = time.process_time()
        plan = plans.write_plan(contest.seating(name) | {"hero": -1}, plans.solve(contest.spot))
        yield time.process_time() - start
        draws = Draws("0" * 64, f"{name} {seed}", contest.hand_number)
        hand = PlannedHand(contest.spot, -1, plan, rules.deal_cards(draws, len(contest.seated)))
        contest = contest.after(hand.stacks, hand.knockouts)


def main() -> None:
    peer = icm_seconds()
    games = [(name, seed) for name in STRUCTURES for seed in range(GAMES_OF_EACH_FORMAT)]
    times = [each for game in games for each in planning_times(*game)]
    median, slow = np.percentile(times, [50, 95])
    detail = f"{slow:.2f} s against {peer:.1f} s; median {median:.2f} s, of {len(times)} hands"
    targets = Targets()
    targets.at_least("Planning a hand, 95th percentile, times faster", peer / slow, 6, detail)
    targets.finish()


if __name__ == "__main__":
    main()
