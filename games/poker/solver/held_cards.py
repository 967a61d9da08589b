"""What a limper or raiser who is still to act holds out of a showdown between two others.

Such a range is narrow, so what is left of it depends on both of the other hands. A folding range
is wide enough for one average to do.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from games.poker.cards.deck import CLASS_SHARES, RANKS, Floats
from games.poker.equity import board_ranks, matchups
from games.poker.solver.folded_cards import HIGH_RANKS, LOW_RANKS, RANK_COUNTS, surplus
from games.poker.solver.tree import HANDS, Tree

SUITS = 4
# That a random hand holds a given card, once two other hands are out.
IN_A_RANDOM_HAND = 2 / 48


def by_ranks(frequencies: Floats) -> Floats:
    """`[rank, rank]`: the range's weight for two such cards, whatever their suits."""
    held, dealt = np.zeros((2, len(RANKS), len(RANKS)))
    for ranks in ((HIGH_RANKS, LOW_RANKS), (LOW_RANKS, HIGH_RANKS)):
        np.add.at(held, ranks, frequencies * CLASS_SHARES)
        np.add.at(dealt, ranks, CLASS_SHARES)
    weights: Floats = held / dealt
    return weights


def left_beside(frequencies: Floats, classes: list[int]) -> tuple[Floats, Floats]:
    """What is left of a third seat's range, beside a hand of `classes` and another of any class.

    The first array is `[class, other class]`: how many of its holdings are still possible. The
    second is `[class, other class, rank]`: the share by which the deck is richer in that rank than
    if the third seat held a random hand.
    """
    # [class, other class, rank]: the cards that the two hands leave.
    cards = SUITS - RANK_COUNTS[classes, None] - RANK_COUNTS
    weights = by_ranks(frequencies)
    # [class, other class, rank]: the holdings of the range that use one given card of that rank.
    with_one_card = np.maximum(cards @ weights - weights.diagonal(), 0)
    hands = np.maximum((cards * with_one_card).sum(axis=2) / 2, 1e-9)
    is_held = np.minimum(with_one_card / hands[:, :, None], 1)
    return hands, (IN_A_RANDOM_HAND - is_held) / (1 - IN_A_RANDOM_HAND)


def assumed_behind(priors: Floats, place: int) -> Floats:
    """The range of each seat after this place that has limped, called or raised."""
    behind = priors[place + 1 :]
    assumed: Floats = behind[(behind < 1).any(axis=1)]
    return assumed


def with_cards_held(
    results: Floats, met: Floats, classes: list[int], ranges: Floats
) -> tuple[Floats, Floats]:
    """`results` and `met` again, once other seats are known to hold `ranges`.

    `results` is `[lose | tie | win, the hero's class]`. `met` is `[the hero's class, class]`:
    the chance that the shover holds each.
    """
    hands, richness = zip(*(left_beside(each, classes) for each in ranges), strict=True)
    likelier = met * np.prod(hands, axis=0)
    likelier /= likelier.sum(axis=1, keepdims=True)
    counts = matchups.by_class()[:, classes]
    # [win | tie, the hero's class, the shover's]: the shift from meeting other hands, and that
    # from seeing other boards.
    by_hands = (likelier - met) * counts[: matchups.DEALS] / counts[matchups.DEALS]
    by_boards = likelier * (board_ranks.covariances()[:, classes] * sum(richness)).sum(axis=3)
    wins, ties = (by_hands + by_boards).sum(axis=2)
    moved = np.maximum(results + np.array([-wins - ties, ties, wins]), 0)
    return moved / moved.sum(axis=0), likelier


def matchups_beside(ranges: Floats, own: Floats) -> Floats:
    """Like `matchups.by_class`, for a caller who holds `own` while seats behind hold `ranges`.

    The solver's deck already allows for the average hand of each, so that is taken out again.
    """
    left = [left_beside(each, [*range(HANDS)]) for each in ranges]
    # [rank]: the richness that the deck has allowed for, without and with the caller's own range.
    average = -surplus(ranges).sum(axis=0) / SUITS
    richer = 1 + average - surplus(own) / SUITS
    # [the caller's class, the shover's]: how much likelier that deal is than the deck has it.
    likelier = prod(hands for hands, _ in left) / (richer[HIGH_RANKS] * richer[LOW_RANKS])
    boards = sum(richness for _, richness in left) - average
    chances = matchups.by_class().copy()
    by_boards = (board_ranks.covariances() * boards).sum(axis=3)
    chances[: matchups.DEALS] += by_boards * chances[matchups.DEALS]
    weighted: Floats = chances * likelier
    return weighted


class HeldMatchups(NamedTuple):
    callers: list[int]
    # [wins | ties | deals, the caller's class, the shover's class]
    chances: Floats


def held_matchups(tree: Tree) -> list[HeldMatchups]:
    """For each place that may call with an assumed range, or with one still behind it.

    Neighbours who have no such range of their own face the same ones, and share a table.
    """
    if not (tree.spot.folded_cards and tree.spot.opening):
        return []
    priors = tree.priors
    tables: list[HeldMatchups] = []
    is_assumed = priors.min(axis=1) < 1
    for place in range(1, np.flatnonzero(is_assumed).max(initial=0) + 1):
        if tables and not is_assumed[place - 1 : place + 1].any():
            tables[-1].callers.append(place)
        else:
            chances = matchups_beside(assumed_behind(priors, place), priors[place])
            tables.append(HeldMatchups([place], chances))
    return tables
