import re
from random import Random

import pytest

from games.poker import read_hands
from games.poker.histories.hand import Street
from tests.poker.histories.texts import (
    GG,
    HANDS,
    ROOM_CASES,
    STARS,
    TEXTS,
    WINAMAX,
    edited,
    hand_in,
    zipped,
)
from tests.support import DATA


@pytest.mark.parametrize("case", ROOM_CASES, ids=lambda case: case["file"])
def test_each_format_is_read_whole(case):
    reading = read_hands((DATA / "rooms" / case["file"]).read_bytes())
    (hand,) = reading.hands
    assert not reading.skipped
    assert (hand.big_blind, hand.hero_cards) == (case["big_blind"], case["hero_cards"])
    assert list(map(list, hand.seats)) == case["seats"]
    assert (hand.small_blind, len(hand.board)) == (hand.big_blind / 2, 5)
    assert sum(hand.final_stacks) == sum(seat.stack for seat in hand.seats)


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("888-dot", ("888poker", "54780076", "2020-04-23 18:15:24", "$")),
        ("party-2021", ("partypoker", "25198571", "2021-05-18 19:44:32", "$")),
        ("party-older", ("partypoker", "880", "2016-03-06 21:04:09", "$")),
        ("wpn-2022", ("WPN", "53963091", "2022-08-10 15:44:20", "$")),
        ("ipoker-text", ("iPoker", "60836274", "2021-06-19 21:46:36", "€")),
        ("ipoker-xml", ("iPoker", "26060398", "2016-11-17 14:31:51", "€")),
        ("ignition", ("Ignition", "35069300", "2017-10-17 16:13:23", "$")),
    ],
)
def test_a_hand_knows_its_room_tournament_time_and_currency(name, heading):
    hand = hand_in(TEXTS[name])
    assert (hand.room, hand.tournament, hand.played_at, hand.currency) == heading


def test_every_street_is_kept():
    hand = HANDS["7003"]
    assert hand.actions == (
        (Street.POSTING, 1, "small blind", 10, 10, False),
        (Street.POSTING, 2, "big blind", 20, 20, False),
        (Street.PREFLOP, 0, "raises", 60, 60, False),
        (Street.PREFLOP, 1, "folds", 0, 10, False),
        (Street.PREFLOP, 2, "calls", 40, 60, False),
        (Street.FLOP, 2, "bets", 50, 50, False),
        (Street.FLOP, 0, "raises", 150, 150, False),
        (Street.FLOP, 2, "folds", 0, 50, False),
    )
    assert (hand.board, hand.cards) == (("2c", "7d", "Js"), ("5d5c", None, None))
    assert (hand.returned, hand.collected) == ((100, 0, 0), (230, 0, 0))
    assert hand.final_stacks == (1620, 1490, 1390)


@pytest.mark.parametrize(
    ("text", "returned", "collected"),
    [
        (WINAMAX, (7200, 0, 0), (1900, 0, 0)),
        (TEXTS["party-older"], (0, 11000, 0), (19500, 0, 0)),
        (TEXTS["stars-no-uncalled-line"], (0, 0, 3609, 0), (0, 0, 6800, 0)),
        (TEXTS["888-zero-bb"], (0, 0, 58587, 0, 0), (0, 0, 9722, 0, 0)),
    ],
    ids=["Winamax", "partypoker", "PokerStars", "888poker"],
)
def test_an_uncalled_bet_is_returned_and_not_won_however_the_room_writes_it(
    text, returned, collected
):
    assert (hand_in(text).returned, hand_in(text).collected) == (returned, collected)


def test_shown_mucked_and_face_up_cards_are_kept():
    assert hand_in(TEXTS["ignition"]).cards == ("4h9c", "QdTc", "4d9d", "4c9h", "AsJh")
    assert hand_in(TEXTS["party-2021"]).cards == (None, "KhJs", None, None, "AcTd")
    edits = {"Teal7: shows [Kd Ts]": "Teal7: mucks hand", "Teal7 showed": "Teal7 mucked"}
    assert hand_in(TEXTS["stars-no-uncalled-line"], edits).cards[-1] == "KdTs"


