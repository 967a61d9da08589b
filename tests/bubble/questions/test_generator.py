from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from games.bubble.questions import edges, formats, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import Filters, kind_of
from games.bubble.questions.generator import Sitting, deal_question
from games.decisions import doubts, grading
from games.poker import Spot, price_decision
from games.poker.solver.search import Equilibrium, solve
from games.poker.solver.start import Source
from games.poker.tournament import example
from games.text import InputError
from tests.bubble.playing import questions_in_a_row, seeded_draws, seeded_filters


def table_of(*depths):
    seats = [{"stack": 1000 * depth} for depth in depths]
    return Spot.from_dict({"blinds": [500, 1000], "seats": seats, "payouts": [50, 30, 20]})


DEEP = table_of(22, 25, 18, 20)


@cache
def sample():
    """Five questions in each format."""
    return [each for seed in range(8) for each in questions_in_a_row(seed, seeded_filters(seed))]


def right_answers(verdict):
    return [answer for answer in verdict.answers if not verdict.is_miss(answer)]


def depth_of(spot):
    return grading.effective_depth(spot, spot.hero, grading.rivals_of(spot))


@pytest.mark.slow
def test_a_question_is_graded_as_its_spot_is_priced_and_is_never_an_estimate():
    for dealt in sample():
        price = price_decision(Spot.from_dict(dealt.spot.to_dict()))
        verdict = grading.verdict_of(price)
        assert dealt.verdict.gains == pytest.approx(verdict.gains, abs=1e-4 * verdict.stack_value)
        assert (dealt.verdict.either_way, verdict.is_estimate) == (verdict.either_way, False)
        assert {step.source for step in price.steps} <= {Source.SOLVED}
        assert depth_of(dealt.spot) <= 25
    assert {kind_of(dealt.spot) for dealt in sample()} == {"shove", "call", "overcall", "reshove"}
    assert max(depth_of(dealt.spot) for dealt in sample()) > 20


@pytest.mark.slow
def test_every_question_has_a_clear_miss_that_is_not_absurd():
    for verdict in (dealt.verdict for dealt in sample()):
        cheapest = min(verdict.share_lost(miss, [verdict.gains]) for miss in verdict.misses)
        assert verdict.either_way + 0.003 <= cheapest <= 0.05
        assert not any(map(verdict.depends_on, verdict.answers))


@pytest.mark.slow
def test_the_quiz_asks_only_where_looking_ahead_agrees():
    small = [dealt for dealt in sample() if doubts.looks_ahead(dealt.spot)]
    assert len(small) >= 10
    for dealt in small[::3]:
        (ahead,) = doubts.doubts_about(price_decision(dealt.spot))["next_hands"]
        assert dealt.verdict.doubts == {"next_hands": [pytest.approx(ahead)]}
        assert all(dealt.verdict.share_lost(miss, [ahead]) > 0.015 for miss in dealt.verdict.misses)


@pytest.mark.slow
def test_the_right_answers_are_one_side_of_a_toss():
    for dealt in sample():
        (toss,) = [draw for draw in dealt.draws if draw["for"] == "side of the edge"]
        one, other = (set(side.split(" or ")) for side in toss["options"])
        assert one.isdisjoint(other)
        assert toss["chose"].split(" or ") == right_answers(dealt.verdict)


@pytest.mark.slow
def test_no_button_is_right_most_of_the_time():
    """Of 200 fair tosses, over 58% go one way about once in a hundred tries."""
    offered, right = Counter(), Counter()
    for seed in range(600):
        kind = ("shove", "reshove", "call")[seed % 3]
        verdict = deal_question(seeded_draws(seed), Filters(kind=kind), DEEP).verdict
        offered.update(verdict.answers)
        right.update(right_answers(verdict))
    for answer in ("fold", "call", "shove"):
        assert 0.1 < right[answer] / offered[answer] < 0.58
    # At this table a small raise is within the band with any hand that is worth asking about.
    assert 0.1 < right["raise"] / offered["fold"] < 0.58


@pytest.mark.slow
def test_one_table_serves_five_seats_and_only_the_first_round_draws_it():
    dealt = sample()[5:10]
    assert len({each.spot.table for each in dealt}) == 1
    assert len({each.spot.hero for each in dealt}) == 5
    draws_stacks = [any(draw["for"] == "stack 1" for draw in each.draws) for each in dealt]
    assert draws_stacks == [True, False, False, False, False]


def test_a_table_is_left_after_five_or_as_soon_as_the_filters_do_not_fit_it():
    first = deal_question(seeded_draws(0), Filters("sng9"), DEEP).spot

    def stays(asked, name="sng9", **filters):
        last = Sitting("sng9", DEEP, [first] * asked)
        return (
            deal_question(seeded_draws(1), Filters(name, **filters), last=last).spot.table == DEEP
        )

    assert [stays(4), stays(1, "any"), stays(1, kind="reshove")] == [True] * 3
    left = [stays(5), stays(1, "sng6"), stays(1, depth="short"), stays(1, bounty_model="one-hand")]
    assert left == [False] * 4


