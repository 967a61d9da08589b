"""What Hi-Lo costs, as exact fractions, from the functions that settle it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from games.fair import money
from games.hilo.rules import RANKS, RTP_SCALE, Run, RunEnding, calls_on, multiplier_for, step_for


@dataclass(frozen=True)
class RunPrice:
    """The price of winning some calls in a row and then cashing out."""

    winning_ranks: tuple[int, ...]
    rtp: int

    @property
    def chance(self) -> Fraction:
        return Fraction(prod(self.winning_ranks), len(RANKS) ** len(self.winning_ranks))

    @property
    def fair(self) -> Fraction:
        return 1 / self.chance

    @property
    def product(self) -> int:
        return prod(map(step_for, self.winning_ranks))

    @property
    def multiplier(self) -> int:
        return multiplier_for(self.product, len(self.winning_ranks), self.rtp)

    @property
    def lost_to_first_floor(self) -> Fraction:
        return 1 - self.chance * Fraction(self.product, 100 ** len(self.winning_ranks))

    @property
    def edge(self) -> Fraction:
        return 1 - self.chance * Fraction(self.multiplier, 100)

    @property
    def house_cut(self) -> Fraction:
        return 1 - Fraction(self.rtp, RTP_SCALE)

    @property
    def floors(self) -> Fraction:
        return self.edge - self.house_cut

    def payout(self, stake: int) -> int:
        return money.payout(stake, self.multiplier)

    def edge_at(self, stake: int) -> Fraction:
        """The edge once the payout is cut to whole cents, and to the maximum."""
        return 1 - self.chance * Fraction(self.payout(stake), stake)


def ladder(winning_ranks: int, calls: int, rtp: int) -> RunPrice:
    return RunPrice((winning_ranks,) * calls, rtp)


def calls_made(run: Run) -> tuple[int, ...]:
    """How many ranks would have won each of the run's calls."""
    turns = zip(run.cards, run.moves, strict=False)
    winners = (calls_on(card[0]).get(move) for card, move in turns)
    return tuple(len(ranks) for ranks in winners if ranks)


def plan_for(run: Run, last_plan: Sequence[int]) -> tuple[int, ...]:
    """The calls that the player is taken to have meant, each as its number of winning ranks.

    A run that was cashed out shows its whole plan. One that was lost shows only the start, so the
    last run's plan stands in for it if that one pays more. Otherwise someone who always goes for
    ten calls would be compared with players who stop after one or two.

    >>> lost_at_once = Run(100, 9900, ("7c", "2d"), ("higher",), ending=RunEnding.LOST)
    >>> plan_for(lost_at_once, last_plan=[12]), plan_for(lost_at_once, last_plan=[7, 7, 7])
    ((7,), (7, 7, 7))
    """
    plans = [calls_made(run), *([tuple(last_plan)] if run.ending is RunEnding.LOST else [])]
    plan = max(plans, key=lambda calls: RunPrice(calls, run.rtp).multiplier if calls else 0)
    # At this stake the maximum payout may end a borrowed plan early.
    for length in range(1, len(plan)):
        if RunPrice(plan[:length], run.rtp).payout(run.stake) == money.MAX_PAYOUT:
            return plan[:length]
    return plan


def expected_profit(stake: int, rtp: int, plan: Sequence[int]) -> Fraction:
    """What making these calls and then cashing out makes on average, in cents."""
    return -stake * RunPrice(tuple(plan), rtp).edge_at(stake) if plan else Fraction(0)


def cost_of(run: Run, call: str) -> Fraction:
    """What this call loses on average, as a share of what is in hand, in the cents really paid."""
    in_hand = run.payout if run.wins else run.stake
    prize = money.payout(run.stake, run.multiplier_after(call))
    return 1 - Fraction(len(run.calls[call]) * prize, len(RANKS) * in_hand)


def sides_of(rank: str, rtp: int) -> dict[str, RunPrice]:
    return {move: RunPrice((len(ranks),), rtp) for move, ranks in calls_on(rank).items()}


def cheaper_side(costs: dict[str, Fraction]) -> str | None:
    """None where the two cost the same."""
    return min(costs, key=costs.__getitem__) if len(set(costs.values())) > 1 else None


# Each way of choosing ranks the two buttons, and takes the lower; between equals it tosses a coin.
WAYS: dict[str, Callable[[RunPrice], Fraction]] = {
    "cheaper": lambda price: price.edge,
    "less_likely": lambda price: price.chance,
    "random": lambda price: Fraction(0),
    "more_likely": lambda price: -price.chance,
}


def choices(way: str, rank: str, rtp: int) -> tuple[str, str]:
    """The call that a way of playing makes on a rank, for each face of the coin."""
    scores = {move: WAYS[way](price) for move, price in sides_of(rank, rtp).items()}
    best = [move for move, score in scores.items() if score == min(scores.values())]
    return best[0], best[-1]


def first_call_edge(way: str, rtp: int) -> Fraction:
    edges = [sides_of(rank, rtp)[move].edge for rank in RANKS for move in choices(way, rank, rtp)]
    return sum(edges, Fraction(0)) / len(edges)


@lru_cache(maxsize=64)
def expected_payout(way: str, calls: int, stake: int, rtp: int) -> Fraction:
    """In cents, for playing one way until `calls` are won or the maximum is reached."""
    winners = {rank: [calls_on(rank)[move] for move in choices(way, rank, rtp)] for rank in RANKS}
    # How many equally likely deals and tosses lead to each product with each rank on show.
    paths = Counter({(1, rank): 1 for rank in RANKS})
    expected = Fraction(0)
    for wins in range(1, calls + 1):
        following: Counter[tuple[int, str]] = Counter()
        for (product, rank), count in paths.items():
            for ranks in winners[rank]:
                raised = product * step_for(len(ranks))
                prize = money.payout(stake, multiplier_for(raised, wins, rtp))
                if wins == calls or prize == money.MAX_PAYOUT:
                    expected += Fraction(count * len(ranks) * prize, 13 * 26**wins)
                else:
                    following.update(
                        dict.fromkeys(((raised, next_rank) for next_rank in ranks), count)
                    )
        paths = following
    return expected