def test_a_hand_whose_pot_adds_up_is_kept_without_its_winner():
    hand = hand_in(WINAMAX, {"Hero collected 9100 from pot": ""})
    assert (hand.collected, hand.final_stacks) == (None, None)


def test_a_bare_all_in_becomes_a_raise_a_call_or_a_post():
    verbs = [(each.verb, each.is_all_in) for each in hand_in(TEXTS["party-older"]).preflop]
    assert verbs == [("raises", True), ("raises", True), ("folds", False)]
    short = {"(5,992": "(2,621", "Call 2171": "All-in 2171"}
    assert hand_in(TEXTS["ignition"], short).preflop[-1][2:] == ("calls", 2171, 2571, True)
    shorter = {
        "(5,992": "(350",
        "Big blind 400": "All-in 300",
        "Big Blind [ME] : Call 2171": "UTG+1 : Return uncalled portion of bet 2271",
        "5592": "1050",
    }
    hand = hand_in(TEXTS["ignition"], shorter)
    assert (hand.big_blind, hand.actions[6][1:]) == (400, (4, "big blind", 300, 300, True))


def test_both_blinds_may_be_all_in_on_the_ante():
    edits = {
        "(6399 in": "(50 in",
        "plum_9: posts small blind 200": "",
        "plum_9: folds": "",
        "(3341)": "(3541)",
        "Total pot 641": "Total pot 241",
    }
    hand = hand_in(TEXTS["stars-bb-all-in-on-ante"], edits)
    assert [seat.name for seat in hand.seats[-2:]] == ["plum_9", "otter"]


@pytest.mark.parametrize(("stack", "read"), [("32,500.00", 32500), ("32,500.25", 32500.25)])
def test_a_stack_may_have_decimals(stack, read):
    hand = hand_in(GG, {"32,500": stack})
    assert (hand.seats[-1].stack, type(hand.seats[-1].stack)) == (read, type(read))


def test_partypoker_may_round_but_not_by_much():
    assert (
        hand_in(TEXTS["party-2021"], {"222470 to 222470": "222469 to 222469"}).preflop[1].is_all_in
    )
    assert edited(TEXTS["party-2021"], {"collected 489940": "collected 489990"}).skipped


def test_wpn_names_the_winner_of_an_uncontested_pot_only_in_its_summary():
    text = TEXTS["wpn-2022"].partition("Dunlin calls")[0] + (
        "Dunlin folds\nUncalled bet (18252.00) returned to kelp44\n*** SUMMARY ***\n"
        "Total pot 9375.00\nSeat 1: kelp44 did not show and won 9375.00\n"
    )
    assert hand_in(text).collected == (0, 9375, 0, 0, 0)


def test_ipoker_may_give_its_blinds_on_a_line_of_their_own():
    edits = {"GMT\n": "GMT\nTable Info: Size: 6, Blinds: 300/600, Ante: 75\n"}
    assert hand_in(TEXTS["ipoker-text"], edits) == hand_in(TEXTS["ipoker-text"])


def test_a_name_may_look_like_a_heading():
    assert hand_in(STARS, {"left: folds": "**flop*"}).seats[0].name == "**flop*"


@pytest.mark.parametrize(
    "respace",
    [
        lambda text: text,
        lambda text: text.replace(" ", "  ").replace("\n", " \r\n\t"),
        lambda text: re.sub(r"(?<=[\[(]) | (?=[\])])", "", text),
    ],
    ids=["as saved", "wider", "tighter"],
)
def test_all_rooms_can_share_one_file_however_it_is_spaced(respace):
    reading = read_hands(respace("".join(TEXTS.values())).encode())
    assert (set(reading.hands), reading.skipped) == (set(map(hand_in, TEXTS.values())), [])


