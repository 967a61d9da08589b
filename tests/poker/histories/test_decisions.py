import numpy as np
import pytest

from games.poker import Spot, price_decision, read_hands
from games.poker.histories.decisions import why_left_out
from games.poker.histories.hand import Verb
from games.poker.solver.start import Source, Start, Step
from games.poker.solver.tree import Tree
from tests.poker.histories.texts import HANDS, STARS
from tests.poker.histories.written import hand_text
from tests.support import DATA, SAMPLES, needs_samples

DEEP = (6000, 6000, 6000, 6000)
PRIZES = {"payouts": [70, 30]}
ANY_HAND = np.ones(169)


def read(moves, hero, stacks=(2000, 1500, 1800, 2200)):
    (hand,) = read_hands(hand_text(stacks, hero, moves).encode()).hands
    return hand


def hands_in(paths):
    return [hand for path in sorted(paths) for hand in read_hands(path.read_bytes()).hands]


def outline(decision):
    before = [(each["seat"], each.get("to", "all in")) for each in decision.spot.get("actions", [])]
    return decision.answer, decision.spot.get("hero_to"), before


def own_moves(hand):
    return [(place, move) for place, move in enumerate(hand.preflop) if move.seat == hand.hero]


def deepest_rival(hand, place):
    out = {hand.hero, *(move.seat for move in hand.preflop[:place] if move.verb == Verb.FOLDS)}
    return max(each.stack for seat, each in enumerate(hand.seats) if seat not in out)


def priced_moves(spot):
    return {option: choice.move for option, choice in price_decision(spot).choices.items()}


def offered_moves(spot):
    """Those of the tree's first decision, which takes no solve to find."""
    betting = spot.betting
    steps = tuple(Step(move, Source.SOLVED, "", ANY_HAND, ANY_HAND) for move in betting.moves)
    played = spot.hero_to and betting.move_to(spot.hero, spot.hero_to)
    nodes = Tree(Start(spot.table, steps, played)).nodes
    return {nodes[child].move.option: nodes[child].move for child in nodes[0].children}


def check_priced_as_played(hand, decision, moves_at=priced_moves):
    """The move is set against the history's own line, not against the decision's spot."""
    place, played = own_moves(hand)[decision.turn]
    spot = Spot.from_dict(decision.spot | PRIZES)
    move = moves_at(spot)[decision.answer]
    verbs = {Verb.FOLDS: "fold", Verb.CHECKS: "call", Verb.CALLS: "call", Verb.RAISES: "raise"}
    if move.option == "all in":
        forced = hand.ante + hand.big_blind_ante
        assert played.is_all_in or played.total + forced >= deepest_rival(hand, place), hand.number
    else:
        assert (move.option, played.is_all_in) == (verbs[played.verb], False), hand.number
        assert move.option == "fold" or move.to == played.total, hand.number
    bets = [each for each in hand.preflop[:place] if each.verb in (Verb.CALLS, Verb.RAISES)]
    for action, bet in zip(spot.actions, bets, strict=True):
        assert (action.seat, action.to or bet.total) == (bet.seat, bet.total), hand.number


def test_each_hand_has_its_decisions_or_a_reason():
    found = [
        [each.answer for each in hand.decisions] or why_left_out(hand) for hand in HANDS.values()
    ]
    assert found == [["fold"], ["all in"], "too-deep", ["fold"], ["fold"], ["all in"]]
    without_cards = STARS.replace("Dealt to Hero [Ah 8s]", "")
    assert why_left_out(read_hands(without_cards.encode()).hands[0]) == "no-hero"
    assert why_left_out(read("f f f", 3)) == "no-decision"
    assert why_left_out(read("100 f f f", 3)) == "could-check"


@pytest.mark.parametrize(
    ("moves", "hero", "expected"),
    [
        ("f f f", 0, [("fold", None, [])]),
        ("f 1500 f f", 1, [("all in", None, [])]),
        ("f 1400 f f", 1, [("raise", 1400, [])]),
        ("100 f f k", 0, [("call", 100, [])]),
        ("100 f f k", 3, [("call", 100, [(0, 100)])]),
        ("f 270 f 270", 3, [("call", 270, [(1, 270)])]),
        ("f 200 f 550 f", 3, [("raise", 550, [(1, 200)])]),
        # Nobody can put in more than the first call, and the big blind can after the second.
        ("f 1500 f 1500", 3, [("all in", None, [(1, "all in")])]),
        ("f 1500 1500 f", 2, [("call", 1500, [(1, "all in")])]),
        ("2000 1500 1800 f", 3, [("fold", None, [(seat, "all in") for seat in range(3)])]),
        ("f 230 1800 f f", 1, [("raise", 230, []), ("fold", None, [(1, 230), (2, "all in")])]),
        ("f f 100 1800 1800", 2, [("call", 100, []), ("all in", None, [(2, 100), (3, "all in")])]),
    ],
)
def test_each_turn_is_a_decision_that_is_priced_as_it_was_played(moves, hero, expected):
    hand = read(moves, hero)
    assert list(map(outline, hand.decisions)) == expected
    for decision in hand.decisions:
        assert not any("range" in action for action in decision.spot.get("actions", []))
        check_priced_as_played(hand, decision)


def test_depth_counts_only_those_who_have_not_folded():
    assert read("f f f", 2, (9000, 9000, 9000, 2500)).decisions
    assert not read("f f f", 2, (9000, 9000, 9000, 2501)).decisions
    assert not read("200 f f f", 1, DEEP).decisions
    assert read("6000 f f f", 1, DEEP).decisions
    (second,) = read("200 f f 1500 f", 0, (9000, 9000, 9000, 1500)).decisions
    assert (second.turn, second.answer) == (1, "fold")


def test_no_decision_in_our_own_hands_is_priced_as_another():
    hands = hands_in(path for each in ("hands", "rooms") for path in (DATA / each).glob("*.txt"))
    assert sum(len(hand.decisions) for hand in hands) >= 10
    for hand in hands:
        for decision in hand.decisions:
            check_priced_as_played(hand, decision, offered_moves)


@pytest.mark.slow
@needs_samples
def test_nine_in_ten_short_turns_of_whole_tournaments_are_priced_and_none_as_another():
    hands = hands_in((SAMPLES / "tournaments").glob("*.txt"))
    short = {
        (hand.number, turn)
        for hand in hands
        for turn, (place, _) in enumerate(own_moves(hand))
        if min(hand.seats[hand.hero].stack, deepest_rival(hand, place)) <= 25 * hand.big_blind
    }
    found = [(hand, decision) for hand in hands for decision in hand.decisions]
    assert len(short) > 250
    assert len(short & {(hand.number, each.turn) for hand, each in found}) >= 0.9 * len(short)
    for hand, decision in found:
        check_priced_as_played(hand, decision, offered_moves)
    for hand, decision in [each for each in found if "hero_to" in each[1].spot][::8]:
        check_priced_as_played(hand, decision)
