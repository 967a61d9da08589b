from itertools import product

import numpy as np
import pytest

from games.poker.cards.deck import (
    CLASS_INDEX,
    CLASS_SHARES,
    HOLDING_CARDS,
    HOLDING_INDEX,
    holdings_of,
)
from games.poker.cards.evaluator import evaluate
from games.poker.cards.ranges import gather, parse_range
from games.poker.equity import matchups, sampling, triple_builder, triples
from games.poker.equity.triple_compression import compress
from tests.support import known

FIGURES = known("three-hands")
STRENGTHS = np.array(triples.ORDERS)
WINNERS = STRENGTHS.max(axis=1, keepdims=True) == STRENGTHS
POT_SHARES = WINNERS / WINNERS.sum(axis=1, keepdims=True)


def order_chances(first, second, third, vectors=triples.PRICING_VECTORS):
    """The chance of each of `ORDERS`, for three ranges given as a frequency for each class."""
    one, two, three = (np.array([first, second, third]) * CLASS_SHARES) @ triples.basis(vectors)
    joint = triples.cores(vectors) @ three @ two @ one
    return joint / joint.sum()


def indexes(*holdings):
    return np.array([HOLDING_INDEX[holding] for holding in holdings])


def frequencies(*ranges):
    return [gather(parse_range(text)) for text in ranges]


def order_on(board, holdings):
    """How the holdings finish, or None if a card is needed twice."""
    cards = [*board, *HOLDING_CARDS[list(holdings)].flat]
    if len(set(cards)) < len(cards):
        return None
    strengths = evaluate(np.array([[*board, *HOLDING_CARDS[held]] for held in holdings]))
    return tuple(np.unique(strengths, return_inverse=True)[1].tolist())


def test_the_orders_are_every_way_that_three_hands_can_finish():
    places = {
        tuple(sorted(set(strengths)).index(strength) for strength in strengths)
        for strengths in product(range(3), repeat=3)
    }
    assert sorted(triples.ORDERS) == sorted(places)


@pytest.mark.parametrize("case", FIGURES["three_ranges"])
def test_three_ranges_get_their_known_shares(case):
    chances = order_chances(*frequencies(*case["ranges"]))
    assert chances @ POT_SHARES == pytest.approx(case["shares"], abs=0.003)


@pytest.mark.parametrize("case", FIGURES["three_holdings"])
def test_the_builder_finds_the_known_shares_of_three_holdings(case):
    holdings = indexes(*case["holdings"])
    boards = sampling.deal_boards(np.random.default_rng(2), decks=10_000)
    counts = triple_builder.count_finishes(boards, holdings, holdings, holdings)
    orders = np.array([table[0, 1, 2] for table in triples.in_every_order(counts)])
    # About three standard errors of a sample this size.
    assert orders @ POT_SHARES / orders.sum() == pytest.approx(case["shares"], abs=0.006)


def test_the_builder_counts_what_playing_each_board_gives():
    boards = sampling.deal_boards(np.random.default_rng(1), decks=10)
    seats = [
        indexes("AhKd", "QcQd"),
        indexes("AsKc", "QcJc", "7h2d"),
        indexes("AdKh", "AhQs", "7s2c"),
    ]
    expected = np.zeros((4, 2, 3, 3))
    for board, cell in product(boards, np.ndindex(2, 3, 3)):
        order = order_on(board, [seat[index] for seat, index in zip(seats, cell, strict=True)])
        if order in triples.FINISHES:
            expected[triples.FINISHES.index(order), *cell] += 1
    assert expected.any(axis=(1, 2, 3)).all()
    assert (triple_builder.count_finishes(boards, *seats) == expected).all()


def test_deals_are_counted_exactly():
    deals = triple_builder.deals_by_class()
    assert deals.sum() == triple_builder.DEALS
    for names in [("AA", "AA", "AKs"), ("AKo", "AKo", "KK"), ("76s", "76s", "76s")]:
        hands = product(*(indexes(*holdings_of(name)) for name in names))
        possible = sum(len(set(HOLDING_CARDS[list(three)].flat)) == 6 for three in hands)
        assert deals[tuple(CLASS_INDEX[name] for name in names)] == possible


def test_a_table_with_few_patterns_is_compressed_without_loss():
    random = np.random.default_rng(5)
    patterns = random.normal(size=(169, 3))
    cores = random.normal(size=(4, 3, 3, 3))
    rebuild = "tijk,ai,bj,ck->tabc"
    table = np.einsum(rebuild, cores, patterns, patterns, patterns, optimize=True)
    basis, found = compress(table, vectors=4)
    rebuilt = np.einsum(rebuild, found, basis, basis, basis, optimize=True)
    assert np.abs(rebuilt - table).max() < 1e-6


@pytest.mark.parametrize("vectors", [triples.SOLVING_VECTORS, triples.PRICING_VECTORS])
def test_beside_a_random_hand_two_ranges_keep_their_exact_odds(vectors):
    first, second, anything = frequencies("22+, Ax, KTs+", "77+, AJ+", "random")
    wins, ties, deals = matchups.by_class() @ second @ first
    chances = order_chances(first, second, anything, vectors)
    lead = STRENGTHS[:, 0] - STRENGTHS[:, 1]
    assert chances[lead > 0].sum() == pytest.approx(wins / deals, abs=0.003)
    assert chances[lead == 0].sum() == pytest.approx(ties / deals, abs=0.003)


def test_the_chances_of_every_deal_and_order_add_up_to_one():
    anything = CLASS_SHARES @ triples.basis(triples.SOLVING_VECTORS)
    joint = triples.cores(triples.SOLVING_VECTORS) @ anything @ anything @ anything
    assert joint.sum() == pytest.approx(1, abs=0.001)


def test_fewer_vectors_are_the_first_of_more():
    few, many = triples.SOLVING_VECTORS, triples.PRICING_VECTORS
    assert triples.basis(many).shape == (169, many)
    assert triples.basis(few)[:, 0] == pytest.approx(1)
    assert (triples.basis(few) == triples.basis(many)[:, :few]).all()
    assert (triples.cores(few) == triples.cores(many)[:, :few, :few, :few]).all()


@pytest.mark.parametrize("load", [triples.basis, triples.cores])
def test_it_refuses_more_vectors_than_are_shipped(load):
    with pytest.raises(ValueError, match="vectors, not 170"):
        load(170)
