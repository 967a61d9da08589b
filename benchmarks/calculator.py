"""The solve and the price behind the calculator's first answer, without the page around them.

The yardstick is pokerkit's ICM for ten, which `pip install pokerkit` brings.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from benchmarks.measuring import Targets
from benchmarks.peer import icm_seconds
from games.poker import Spot, price_decision
from games.poker.cards.deck import CLASSES
from games.poker.solver import solutions
from games.poker.tournament import example, icm_race
from games.poker.tournament.assumptions import Entry, assumed_range
from games.poker.tournament.betting import Action
from games.poker.tournament.icm import MAX_PLAYERS
from games.poker.tournament.spot import MAX_SEATS, Seat
from games.poker.tournament.typical import typical_stacks
from games.text import InputError

TABLE = Spot(
    blinds=(500, 1000),
    ante=100,
    seats=tuple(Seat(stack) for stack in example.STACKS),
    payouts=(50, 30, 20),
).at_a_real_table()
# Under the gun raises, the cutoff shoves, and the big blind decides.
RAISED = replace(
    TABLE, hero=9, hand="A9s", actions=(Action(0, to=2000, range="16%"), Action(6, all_in=True))
)
SHOVED = replace(RAISED, actions=RAISED.actions[1:])
# A shove with no range is then called and raised, so that range takes a solve of its own.
LONG = replace(
    RAISED,
    actions=(
        Action(0, to=2000, range="16%"),
        Action(1, all_in=True),
        Action(2, to=4000, range="10%"),
        Action(3, to=7000, range="5%"),
    ),
)
PRIZES = (TABLE.payouts, example.SPOT.payouts, (100,) * 8)
HISTORIES = ((), ("shove",), ("shove", "shove"), ("raise",), ("raise", "shove"), ("limp", "shove"))
RAISES = {"raise": (Entry.RAISE, 2000), "limp": (Entry.LIMP, 1000)}


def random_spot(random: Random) -> Spot:
    """Half have a limp or a raise, and a third have a stack of two big blinds or less."""
    stacks = [100 * random.randint(30, 300) for _ in range(MAX_SEATS)]
    if random.random() < 1 / 3:
        stacks[random.randrange(MAX_SEATS)] = 100 * random.randint(3, 20)
    bounty = random.choice((0, 20))
    seats = tuple(Seat(stack, bounty) for stack in stacks)
    table = replace(TABLE, seats=seats, payouts=random.choice(PRIZES))
    history = random.choice(HISTORIES)
    *actors, hero = sorted(random.sample(range(MAX_SEATS), len(history) + 1))

    def action(seat: int, move: str) -> Action:
        if move == "shove":
            return Action(seat, all_in=True)
        entry, to = RAISES[move]
        return Action(seat, to=to, range=assumed_range(table, seat, entry))

    actions = tuple(map(action, actors, history))
    return replace(table, actions=actions, hero=hero, hand=random.choice(CLASSES))


def at_the_largest_field(spot: Spot) -> Spot:
    """With as many players as a spot can hold, of whom all but one are paid."""
    others = typical_stacks(MAX_PLAYERS - MAX_SEATS, 15_000)
    payouts = tuple(10_000 / place for place in range(1, MAX_PLAYERS))
    return replace(spot, other_tables=tuple(map(Seat, others)), payouts=payouts)


def seconds_to_answer(spot: Spot) -> float:
    solutions.solve_table.cache_clear()
    icm_race.prizes_from.cache_clear()
    start = time.process_time()
    price_decision(Spot.from_dict(spot.to_dict())).to_dict()
    return time.process_time() - start


def random_timings(random: Random) -> Iterator[float]:
    while True:
        try:
            yield seconds_to_answer(random_spot(random))
        except InputError:  # It has no decision: the big blind is first in, for example.
            continue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100, help="spots to price")
    count = parser.parse_args().count
    yardstick, targets = icm_seconds(), Targets()

    def compare(name: str, own: float, target: float) -> None:
        targets.at_most(name, own / yardstick, target, f"{own:.2f} s against {yardstick:.2f} s")

    # The first answer of all also unpacks the equity tables.
    seconds_to_answer(RAISED)
    timings = list(islice(random_timings(Random(1)), count))
    print(f"The median of {count} spots at ten seats: {np.median(timings):.2f} s")
    compare("Ten seats, 95th percentile", float(np.percentile(timings, 95)), 1 / 3)
    compare("Ten seats, slowest", max(timings), 1)
    compare("A raise and a shove", seconds_to_answer(RAISED), 1)
    for name, spot in (("a shove", SHOVED), ("a raise and a shove", RAISED), ("two solves", LONG)):
        compare(f"1,000 players, {name}", seconds_to_answer(at_the_largest_field(spot)), 2)
    targets.finish()


if __name__ == "__main__":
    main()
