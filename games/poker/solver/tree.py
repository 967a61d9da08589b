"""Every decision in a hand of all in or fold, and every way for it to end.

Seats act once each, in `order`. The first, second and third to go all in are the shover, the caller
and the overcaller. A *path* lists their places in that order. It is one row of a strategy: how
often its last place goes all in with each class, once the others in it have and the rest folded.

Seats that were all in before any of this come first in the order, and never fold.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from games.poker.cards.deck import CLASSES, Floats, Integers
from games.poker.cards.ranges import gather, parse_range
from games.poker.equity.triples import ORDERS
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import TWO_WAY, Outcome
from games.poker.tournament.spot import Spot
from games.text import InputError

HANDS = len(CLASSES)

Path = tuple[int, ...]
# For each decision, how often each class goes all in.
Profile = dict[Decision, Floats]


def frequencies_in(text: str) -> Floats:
    return gather(parse_range(text))


def assumed_hands(spot: Spot, seat: int) -> Floats:
    """What a seat may hold after its last limp, call or raise, or anything if it has made none."""
    texts = [each.range for each in spot.opening if each.seat == seat and not each.all_in]
    return frequencies_in(texts[-1]) if texts and texts[-1] else np.ones(HANDS)


def within(assumed: Floats, going_on: Floats) -> Floats:
    """The hands of a seat that has gone all in, by a range that may miss the assumed one."""
    both: Floats = assumed * going_on
    return both if both.any() else going_on


class Shape:
    """The paths for a number of places, and the indexes that relate them.

    >>> shape = Shape(3, most_all_in=3)
    >>> shape.paths[shape.calls], shape.shovers, shape.callers
    ([(0, 1), (0, 2), (1, 2)], array([0, 0, 1]), array([1, 2, 2]))
    """

    def __init__(self, places: int, most_all_in: int) -> None:
        self.places = places
        # Each caller's rows are together, so that they batch.
        pairs = [(shover, caller) for caller in range(places) for shover in range(caller)]
        triples = list(combinations(range(places), 3)) if most_all_in == 3 else []
        self.paths: list[Path] = [*((place,) for place in range(places)), *pairs, *triples]
        self.row_of = {path: row for row, path in enumerate(self.paths)}
        # The rows of each kind.
        self.shoves = slice(0, places)
        self.calls = slice(places, places + len(pairs))
        self.overcalls = slice(self.calls.stop, len(self.paths))
        # [row]: the place that decides.
        self.actors: Integers = np.array([path[-1] for path in self.paths])
        # [pair]: its two places.
        self.shovers, self.callers = np.array(pairs).T
        # [triple]: its three places, and the pair that the first two make.
        self.firsts, self.seconds, self.thirds = np.array(triples, dtype=int).reshape(-1, 3).T
        self.pair_of: Integers = pair_index(self.firsts, self.seconds)
        # [row, earlier row]: 1 where the earlier decision was a fold on the way to this one.
        self.folded_before = np.zeros((len(self.paths), len(self.paths)))
        for row, path in enumerate(self.paths):
            self.folded_before[row, [self.row_of[each] for each in folds_before(path)]] = 1

    def by_places(self, by_pair: Floats) -> Floats:
        """From `[pair, ...]` to `[shover, caller, ...]`, with zeros where there is no such pair.

        >>> Shape(3, most_all_in=3).by_places(np.array([0.1, 0.2, 0.3]))
        array([[0. , 0.1, 0.2],
               [0. , 0. , 0.3],
               [0. , 0. , 0. ]])
        """
        matrix = np.zeros((self.places, self.places, *by_pair.shape[1:]))
        matrix[self.shovers, self.callers] = by_pair
        return matrix


@cache
def shape_of(places: int, most_all_in: int) -> Shape:
    return Shape(places, most_all_in)


def pair_index(shover: Integers, caller: Integers) -> Integers:
    return caller * (caller - 1) // 2 + shover


def folds_before(path: Path) -> list[Path]:
    """The decisions that ended in a fold on the way to this one.

    >>> folds_before((1, 3))
    [(0,), (1, 2)]
    """
    return [
        (*(earlier for earlier in path if earlier < place), place)
        for place in range(path[-1])
        if place not in path
    ]


class Tree:
    """A spot's own hand. Any all-in before its last limp, call or raise must have a range."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.held = spot, spot.held
        self.betting = betting = spot.betting_after(spot.opening)
        self.already_in = [*betting.posted_all_in, *betting.all_in]
        # The seat at each place.
        self.order = [*self.already_in, *betting.still_to_act]
        self.shape = shape = shape_of(len(self.order), spot.most_all_in)
        reachable = [row for row, path in enumerate(shape.paths) if self.is_reachable(path)]
        # The paths whose last seat owes nothing, and so stays in without going all in.
        self.stays = {shape.paths[row] for row in reachable if self.owes_nothing(shape.paths[row])}
        self.rows = {self.decision_at(shape.paths[row]): row for row in reachable}
        # The last seat of all wins without a choice.
        self.rows = {each: row for each, row in self.rows.items() if row != shape.places - 1}
        self.check_held()
        # [row, class]: the strategy where it is given or forced. [row]: whether it is to be solved.
        self.fixed = np.zeros((len(shape.paths), HANDS))
        self.is_free = np.zeros(len(shape.paths), dtype=bool)
        self.fix_rows()

    def is_reachable(self, path: Path) -> bool:
        count = len(self.already_in)
        return len(path) > count and path[:count] == tuple(range(count))

    def decision_at(self, path: Path) -> Decision:
        chose = [self.order[place] for place in path[len(self.already_in) : -1]]
        return Decision(self.order[path[-1]], (*self.betting.all_in, *chose))

    def owes_nothing(self, path: Path) -> bool:
        """Such a seat sees the cards for nothing, unless it is held to a range of going all in."""
        betting, seat = self.betting, self.order[path[-1]]
        rivals = [betting.bets[other] for other in self.order[path[-1] + 1 :]]
        for length, place in enumerate(path[:-1], start=1):
            other = self.order[place]
            is_staying = self.is_reachable(path[:length]) and self.owes_nothing(path[:length])
            rivals.append(betting.bets[other] + (0 if is_staying else betting.behind[other]))
        can_raise = any(betting.behind[other] for other in self.order[path[-1] + 1 :])
        if can_raise and (self.spot.dead_blinds or self.decision_at(path) in self.held):
            return False
        return betting.bets[seat] >= max(rivals, default=0)

    def check_held(self) -> None:
        earlier = {
            Decision(seat, tuple(self.betting.all_in[:place]))
            for place, seat in enumerate(self.betting.all_in)
        }
        for seat, after in self.held.keys() - self.rows.keys() - earlier:
            raise InputError(
                "A range is held for %(position)s after [%(after)s], and this hand has no such "
                "decision.",
                position=self.spot.positions[seat],
                after=", ".join(self.spot.positions[other] for other in after),
            )

    def fix_rows(self) -> None:
        shape = self.shape
        opening = (tuple(range(length + 1)) for length in range(len(self.already_in)))
        forced = {shape.row_of[path] for path in (*opening, *self.stays, (shape.places - 1,))}
        for decision, row in self.rows.items():
            if decision in self.held:
                self.fixed[row] = frequencies_in(self.held[decision])
            self.is_free[row] = decision not in self.held and row not in forced
        self.fixed[list(forced)] = 1

    @property
    def priors(self) -> Floats:
        """`[place, class]`: what each seat may hold, given what it has already done."""
        all_in = self.betting.all_in
        hands = {seat: assumed_hands(self.spot, seat) for seat in self.order}
        for place, seat in enumerate(all_in):
            going_on = frequencies_in(self.held[Decision(seat, tuple(all_in[:place]))])
            hands[seat] = within(hands[seat], going_on)
        return np.array(list(hands.values()))

    @property
    def outcomes(self) -> list[Outcome]:
        """For each path in turn, each order in which its players can finish."""
        finishes: dict[int, Sequence[tuple[int, ...]]] = {1: [(0,)], 2: TWO_WAY, 3: ORDERS}
        outcomes = []
        for path in self.shape.paths:
            players = tuple(self.order[place] for place in path)
            staying = tuple(seat for at, seat in enumerate(players, 1) if path[:at] in self.stays)
            outcomes += [Outcome(players, each, staying) for each in finishes[len(path)]]
        return outcomes

    def split(self, table: Floats) -> tuple[Floats, Floats, Floats]:
        """Views of a row per outcome, as `[shover]`, `[pair, result]` and `[triple, order]`."""
        places, pairs = self.shape.places, len(self.shape.callers)
        alone, two_way, three_way = np.split(table, [places, places + len(TWO_WAY) * pairs])
        return (
            alone,
            two_way.reshape(pairs, len(TWO_WAY), *table.shape[1:]),
            three_way.reshape(len(self.shape.thirds), len(ORDERS), *table.shape[1:]),
        )

    def strategy_of(self, profile: Profile) -> Floats:
        """`[row, class]`: the profile's ranges wherever this hand leaves a choice."""
        strategy = self.fixed.copy()
        for decision, row in self.rows.items():
            if self.is_free[row] and decision in profile:
                strategy[row] = profile[decision]
        return strategy

    def profile_of(self, strategy: Floats) -> Profile:
        return {decision: strategy[row] for decision, row in self.rows.items()}
