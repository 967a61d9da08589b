"""What Hi-Lo costs, as exact fractions, from the functions that settle it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from games.fair import money
from games.hilo.rules import RANKS, RTP_SCALE, Run, calls_on, multiplier_for, step_for


@dataclass(frozen=True)
class Price:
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

    def edge_at(self, stake: int) -> Fraction:
        """The edge once the payout is cut to whole cents, and to the maximum."""
        return 1 - self.chance * Fraction(money.payout(stake, self.multiplier), stake)


def ladder(winning_ranks: int, calls: int, rtp: int) -> Price:
    return Price((winning_ranks,) * calls, rtp)


def calls_made(run: Run) -> tuple[int, ...]:
    """How many ranks would have won each of the run's calls."""
    turns = zip(run.cards, run.moves, strict=False)
    winners = (calls_on(card[0]).get(move) for card, move in turns)
    return tuple(len(ranks) for ranks in winners if ranks)


def expected_profit(stake: int, rtp: int, winning_ranks: Sequence[int]) -> Fraction:
    """What these calls cost on average, in cents, whichever way the last one fell.

    Each call swaps the cash-out in hand for a chance of the next one. Adding up those swaps needs
    no guess about when the player would have stopped, and equals their profit in the long run.
    """
    expected, in_hand, product = Fraction(0), stake, 1
    for wins, ranks in enumerate(winning_ranks, start=1):
        product *= step_for(ranks)
        prize = money.payout(stake, multiplier_for(product, wins, rtp))
        expected += Fraction(ranks * prize, len(RANKS)) - in_hand
        in_hand = prize
    return expected


def cost_of(run: Run, call: str) -> Fraction:
    """What this call loses on average, as a share of what is in hand, in the cents really paid."""
    in_hand = run.payout if run.wins else run.stake
    prize = money.payout(run.stake, run.multiplier_after(call))
    return 1 - Fraction(len(run.calls[call]) * prize, len(RANKS) * in_hand)


def sides_of(rank: str, rtp: int) -> dict[str, Price]:
    return {move: Price((len(ranks),), rtp) for move, ranks in calls_on(rank).items()}


def cheaper_side(costs: dict[str, Fraction]) -> str | None:
    """None where the two cost the same."""
    return min(costs, key=costs.__getitem__) if len(set(costs.values())) > 1 else None


# Each way of choosing ranks the two buttons, and takes the lower; between equals it tosses a coin.
WAYS: dict[str, Callable[[Price], Fraction]] = {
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
