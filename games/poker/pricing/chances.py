"""The chance of each way for the hand to end, if the hero goes all in and if they fold.

This is the first step of the example in `games.poker.pricing`. The axes are named as in the solver,
except that here `class` has a 170th entry: the hero's own hand, which may be two exact cards.
"""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from games.poker.cards.deck import (
    CLASS_INDEX,
    CLASS_OF_HOLDING,
    HOLDING_INDEX,
    Floats,
    Integers,
    class_of,
)
from games.poker.cards.ranges import parse_range, spread
from games.poker.equity import matchups
from games.poker.equity.showdown import no_deal
from games.poker.equity.triples import PRICING_VECTORS
from games.poker.solver.flow import Dealer, Flow
from games.poker.solver.held_cards import assumed_behind, with_cards_held
from games.poker.solver.three_way import BETWEEN_TWO, TO_TWO_WAY
from games.poker.solver.tree import HANDS, Profile, Tree, frequencies_in
from games.poker.tournament.outcomes import Outcome
from games.poker.tournament.spot import Spot
from games.text import InputError

# A seat that should never go all in, and has, is given credit for the best hand.
BEST_HAND = "AA"


@dataclass(frozen=True)
class Chances:
    outcomes: list[Outcome]
    # [outcome, class]: its chance if the hero goes all in with that class, and if they fold it.
    all_in: Floats
    fold: Floats
    # The seats all in with the hero, in order, and ending with the hero.
    players: tuple[int, ...]
    # [player, one of the 169 classes]: how often each of those goes all in.
    ranges: Floats


def hero_row(tree: Tree) -> int:
    spot = tree.spot
    row = tree.rows.get(spot.decision)
    path = () if row is None else tree.shape.paths[row]
    for length, place in enumerate(path[:-1], start=1):
        if path[:length] in tree.stays:
            raise InputError(
                "%(position)s could have checked, so its all-in needs a range.",
                position=spot.positions[tree.order[place]],
            )
    if row is None or path in tree.stays:
        raise InputError(
            "%(position)s owes nothing, so there is no fold to price.",
            position=spot.positions[spot.decision.seat],
        )
    return row


def first_to_come(chances: Floats) -> Floats:
    """From each seat's chance in turn to its chance of being the first.

    >>> first_to_come(np.array([0.2, 0.5, 1]))
    array([0.2, 0.4, 0.4])
    """
    folded_to = np.cumprod(1 - chances, axis=0)
    return np.concatenate([chances[:1], chances[1:] * folded_to[:-1]])


