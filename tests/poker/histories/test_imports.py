"""Short files of the kinds that are easiest to misread."""

from decimal import Decimal

import pytest

from games.poker import read_hands
from tests.poker.histories.texts import STARS, hand_in, text_of
from tests.support import DATA

OTS = (DATA / "imports/wpn-summary.ots").read_text(encoding="utf-8")


def read(*texts):
    return read_hands("\n\n".join(texts).encode())


def test_a_coinpoker_hand_is_read_with_its_all_in_and_its_currency():
    hand = hand_in(text_of("imports/coinpoker"))
    assert [seat.stack for seat in hand.seats] == [21_300, 7410.5, 15_900, 9250]
    assert (hand.tournament, hand.currency, hand.hero_cards) == ("41007", "₮", "Js4d")
    assert [decision.answer for decision in hand.decisions] == ["fold"]
    assert hand.final_stacks[1] == 7410.5 + 1500


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("gg-yuan", {"entrants": 60, "prize_pool": 4860, "place": 9, "currency": "¥"}),
        ("gg-reentry", {"prize_pool": 1656, "place": 7, "prizes": {7: Decimal("58.4")}}),
        ("gg-day-one", {"entrants": 900, "prize_pool": None, "place": None}),
        ("stars-no-ordinal", {"entrants": 6, "prize_pool": 27, "place": 5}),
        ("winamax-rebuys-summary", {"entrants": 200, "rebuys": 300, "place": 33}),
    ],
)
def test_a_summary_says_what_it_means(name, expected):
    reading = read(text_of(f"imports/{name}"))
    (summary,) = reading.summaries
    assert {key: getattr(summary, key) for key in expected} == expected
    assert not reading.skipped


def test_a_flight_with_no_bounties_does_not_take_the_whole_events_pool():
    text = text_of("imports/gg-day-one").replace("+$4", "").partition("You have")[0]
    assert read(text).summaries[0].prize_pool is None


@pytest.mark.parametrize("text", [OTS, OTS.replace(", ", ",\r\n  ").replace("{", "{\r\n  ")])
def test_wpns_summary_gives_the_prizes_and_the_heros_place(text):
    (summary,) = read(text_of("imports/wpn-summary-hand"), text).summaries
    assert (summary.tournament, summary.entrants, summary.place) == ("70000123", 6, 2)
    assert (summary.prize_pool, summary.payouts) == (30, [19.5, 10.5])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OTS[:300], "cut off"),
        (OTS.replace("19.5", "NaN"), "lacks a figure"),
        (OTS.replace("19.5", "1e20"), "limit of a trillion"),
        (OTS.replace("WinningPokerNetwork", "Another"), "Only WPN’s"),
        ("*** HEADER ***\nSite: Betclic.fr\nGame Mode: Spin\n", "Betclic, is not supported"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_named(text, cause):
    (skipped,) = read(text).skipped
    assert cause in skipped.reason


@pytest.mark.parametrize("name", ["Seat 9: calls", "Bo: folds", "x: raises 5 to 10"])
def test_a_hero_whose_name_looks_like_a_line_keeps_their_cards(name):
    first = read(STARS).hands[0]
    renamed = read(STARS.replace(first.seats[first.hero].name, name)).hands[0]
    assert (renamed.hero, renamed.hero_cards) == (first.hero, first.hero_cards)
