from decimal import Decimal

import pytest

from games.poker import read_hands
from games.poker.histories.summaries import Summary
from tests.poker.histories.texts import (
    GG,
    STARS,
    STARS_SUMMARY,
    WINAMAX,
    WINAMAX_SUMMARY,
    summary_in,
    zipped,
)
from tests.support import SAMPLES, needs_samples


def test_pokerstars_gives_every_prize_and_counts_reentries():
    assert summary_in(STARS_SUMMARY) == Summary(
        room="PokerStars",
        tournament="55",
        tournament_name="",
        started_at="2026-02-01 15:00:00",
        currency="$",
        buy_in=(450, 50),
        entrants=6,
        prize_pool=2700,
        place=2,
        prizes={1: 1350, 2: 810, 3: 540},
        has_every_prize=True,
    )
    assert summary_in(STARS_SUMMARY).payouts == [1350, 810, 540]


def test_winamax_gives_only_the_heros_prize():
    assert summary_in(WINAMAX_SUMMARY) == Summary(
        room="Winamax",
        tournament="77",
        tournament_name="#3 - LATE (KO)",
        started_at="2026-02-03 20:00:00",
        currency="€",
        buy_in=(4, 5, 1),
        entrants=1204,
        prize_pool=4816,
        place=31,
        prizes={31: Decimal("18.40")},
        bounties_won=Decimal("12.50"),
    )
    assert summary_in(WINAMAX_SUMMARY.replace("18.40€ + ", "")).prizes == {}


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (STARS_SUMMARY.replace("$1,350.00 (50%)", "still playing"), [2, 3]),
        (STARS_SUMMARY.partition("  3:")[0], [1, 2]),
        (STARS_SUMMARY.partition(" $540")[0], [1, 2]),
    ],
    ids=["not over", "cut at a line", "cut at a prize"],
)
def test_some_of_the_prizes_are_not_taken_for_all_of_them(text, places):
    assert (list(summary_in(text).prizes), summary_in(text).payouts) == (places, [])


def test_a_satellites_seat_is_worth_its_buy_in():
    text = STARS_SUMMARY.replace(
        "5 players", "5 players\nTarget Tournament #9 Buy-In: $1,050.00 USD"
    )
    for prize in ("$1,350.00 (50%)", "$810.00 (30%)"):
        text = text.replace(prize, "(qualified for the target tournament)")
    assert summary_in(text).payouts == [1050, 1050, 540]


def test_of_several_summaries_of_one_tournament_the_fullest_is_kept():
    early = WINAMAX_SUMMARY.partition("You won")[0].replace("31st", "900th")
    for text in (early + WINAMAX_SUMMARY, WINAMAX_SUMMARY + early):
        assert summary_in(text).place == 31


def test_summaries_come_mixed_with_hands_and_share_their_tournaments():
    pasted = STARS + STARS_SUMMARY + WINAMAX_SUMMARY + WINAMAX + GG
    archive = zipped(a=STARS_SUMMARY.encode("utf-16"), b=STARS + GG, c=WINAMAX, d=WINAMAX_SUMMARY)
    for reading in map(read_hands, (pasted.encode("cp1252"), archive)):
        assert (len(reading.hands), len(reading.summaries), reading.skipped) == (6, 2, [])
        played = {(hand.room, hand.tournament) for hand in reading.hands}
        assert all((each.room, each.tournament) in played for each in reading.summaries)


def test_another_games_summary_is_refused():
    texts = STARS_SUMMARY.replace("Hold'em", "Omaha") + WINAMAX_SUMMARY.replace("holdem", "omaha")
    assert ["Omaha" in each.reason for each in read_hands(texts.encode()).skipped] == [True, True]


@needs_samples
def test_the_public_summaries():
    stars, winamax = (
        summary_in((SAMPLES / "tournaments" / f"{name}_summary.txt").read_text(encoding="utf-8"))
        for name in ("pokerstars", "winamax_pko_2026")
    )
    assert (stars.entrants, len(stars.payouts), sum(stars.payouts)) == (82, 13, stars.prize_pool)
    assert (winamax.entrants, winamax.prize_pool, winamax.place) == (133, 6240, 6)