class Pricer:
    """Fills in `all_in` and `fold`. `Tree.split` gives views of each, which the steps write to:
    `uncalled` is `[shover, class]`, `called` is `[pair, result, class]`, and `overcalled` is
    `[triple, order, class]`."""

    def __init__(self, spot: Spot, profile: Profile) -> None:
        self.tree = tree = Tree(spot)
        self.shape = shape = tree.shape
        self.row = hero_row(tree)
        self.path = shape.paths[self.row]
        strategy, dealer = tree.strategy_of(profile), Dealer(tree)
        # Each seat that is already all in must hold something.
        for length in range(1, len(self.path)):
            row = shape.row_of[self.path[:length]]
            if not (strategy[row] * dealer.priors[row]).any():
                strategy[row] = frequencies_in(BEST_HAND) if dealer.priors[row, 0] else 1
        # `against_the_shover` counts the cards of any limper or raiser more exactly than the deck.
        if dealer.folded and len(self.path) == 2:
            shover, place = self.path
            dealer.folded.leave_to_the_price([shover], tree.priors[place:])
            dealer.folded.leave_to_the_price([self.row], tree.priors[place + 1 :])
        self.flow = Flow(dealer, strategy, PRICING_VECTORS)
        self.hand = spot.hand or ""
        self.classes = [*range(HANDS), CLASS_INDEX[class_of(self.hand)]]
        self.outcomes = tree.outcomes
        self.all_in, self.fold = np.zeros((2, len(self.outcomes), len(self.classes)))

    def pairs_behind(self, shover: int, after: int) -> list[int]:
        """The pairs in which a place later than `after` calls that shove."""
        pairs = ((shover, caller) for caller in range(after + 1, self.shape.places))
        return [self.shape.row_of[pair] - self.shape.places for pair in pairs]

    def overcall(self, chances: Floats, rows: Integers, joining: Floats) -> None:
        """Each seat behind, in turn, makes a share of the showdowns of two into those of three.

        `rows` are the triples, and `joining` has those shares as `[triple, order, class]`.
        """
        _, called, overcalled = self.tree.split(chances)
        for triple, pair, shares in zip(rows, self.shape.pair_of[rows], joining, strict=True):
            overcalled[triple] = shares * called[pair, BETWEEN_TWO]
            called[pair] *= np.maximum(1 - TO_TWO_WAY @ shares, 0)

    def overcall_on_average(self, chances: Floats) -> None:
        if three_way := self.flow.three_way:
            self.overcall(chances, np.arange(len(self.shape.thirds)), three_way.given_neither())

    def given_own_cards(self) -> Floats:
        """`[shove or call, class]`: how much likelier it is once the hero has folded that class."""
        flow, rows = self.flow, self.shape.calls.stop
        if not flow.folded:
            return np.zeros((rows, len(self.classes)))
        own = slice(self.row, self.row + 1)
        return flow.from_the_average_fold(flow.chances_given_class(), own)[:, self.classes]

    def shove(self) -> None:
        """The hero is first in. Each seat behind may be the caller, and then be overcalled."""
        flow, (place,) = self.flow, self.path
        uncalled, called, _ = self.tree.split(self.all_in)
        pairs = self.pairs_behind(place, place)
        # [pair, result, one of the 169 classes]: if the action reaches that caller.
        results = flow.responses.chances + (flow.board_shifts()[0] if flow.folded else 0)
        called[pairs] = (results * flow.responses.reach[:, None])[pairs][:, :, self.classes]
        uncalled[place] = 1 - called.sum(axis=(0, 1))
        if flow.three_way and place < len(flow.three_way.groups):
            rows = flow.three_way.groups[place]
            self.overcall(self.all_in, rows, flow.three_way.given_first(rows)[:, :, self.classes])

    def fold_first_in(self) -> None:
        """The hero folds instead, and the seats behind play the hand out among themselves."""
        flow, shape, (place,) = self.flow, self.shape, self.path
        uncalled, called, _ = self.tree.split(self.fold)
        shifts = self.given_own_cards()
        # [later place, class]: that it is the shover. [pair, class]: that it calls, in its turn.
        shoves = first_to_come((flow.shoves[:, None] + shifts[shape.shoves])[place + 1 :])
        calls = flow.calls[:, None] + shifts[shape.calls]
        for shover, chance in enumerate(shoves, start=place + 1):
            pairs = self.pairs_behind(shover, shover)
            called[pairs] = (
                flow.result_shares[pairs, :, None] * (chance * first_to_come(calls[pairs]))[:, None]
            )
            uncalled[shover] = chance - called[pairs].sum(axis=(0, 1))
        self.overcall_on_average(self.fold)

    def shover_weights(self) -> Floats:
        """`[holding]`: not by class, so that a range of exact cards meets the hero's own."""
        shover, flow, tree = self.path[0], self.flow, self.tree
        text = tree.held.get(tree.decision_at((shover,))) if tree.is_reachable((shover,)) else None
        frequencies = parse_range(text) if text else spread(flow.strategy[shover])
        reach = flow.responses.reach[self.row - self.shape.places] + 1e-9 if flow.folded else 1
        return frequencies * spread(flow.deck.weights[shover] * reach)

    def against_the_shover(self, pair: int) -> tuple[Floats, Floats]:
        """`[result, class]`: the chance of each result. `[the hero's class, the shover's]`: the
        chance that the shover holds each class."""
        counts, weights = matchup_counts(self.hand), self.shover_weights()
        # [class]: counts of boards, over the shover's whole range.
        wins, ties, deals = (counts @ weights).T
        if not deals[-1]:
            raise no_deal()
        deals = np.where(deals > 0, deals, np.nan)
        results = np.array([deals - wins - ties, ties, wins]) / deals
        by_holding = counts[:, matchups.DEALS] * weights / deals[:, None]
        met = by_holding @ np.eye(HANDS)[CLASS_OF_HOLDING]
        if not self.flow.folded:
            return results, met
        results += self.flow.board_shifts()[1][pair, ::-1][:, self.classes]
        if len(assumed := assumed_behind(self.tree.priors, self.path[-1])):
            return with_cards_held(results, met, self.classes, assumed)
        return results, met

    def call(self) -> None:
        """The hero faces one all-in: first the call and any overcall of it, then the fold."""
        three_way, (shover, place) = self.flow.three_way, self.path
        pair = self.row - self.shape.places
        results, met = self.against_the_shover(pair)
        self.tree.split(self.all_in)[1][pair] = results
        rows = np.flatnonzero(self.shape.pair_of == pair)
        if three_way and len(rows):
            joining = three_way.given_second(shover, rows)
            self.overcall(self.all_in, rows, joining[:, :, self.classes])
        self.fold_to_a_shove(shover, self.pairs_behind(shover, place), met)

    def fold_to_a_shove(self, shover: int, pairs: list[int], met: Floats) -> None:
        """One of the `pairs` behind may call instead. `met` is from `against_the_shover`."""
        flow = self.flow
        uncalled, called, _ = self.tree.split(self.fold)
        # [later caller, the shover's class]: that the action reaches them.
        passes = np.cumprod([np.ones(HANDS), *flow.responses.passes[pairs]], axis=0)
        called[pairs] = (flow.responses.chances[pairs] * passes[:-1, None]) @ met.T
        # The hero's folded cards make each of those calls a little more or less likely.
        shifts = self.given_own_cards()[self.shape.calls][pairs]
        calls = flow.calls[pairs, None]
        moved = first_to_come(calls + shifts) - first_to_come(calls)
        called[pairs] += flow.result_shares[pairs, :, None] * moved[:, None]
        uncalled[shover] = 1 - called.sum(axis=(0, 1))
        self.overcall_on_average(self.fold)

    def come_in_third(self) -> None:
        """The hero faces two all-ins. After a fold those two show down, unless another joins."""
        three_way, shape = self.flow.three_way, self.shape
        assert three_way is not None
        triple = self.row - shape.overcalls.start
        pair = shape.pair_of[triple]
        joint = np.maximum(three_way.awaiting[triple] @ three_way.basis.T, 1e-12)[:, self.classes]
        # [order, class]: its chance, with the hero in.
        orders = joint / joint.sum(axis=0)
        self.tree.split(self.all_in)[2][triple] = orders
        self.tree.split(self.fold)[1][pair] = TO_TWO_WAY @ orders
        later = np.flatnonzero((shape.pair_of == pair) & (shape.thirds > self.path[-1]))
        self.overcall(self.fold, later, three_way.given_neither()[later])


