import numpy as np
import pytest

from games.poker.cards.deck import CLASS_INDEX, HOLDING_CARDS, HOLDING_INDEX, class_of
from games.poker.cards.evaluator import evaluate
from games.poker.equity import board_rank_builder, board_ranks, sampling
from games.poker.equity.matchup_builder import every_hand


def played_out(boards, hero, villain):
    """`[win | tie, rank]`, over those of the boards that the two holdings leave possible."""
    hands = HOLDING_CARDS[[HOLDING_INDEX[hero], HOLDING_INDEX[villain]]]
    boards = boards[~np.isin(boards, hands).any(axis=1)]
    one, other = (evaluate(np.hstack([boards, np.tile(hand, (len(boards), 1))])) for hand in hands)
    counts = [(boards // 4 == rank).sum(axis=1) for rank in range(13)]
    return np.cov([one > other, one == other, *counts], bias=True)[:2, 2:]


def test_the_builder_finds_what_playing_each_board_gives():
    boards = sampling.deal_boards(np.random.default_rng(1), decks=20)
    heroes = np.array([HOLDING_INDEX["Ah5d"]])
    villains = np.array([HOLDING_INDEX["As4s"], HOLDING_INDEX["AhKh"]])
    sums = board_rank_builder.add_up_results(boards, heroes, villains)
    found = board_rank_builder.covariances_from(sums)
    assert found[:, 0, 0] == pytest.approx(played_out(boards, "Ah5d", "As4s"))
    assert not found[:, 0, 1].any()


# Suits hardly matter to these, so one pair of holdings can stand for its classes.
@pytest.mark.slow
@pytest.mark.parametrize(("hero", "villain"), [("AhKd", "QhQc"), ("As5s", "Ad4c")])
def test_the_shipped_table_agrees_with_every_board(hero, villain):
    exact = played_out(every_hand(list(range(52)), 5), hero, villain)
    shipped = board_ranks.covariances()[
        :, CLASS_INDEX[class_of(hero)], CLASS_INDEX[class_of(villain)]
    ]
    assert shipped == pytest.approx(exact, abs=0.005)


def test_what_helps_one_hand_hurts_the_other_as_much():
    wins, ties = board_ranks.covariances()
    assert wins.shape == (169, 169, 13)
    assert np.abs(wins + ties + wins.swapaxes(0, 1)).max() < 2 * board_rank_builder.STEP
