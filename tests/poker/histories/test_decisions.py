from math import isfinite

import pytest

from games.poker import Spot, price_decision, read_hands
from games.poker.histories.decisions import find_decision
from games.poker.histories.hand import Verb
from tests.poker.histories.test_histories import HANDS, STARS
from tests.poker.histories.written import hand_text
from tests.support import SAMPLES, needs_samples

DEEP = (6000, 6000, 6000, 6000)


def read(moves, hero, stacks=(2000, 1500, 1800, 2200)):
    (hand,) = read_hands(hand_text(stacks, hero, moves).encode()).hands
    return hand


def outline(decision):
    actions = decision.spot.get("actions", [])
    return decision.answer, [(each["seat"], each.get("to", "all in")) for each in actions]


def test_each_decision_is_found_or_has_its_reason():
    answers = [getattr(found, "answer", found) for found in map(find_decision, HANDS.values())]
    assert answers == ["fold", "all in", "too-deep", "fold", "fold", "all in"]
    without_cards = STARS.replace("Dealt to Hero [Ah 8s]", "")
    assert find_decision(read_hands(without_cards.encode()).hands[0]) == "no-hero"


@pytest.mark.parametrize(
    ("moves", "hero", "expected"),
    [
        ("f 1500 f f", 1, ("all in", [])),
        ("f 1400 f f", 1, ("all in", [])),
        ("f f f", 0, ("fold", [])),
        ("f 1500 f 1500", 3, ("all in", [(1, "all in")])),
        ("f 1500 1500 f", 3, ("fold", [(1, "all in"), (2, "all in")])),
        ("100 100 1800 f f f", 2, ("all in", [(0, 100), (1, 100)])),
        ("200 200 f f", 3, ("fold", [(0, 200), (1, 200)])),
        ("200 1500 f f 1500", 0, ("all in", [(0, 200), (1, "all in")])),
        ("200 1500 f f f", 0, ("fold", [(0, 200), (1, "all in")])),
        ("f 100 f 2200 f", 1, ("fold", [(1, 100), (3, "all in")])),
        ("f f 1700 2200 1800", 2, ("all in", [])),
        ("f f 100 1800 1800", 2, ("all in", [(2, 100), (3, "all in")])),
    ],
)
def test_folds_and_all_ins_become_spots_that_can_be_priced(moves, hero, expected):
    (decision,) = read(moves, hero).decisions
    assert outline(decision) == expected
    spot = Spot.from_dict(decision.spot | {"payouts": [70, 30]})
    assert (spot.most_all_in, spot.folded_cards, spot.hero) == (3, True, hero)
    assert isfinite(price_decision(spot).gain)


@pytest.mark.parametrize(
    ("moves", "hero", "reason"),
    [
        ("100 f f k", 0, "small-bet"),
        ("200 f f f", 0, "small-bet"),
        ("200 200 f f", 1, "small-bet"),
        ("100 f f 2200 f", 3, "could-check"),
        ("f f f", 3, "no-decision"),
        ("2000 1500 1800 f", 3, "multiway"),
    ],
)
def test_other_hands_are_left_out_with_their_reason(moves, hero, reason):
    hand = read(moves, hero)
    assert (hand.decisions, find_decision(hand)) == ([], reason)


def test_depth_counts_only_those_who_have_not_folded():
    assert read("f f f", 2, (9000, 9000, 9000, 2500)).decisions
    assert not read("f f f", 2, (9000, 9000, 9000, 2501)).decisions
    assert not read("200 f f f", 1, DEEP).decisions
    assert read("6000 f f f", 1, DEEP).decisions


def test_a_call_of_an_all_in_and_a_later_fold_are_both_decisions():
    hand = read("500 500 1800 f f", 1, (500, 1500, 1800, 2200))
    assert list(map(outline, hand.decisions)) == [
        ("all in", [(0, "all in")]),
        ("fold", [(0, "all in"), (1, 500), (2, "all in")]),
    ]


def behind_a_short_shove(moves, shover, hero, caller=5000):
    return read(moves, 5, (shover, caller, 4000, 3000, 3000, hero))


@pytest.mark.parametrize(
    ("moves", "stacks", "expected"),
    [
        ("300 300 f f f 1500 f", (300, 1500), ("all in", [(0, "all in"), (1, 300)])),
        ("200 200 f f f f", (200, 2000), ("fold", [(0, "all in"), (1, 200)])),
        # The first raise is as good as all in, so its caller is taken to match all of it.
        ("450 450 f f f f", (500, 2000), ("fold", [(0, "all in"), (1, 500)])),
        ("700 700 f f f f", (700, 2000), ("fold", [(0, "all in"), (1, "all in")])),
        ("700 700 f f f 700", (700, 2000), ("all in", [(0, "all in"), (1, "all in")])),
        # The call is most of the hero's stack, and then most of the caller's.
        ("900 900 f f f 900", (900, 1000), ("all in", [(0, "all in"), (1, "all in")])),
        ("900 900 f f f 900", (900, 2000, 1000), ("all in", [(0, "all in"), (1, "all in")])),
        ("200 f f f f 200", (200, 2000), ("all in", [(0, "all in")])),
    ],
)
def test_a_call_of_an_all_in_is_all_in_unless_it_is_cheap(moves, stacks, expected):
    (decision,) = behind_a_short_shove(moves, *stacks).decisions
    assert outline(decision) == expected
    assert isfinite(price_decision(Spot.from_dict(decision.spot | {"payouts": [70, 30]})).gain)


def test_a_flat_call_beside_a_rival_with_chips_is_not_graded():
    assert find_decision(behind_a_short_shove("200 200 f f f 200", 200, 2000)) == "small-bet"
    assert find_decision(read("200 400 f 400 400", 3, (4000, 400, 2500, 1300))) == "small-bet"
    assert read("200 400 f 400 400", 3, (4000, 400, 2500, 1100)).decisions


def test_flat_callers_count_toward_a_full_pot():
    assert find_decision(behind_a_short_shove("200 200 200 f f f", 200, 2000)) == "multiway"


def test_a_strong_hand_gains_by_shoving_over_a_short_shove_and_a_flat_call():
    (decision,) = behind_a_short_shove("300 300 f f f 1500 f", 300, 1500).decisions
    assert price_decision(Spot.from_dict(decision.spot | {"payouts": [50, 30, 20]})).goes_all_in


def is_asked_for(hand):
    turns = [turn for turn, move in enumerate(hand.preflop) if move.seat == hand.hero]
    if not turns:
        return False
    last, before = hand.preflop[turns[-1]], hand.preflop[: turns[-1]]
    out = {hand.hero, *(move.seat for move in before if move.verb == Verb.FOLDS)}
    deepest = max(each.stack for seat, each in enumerate(hand.seats) if seat not in out)
    is_short = min(hand.seats[hand.hero].stack, deepest) <= 25 * hand.big_blind
    return is_short and (last.verb == Verb.FOLDS or last.is_all_in)


@needs_samples
def test_nine_in_ten_short_folds_and_all_ins_of_whole_tournaments_are_decisions():
    files = (SAMPLES / "tournaments").glob("*.txt")
    hands = [hand for path in files for hand in read_hands(path.read_bytes()).hands]
    asked = list(filter(is_asked_for, hands))
    spots = [
        Spot.from_dict(hand.decisions[-1].spot | {"payouts": [50, 30, 20]})
        for hand in asked
        if hand.decisions
    ]
    assert len(asked) > 180
    assert len(spots) >= 0.9 * len(asked)
    assert all(isfinite(price_decision(spot).gain) for spot in spots[::20])
