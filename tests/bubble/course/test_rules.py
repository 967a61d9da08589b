"""Each chapter's rule holds on seeded tables, and its text is true of its own table."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.bubble.course.chapters import CHAPTERS, calling, facing_a_raise, shoving, worked
from games.bubble.questions.ideas import BUBBLE, TICKETS, WINNER_TAKES_ALL, table_of, with_raises
from games.decisions.grading import effective_depth, rivals_of
from games.poker import price_decision
from games.poker.ahead.once_round import gains_ahead
from games.poker.cards.deck import CLASS_SHARES, CLASSES
from games.poker.tournament.betting import ALL_IN

seeded = pytest.mark.parametrize("random", [*map(Random, range(5))], ids=[*"01234"])


def priced(spot, hand="A9o"):
    return price_decision(replace(spot, hand=hand))


def needed(spot):
    return priced(spot).required["bounty"]


def width(gains):
    return (gains[ALL_IN][: len(CLASSES)] > 0) @ CLASS_SHARES


def depths(random, count, low=8, high=16):
    return [random.randint(low, high) for _ in range(count)]


def a_range(random):
    return f"{random.randint(20, 90)}%"


@seeded
def test_for_chips_a_call_gains_exactly_when_equity_beats_the_pot_odds(random):
    spot = calling(depths(random, 3, 3), WINNER_TAKES_ALL, a_range(random))
    for price in (priced(spot, hand) for hand in random.sample(CLASSES, 8)):
        assert (price.best == ALL_IN) == (price.odds.equity > price.call / price.final_pot)


@seeded
def test_with_fewer_behind_more_hands_shove(random):
    stacks = depths(random, 1, 5) * 5
    widths = [width(priced(shoving(stacks, WINNER_TAKES_ALL, hero)).by_class) for hero in range(4)]
    assert all(earlier < later for earlier, later in pairwise(widths))


@seeded
def test_on_the_bubble_a_call_needs_more_than_the_pot_asks(random):
    price = priced(calling(depths(random, 4, 5, 25), BUBBLE, a_range(random)))
    assert price.required["icm"] > price.pot_odds


@seeded
def test_a_covered_caller_needs_more_than_one_who_covers(random):
    *others, small = depths(random, 3)
    large, against = small + random.randint(3, 20), a_range(random)
    covered = needed(calling([*others, large, small], BUBBLE, against))
    assert covered > needed(calling([*others, small, large], BUBBLE, against))


@seeded
def test_the_shorter_the_waiting_stack_the_more_a_call_needs(random):
    others, against = [*depths(random, 1), random.randint(18, 30), *depths(random, 1)], "random"
    needs = [needed(calling([short, *others], BUBBLE, against)) for short in (2, 4, 8)]
    assert needs == sorted(needs, reverse=True)


@seeded
def test_a_safe_stack_in_a_satellite_folds_almost_everything(random):
    stacks = [random.randint(2, 5), *depths(random, 2, 6, 12), 30, random.randint(15, 25)]
    assert width(priced(calling(stacks, TICKETS, "random")).by_class) < 0.01


@seeded
def test_a_bounty_lowers_the_price_most_when_it_can_be_won(random):
    *others, small = depths(random, 3)

    def fall(shover, hero):
        plain, rich = (
            priced(calling([*others, shover, hero], BUBBLE, "50%", bounties))
            for bounties in ((10, 10, 10, 10), (10, 10, 60, 10))
        )
        return plain.required["bounty"] - rich.required["bounty"], rich.bounty_cash

    covering, covered = fall(small, small + 10), fall(small + 10, small)
    assert (covering[1], covered[1]) == (30, 0)
    assert covering[0] > covered[0] > 0


@seeded
def test_a_very_short_stack_shoves_wider_before_the_big_blind(random):
    price = priced(shoving([random.uniform(3, 5), *depths(random, 3)], BUBBLE, 0))
    assert width(gains_ahead(price).gains) > width(price.by_class)


@pytest.mark.parametrize(
    ("slug", "first", "last"),
    [
        ("price", True, False),
        ("shoving", True, False),
        ("money", False, True),
        ("covering", False, True),
        ("waiting", False, True),
        ("satellites", False, True),
        ("bounties", True, False),
    ],
)
def test_moving_a_chapters_lever_turns_its_answer_round(slug, first, last):
    start, *_, end = (worked(slug, setting)["price"] for setting in CHAPTERS[slug].spots)
    assert (start.best == ALL_IN, end.best == ALL_IN) == (first, last)


@pytest.mark.parametrize("slug", ["shoving", "blinds"])
def test_a_lever_calls_a_seat_what_the_table_calls_it(slug):
    spots = CHAPTERS[slug].spots
    assert [spot.positions[spot.hero] for spot in spots.values()] == list(spots)


def test_the_blinds_chapters_shove_gains_only_by_looking_ahead():
    example = worked("blinds", "CO")
    assert example["price"].gain < 0 < example["gain_ahead"]


def test_the_blinds_chapters_shove_loses_when_the_other_short_stack_posts_first():
    example = worked("blinds", "BTN")
    assert example["gain_ahead"] < example["price"].gain < 0


@seeded
def test_at_depth_aces_raise_small_and_the_big_blind_calls_most_hands(random):
    table = with_raises(table_of(depths(random, 5, 20, 25), WINNER_TAKES_ALL, []))
    assert priced(replace(table, hero=0), "AA").best == "raise"
    gains = priced(facing_a_raise(table)).by_class
    assert (gains["call"] > 0) @ CLASS_SHARES > 0.7


def test_the_first_eight_chapters_risk_ten_big_blinds_at_most():
    for chapter in [*CHAPTERS.values()][:8]:
        for spot in chapter.spots.values():
            assert effective_depth(spot, spot.hero, rivals_of(spot)) <= 10
