from dataclasses import replace
from random import Random

import pytest

from games.endgame.engine import plans, rules
from games.endgame.engine.chances import chances
from games.endgame.engine.contest import Contest, Entrant
from games.endgame.engine.formats import new_contest
from games.endgame.engine.hands import PlannedHand
from games.endgame.labels import BLURBS
from games.fair.draws import Draws
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Seat, Spot
from tests.endgame.tables import made_up_profile, odd_contest

DRAWS = Draws("ab" * 32, "salt", 7)
BROADWAY = ["As", "Kd", "Qh", "Jc", "Ts"]
RAGS = ["2c", "7d", "9h", "Js", "3s"]


def showdown(stacks, pairs, board, all_in, ante=0):
    spot = Spot(blinds=(5, 10), ante=ante, seats=tuple(map(Seat, stacks)), payouts=())
    betting, _ = rules.bet_round(spot, lambda decision: decision.seat in all_in)
    return rules.Showdown(betting, pairs.split(), board)


def test_cards_go_in_pairs_then_to_the_board_and_each_seat_then_has_a_roll():
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    dealt = []
    for cursor in range(11):
        index = DRAWS.draw(cursor, 52 - cursor)
        dealt.append(deck[index])
        deck[index] = deck[51 - cursor]
    cards = rules.deal_cards(DRAWS, 3)
    assert "".join(cards.pairs + cards.board) == "".join(dealt)
    assert cards.rolls == [DRAWS.draw(cursor, 10_000) for cursor in (11, 12, 13)]


def test_each_side_pot_goes_to_the_best_hand_in_it():
    result = showdown([30, 80, 200, 100], "AhAd KhKd 4h5d QhQd", RAGS, all_in={0, 1, 2, 3})
    assert result.stacks == [120, 150, 100, 40]


def test_odd_chips_go_round_from_the_seat_after_the_button():
    result = showdown([51, 51, 51, 51], "2h3d 2d3h 4h5d 2s3c", BROADWAY, all_in={0, 1, 3})
    assert result.stacks == [53, 52, 46, 53]


def test_a_bounty_goes_to_the_winner_of_its_owners_last_pot():
    result = showdown([30, 80, 200], "AhAd 4h5d KhKd", RAGS, all_in={0, 1, 2})
    assert result.knockouts == {1: [2]}
    assert rules.claim_bounties([100, 501, 100], result.knockouts) == ([100, 0, 351], [0, 0, 250])


def test_a_big_blind_that_owes_nothing_sees_the_cards_without_being_asked():
    result = showdown([8, 100, 100], "AhAd 4h5d KhKd", RAGS, all_in={0})
    assert (result.betting.folded, result.stacks) == ([1], [21, 95, 92])


@pytest.mark.parametrize(
    ("text", "roll", "expected"),
    [("AKs", 9999, True), ("AKs:6500", 6499, True), ("AKs:6500", 6500, False), ("AKo", 0, False)],
)
def test_an_opponent_goes_all_in_below_the_weight(text, roll, expected):
    cards = rules.Cards(["2c2d", "KhAh"], [], [0, roll])
    assert plans.goes_all_in({"1 after 0": f"AA {text}"}, cards, Decision(1, (0,))) is expected
    assert not plans.goes_all_in({"1": text}, cards, Decision(1, (0,)))


def test_those_who_bust_together_finish_by_their_starting_stacks():
    seated = [Entrant(seat, stack) for seat, stack in enumerate([50, 20, 20, 900, 800])]
    after = Contest([500, 300, 200, 101], seated).after(
        [0, 0, 0, 990, 800], {0: [3], 1: [3], 2: [3]}
    )
    assert [(each.id, each.place, each.prize) for each in after.finished] == [
        (0, 3, 200),
        (1, 4, 51),
        (2, 4, 50),
    ]


def test_the_big_blind_moves_on_and_the_blinds_rise():
    contest = Contest([1, 1, 0], [Entrant(seat, 100) for seat in range(4)])
    seen = []
    for _ in range(6):
        seen.append((contest.seated[-1].id, contest.spot.big_blind))
        contest = contest.after([100] * 4, {})
    assert seen == [(3, 1000), (0, 1000), (1, 1000), (2, 1000), (3, 1000), (0, 1200)]


@pytest.mark.parametrize("name", BLURBS)
def test_every_format_starts_on_its_bubble_at_one_real_table(name):
    contests = [new_contest(name, Random(seed)) for seed in range(2)]
    spot = Spot.from_dict(contests[0].spot.to_dict())
    assert len(spot.seats) == len(spot.payouts) + 1
    assert (spot.all_in_or_fold, spot.dead_blinds) == (True, False)
    assert (contests[0] == contests[1]) == (name == "lesson")


@pytest.mark.parametrize("seed", range(40))
def test_a_whole_game_loses_no_chip_or_bounty_and_pays_every_prize_once(seed):
    random = Random(seed)
    first = contest = odd_contest(random)
    while contest.seated:
        seats = len(contest.seated)
        # With no seat for a hero, the opponents play on to the end.
        plan = plans.write_plan({"hero": None}, made_up_profile(random, seats))
        cards = rules.deal_cards(replace(DRAWS, number=contest.hand_number, salt=f"{seed}"), seats)
        hand = PlannedHand(contest.spot, -1, plan, cards)
        contest = contest.after(hand.stacks, hand.knockouts)
        assert sum(each.stack for each in contest.entrants) == first.spot.chips
        bounties = sum(each.bounty + each.bounties_won for each in contest.entrants)
        assert bounties == sum(each.bounty for each in first.seated)
    assert sorted(each.id for each in contest.finished) == list(range(len(first.seated)))
    assert sum(each.prize for each in contest.finished) == sum(first.payouts)
    assert not any(each.bounty for each in contest.finished)
    places = [each.place for each in contest.finished]
    for each in (each for each in contest.finished if places.count(each.place) == 1):
        assert each.prize == [*first.payouts, 0][each.place - 1]


def test_a_table_where_nobody_can_act_has_an_empty_plan():
    contest = Contest([100], [Entrant(0, 5000), Entrant(1, 300)])
    assert plans.solve(contest.spot) == {}


def test_the_chances_on_show_are_the_known_ones():
    assert chances(["AhAd", "KsKc"], [])[0] == pytest.approx(0.8126, abs=1e-4)
    assert chances(["AhAd", "KsKc", "QhQd"], [])[0] == pytest.approx(0.68, abs=0.015)
    assert chances(["2h3d", "2d3h"], BROADWAY[:3]) == pytest.approx([0.5, 0.5], abs=0.03)
