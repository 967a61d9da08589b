import numpy as np
import pytest

from games.poker import showdown_odds
from games.poker.cards.deck import CARDS, HOLDING_INDEX
from games.poker.cards.evaluator import category_of, evaluate
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.poker.equity import matchup_builder, matchups
from games.text import InputError
from tests.support import known

FIGURES = known("poker")


def cards_of(holding):
    return [CARDS.index(holding[:2]), CARDS.index(holding[2:])]


def test_the_evaluator_finds_the_known_count_of_each_five_card_hand():
    strengths = evaluate(matchup_builder.every_hand(list(range(52)), 5))
    counts = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert np.bincount(category_of(strengths)).tolist() == counts
    assert len(np.unique(strengths)) == 7_462


def test_seven_cards_are_as_strong_as_their_best_five():
    hands = np.random.default_rng(7).permuted(np.tile(np.arange(52), (20_000, 1)), axis=1)[:, :7]
    fives = matchup_builder.every_hand(list(range(7)), 5)
    assert (evaluate(hands) == evaluate(hands[:, fives]).max(axis=1)).all()


@pytest.mark.parametrize(
    ("hero", "villain"), [("7h6h", "AhKd"), ("5c2d", "5d3s"), ("9s9c", "Ts9d")]
)
def test_the_shipped_table_agrees_with_brute_force(hero, villain):
    held = cards_of(hero) + cards_of(villain)
    boards = matchup_builder.every_hand([card for card in range(52) if card not in held], 5)
    one, other = (
        evaluate(np.hstack([boards, np.tile(cards_of(hand), (len(boards), 1))]))
        for hand in (hero, villain)
    )
    stored = matchups.by_holding()[HOLDING_INDEX[hero], :, HOLDING_INDEX[villain]]
    assert stored.tolist() == [(one > other).sum(), (one == other).sum(), len(boards)]


def test_the_builder_counts_a_win_only_where_both_holdings_are_possible():
    board = [CARDS.index(card) for card in ("2c", "7d", "9h", "Js", "Kc")]
    wins = matchup_builder.count_wins(np.array([board, board]))
    aces, queens, blocked = (HOLDING_INDEX[hand] for hand in ("AcAd", "QcQd", "KcKd"))
    assert [wins[aces, queens], wins[queens, aces], wins[blocked, aces]] == [2, 0, 0]


def test_the_table_has_each_distinct_matchup_once():
    first, second = matchup_builder.distinct_matchups()
    with np.load(matchups.TABLE_PATH) as table:
        assert len(first) == 47_008
        assert (table["first"] == first).all()
        assert (table["second"] == second).all()


@pytest.mark.parametrize("case", FIGURES["showdowns"])
def test_it_gives_the_known_showdown_counts(case):
    odds = showdown_odds(case["hero"], case["villain"])
    assert [round(share * case["boards"]) for share in (odds.win, odds.tie)] == [
        case["wins"],
        case["ties"],
    ]


@pytest.mark.parametrize("case", FIGURES["equities"])
def test_it_gives_the_known_equities(case):
    assert round(showdown_odds(case["hero"], case["villain"]).equity, 6) == case["equity"]


def test_it_refuses_hands_that_share_a_card():
    with pytest.raises(InputError, match="shares a card"):
        showdown_odds("AhKh", "AhAd")


def test_the_order_of_strength_is_by_equity_against_a_random_hand():
    wins, ties, deals = matchups.by_class().sum(axis=2)
    assert np.argsort(-(wins + ties / 2) / deals).tolist() == CLASSES_BY_STRENGTH