def test_a_table_that_no_filter_fits_is_not_solved():
    solved = solve.cache_info().misses
    with pytest.raises(InputError, match="gave no question"):
        deal_question(seeded_draws(1), Filters("sng6", "shove", position="bb"))
    assert solve.cache_info().misses == solved


def test_the_lessons_table_is_played_by_a_real_tables_rules():
    spot = deal_question(seeded_draws(1), Filters("lesson", "reshove")).spot
    assert (spot.seats, spot.is_all_in_or_fold) == (example.SPOT.seats, False)
    assert [action.range for action in spot.actions] == [None]


def test_a_table_can_be_dealt_all_in_or_fold():
    for_chips = replace(DEEP, payouts=(100,))
    dealt = deal_question(seeded_draws(1), Filters(kind="shove"), for_chips, all_in_or_fold=True)
    assert dealt.verdict.answers == ["fold", "shove"]


def test_a_seat_that_is_never_folded_to_is_not_asked_about():
    seats = [{"stack": 2600, "bounty": 500}] + [{"stack": 9000, "bounty": 5}] * 4
    table = {"blinds": [500, 1000], "seats": seats, "payouts": [30, 20], "shover": 0}
    spots = [Spot.from_dict(table | {"hero": hero}) for hero in (1, 4)]
    assert list(map(seating.is_plausible, spots)) == [True, False]


def test_nobody_is_made_to_open_shove_over_25_big_blinds():
    spots = seating.real_choices(table_of(40, 12, 30, 10))
    assert {
        each.actions[0].seat for each in spots if each.actions[:1] and each.actions[0].all_in
    } == {
        1,
        2,
    }


def test_a_raiser_who_faces_a_shove_holds_a_hand_that_raises():
    spot = next(each for each in seating.real_choices(DEEP) if each.hero == 0 and each.actions)
    raised = price_decision(replace(spot, hand="AA")).steps[0].frequencies
    hands = [hand for side in edges.survey(spot, 1).sides.values() for hand in side]
    assert 5 < len(hands) <= (raised > 0.49).sum() < 120
    assert "72o" not in hands


def test_a_table_that_has_not_converged_is_never_asked_about(monkeypatch):
    monkeypatch.setattr(Equilibrium, "converged", False)
    with pytest.raises(InputError, match="no clear question"):
        deal_question(seeded_draws(1), Filters(), DEEP)


@pytest.mark.parametrize(
    ("filters", "all_ins", "positions", "depths"),
    [
        (Filters("sng9", "overcall"), [True, True], {"BTN", "SB", "BB"}, (0, 25)),
        (Filters("sng9", "shove", position="late", depth="short"), [], {"CO", "BTN"}, (0, 6.9)),
        (Filters("sng9", "call", position="bb", depth="medium"), [True], {"BB"}, (7, 12.9)),
        (Filters("sng6", "reshove", position="sb", depth="deep"), [False], {"SB"}, (13, 25)),
    ],
)
def test_a_question_fits_its_filters(filters, all_ins, positions, depths):
    spot = deal_question(seeded_draws(0), filters).spot
    assert [action.all_in for action in spot.actions] == all_ins
    assert spot.positions[spot.hero] in positions
    assert depths[0] <= depth_of(spot) <= depths[1]


def drawn_tables():
    for seed in range(200):
        chooser, filters = Chooser(seeded_draws(seed)), seeded_filters(seed)
        table = formats.deal_table(chooser, filters.format, filters.bounty_model)
        yield filters.format, table, {draw["for"]: draw["chose"] for draw in chooser.record}


def test_the_tables_are_believable():
    depths = []
    for name, table, _ in drawn_tables():
        depths += [seat.stack / table.big_blind for seat in table.seats]
        assert Spot.from_dict(table.to_dict()) == table
        if name == "pko-final":
            assert len(table.everyone) == len(table.seats) < len(table.payouts)
        else:
            assert 1 <= len(table.everyone) - len(table.payouts) <= 5
        if name == "pko-field":
            assert len(table.everyone) > 27
    assert min(depths) <= 1
    assert fmean(depth < 3 for depth in depths) < 0.05
    assert 0.75 < fmean(depth <= 25 for depth in depths) < 0.95


def test_progressive_bounties_add_up_to_a_possible_pool():
    for _, table, chosen in (each for each in drawn_tables() if "pko" in each[0]):
        start, left = chosen["starting bounty"], len(table.everyone)
        assert min(seat.bounty for seat in table.everyone) >= start
        assert left * start < table.bounties <= (left + (chosen["entrants"] - left) / 2) * start
        assert round(sum(table.payouts), 2) == chosen["entrants"] * start


def test_easy_hands_lie_further_from_the_edge():
    def distance(difficulty):
        filters, table = Filters(kind="call", difficulty=difficulty), table_of(8, 9, 7, 9)
        verdicts = (deal_question(seeded_draws(seed), filters, table).verdict for seed in range(20))
        return fmean(each.share_lost(each.misses[0], [each.gains]) for each in verdicts)

    assert distance("easy") > 1.2 * distance("normal")