def matchup_counts(hand: str) -> Floats:
    """`[class, wins | ties | deals, the other's holding]`, in boards."""
    by_class = matchups.class_against_holding()
    own = (
        by_class[CLASS_INDEX[hand]]
        if hand in CLASS_INDEX
        else matchups.by_holding()[HOLDING_INDEX[hand]]
    )
    return np.concatenate([by_class, own[None]])


def chances_of(spot: Spot, profile: Profile) -> Chances:
    """When everyone else plays `profile`, which need not be this table's solution."""
    pricer = Pricer(spot, profile)
    if len(pricer.path) == 1:
        pricer.shove()
        pricer.fold_first_in()
    elif len(pricer.path) == 2:
        pricer.call()
    else:
        pricer.come_in_third()
    players = tuple(pricer.tree.order[place] for place in pricer.path)
    # Endings that cannot follow this decision are left out, to save valuing them.
    has_hero = [outcome.players[: len(players)] == players for outcome in pricer.outcomes]
    matters = has_hero | (pricer.fold[:, -1] != 0)
    outcomes = list(compress(pricer.outcomes, matters))
    rows = [pricer.shape.row_of[pricer.path[:length]] for length in range(1, len(players) + 1)]
    ranges = pricer.flow.strategy[rows]
    return Chances(outcomes, pricer.all_in[matters], pricer.fold[matters], players, ranges)