@pytest.mark.parametrize(
    ("name", "before", "after", "cause"),
    [
        ("888-dollar", "$86,896", "$86,000", "add up to 86896, but the players collect 86000"),
        ("888-dollar", "Holdem", "Omaha", "Omaha"),
        ("888-dollar", "No Limit", "Fix Limit", "not no-limit"),
        ("888-dollar", "Tournament #68688908 $7.30 + $0.70 - ", "", "cash game"),
        ("888-dollar", "Dunlin collected [ $86,896 ]", "", "cut off"),
        ("party-2021", "(NL)", "(FL)", "not no-limit"),
        ("party-2021", "calls (182470)", "calls (82470)", "the players collect"),
        ("party-older", "Trny:880", "", "cash game"),
        ("wpn-2021", "Holdem(", "Six Plus Holdem(", "not no-limit"),
        ("wpn-2021", "Total pot 34514", "Total pot 3451", "pot line says 3451"),
        ("wpn-older", "$5 Turbo 6-Max, Table 1", "Granite", "cash game"),
        ("wpn-older", "(Hold'em)", "(Seven Card Stud)", "not no-limit"),
        ("wpn-older", "Collects: 5020", "Collects: 5000", "the players collect 5000"),
        ("ignition", "HOLDEM", "OMAHA", "Omaha"),
        ("ignition", "Turbo-", "Limit-", "not no-limit"),
        ("ipoker-text", "Tournament", "", "cash game"),
        ("ipoker-xml", "Holdem NL", "Omaha PL", "Omaha"),
        ("ipoker-xml", 'win="13722"', 'win="13000"', "the players collect 13000"),
        ("ipoker-xml", 'chips="6336"', 'chips="lots"', "“lots” is not an amount"),
        ("ipoker-xml", "</players>", "", "XML is damaged"),
        ("ipoker-xml", ">X X<", ">&entity;<", "XML is damaged"),
        ("ipoker-xml", "</game>", "", "cut off"),
        ("gg-bare-pot-line", "Total pot 14,154", "Total pot 14,155", "pot line says 14155"),
    ],
)
def test_a_refusal_gives_the_true_reason(name, before, after, cause):
    reading = edited(TEXTS[name], {before: after})
    (skipped,) = reading.skipped
    assert not reading.hands
    assert cause in skipped.reason


def test_no_damaged_hand_crashes_a_reader_or_makes_chips():
    random, read = Random(16), 0
    for text in list(TEXTS.values()) * 40:
        cut = random.randrange(len(text))
        lines = text.splitlines()
        lines.insert(random.randrange(len(lines)), lines.pop(random.randrange(len(lines))))
        for damaged in (text[:cut], text[:cut] + text[cut + 9 :], "\n".join(lines)):
            reading = read_hands(damaged.encode())
            assert reading.hands or reading.skipped
            for hand in filter(lambda hand: hand.collected, reading.hands):
                assert sum(hand.final_stacks) == sum(seat.stack for seat in hand.seats)
                read += 1
    assert read > 400


def test_wpns_older_format_is_read_whole():
    hand = hand_in(TEXTS["wpn-older"])
    assert (hand.played_at, hand.tournament_name) == ("2017-03-04 09:05:07", "$5 Turbo 6-Max")
    assert (hand.cards, hand.board[-1]) == (("TsTh", "AdQd", None), "9d")
    assert [action.total for action in hand.preflop] == [2380, 4760, 200]
    assert hand.final_stacks == (5020, 2700, 1280)
    assert [decision.answer for decision in hand.decisions] == ["all in"]


def test_wpns_older_format_has_its_tournaments_number_in_the_files_name():
    data = zipped(**{"HH20170304 T6000001-G40000002.txt": TEXTS["wpn-older"]})
    assert read_hands(data).hands[0].tournament == "6000001"
