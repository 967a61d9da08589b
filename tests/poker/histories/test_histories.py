import csv
import tracemalloc
from decimal import Decimal
from itertools import pairwise
from random import Random

import pytest

from games.poker import read_hands
from games.poker.histories.decisions import why_left_out
from games.text import InputError
from tests.poker.histories.texts import EVERYTHING, GG, HANDS, STARS, WINAMAX, zipped
from tests.support import SAMPLES, needs_samples


def test_hands_come_oldest_first():
    assert list(HANDS) == ["7001", "7002", "7003", "TM8001", "TM8002", "900-12-9001"]


def test_names_may_hold_anything_and_a_player_not_dealt_in_has_no_seat():
    assert HANDS["7001"].seats == (
        ("left: folds", 6000, Decimal(9)),
        ("<b>Zoë</b> [2]", 3000, Decimal("4.50")),
        ("42 (7 in chips)", 2400, Decimal("1006.75")),
        ("Hero", 4800, Decimal("6.75")),
    )
    assert HANDS["7001"].hero_cards == "Ah8s"


@pytest.mark.parametrize(
    ("number", "forced", "order"),
    [
        ("7002", (50, 100, 0, 100), ["Hero", "rival"]),
        ("TM8002", (1000, 2000, 250, 0), ["Hero", "f00d", "cafe"]),
        ("900-12-9001", (0, 800, 100, 0), ["Hero", "he calls 5", "Héloïse"]),
    ],
)
def test_blinds_antes_and_the_order_of_action(number, forced, order):
    hand = HANDS[number]
    assert (hand.small_blind, hand.big_blind, hand.ante, hand.big_blind_ante) == forced
    assert [seat.name for seat in hand.seats] == order


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", " \r\n", "\r\n\r\n"])
def test_any_encoding_and_line_end_gives_the_same_hands(encoding, line_end):
    reading = read_hands(EVERYTHING.replace("\n", line_end).encode(encoding))
    assert (reading.hands, reading.skipped) == (list(HANDS.values()), [])


def test_typeset_spaces_and_quotes_give_the_same_hands():
    typeset = EVERYTHING.replace(" ", "\xa0").replace("'", "’").replace('"', "”")
    assert read_hands(typeset.encode()).hands == list(HANDS.values())


def test_a_zip_is_read_and_a_hand_in_it_twice_counts_once():
    assert len(read_hands(zipped(a=STARS, b=EVERYTHING.encode("utf-16"))).hands) == 6


@pytest.mark.parametrize("folder", ["./", "../", "../../hands/./", ".\\", "..\\"])
def test_dots_that_are_steps_in_a_path_hide_nothing(folder):
    hidden = [".DS_Store", "._a.txt", "..a", ".git/a.txt", "__MACOSX/a.txt"]
    files = {f"{folder}a.txt": STARS} | {folder + name: EVERYTHING for name in hidden}
    reading = read_hands(zipped(**files))
    assert ([hand.number for hand in reading.hands], reading.skipped) == (list(HANDS)[:3], [])


def test_a_paste_that_starts_with_pk_is_no_zip():
    assert read_hands(f"PKO night\n{EVERYTHING}".encode()).hands == list(HANDS.values())


def test_a_zip_that_was_cut_short_is_called_damaged():
    (skipped,) = read_hands(zipped(a=EVERYTHING)[:-40]).skipped
    assert "zip is damaged" in skipped.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WINAMAX.replace("Holdem no limit", "Omaha pot limit"), "Omaha"),
        (WINAMAX.replace("Holdem no limit", "Holdem fixed limit"), "not no-limit"),
        (WINAMAX.replace('Tournament "#3 - LATE (KO)"', "CashGame"), "cash game"),
        (WINAMAX.replace("pot 9100", "pot 9000"), "add up to 9100, but its pot line says 9000"),
        (WINAMAX.replace("(8100,", "(7100,"), "more chips than they have"),
        (WINAMAX.replace("(8100,", "(9999999999999,"), "over a trillion"),
        (WINAMAX[:600], "cut off"),
        (WINAMAX[: WINAMAX.index("00 | No")], "cut off"),
        ("PokerStars Tournament #55, No Limit Hold'em\nBuy-In: $9/$1\n", "summary"),
        ("***** Hand History for Game 12 *****\nNL Texas Hold'em\n", "partypoker"),
        ("PokerStars Hand Nr. 5: Turnier Nr. 6\nPlatz 1: eins (5 in Chips)\n", "English"),
        ("Full Tilt Poker Game #1: Table 4\nSeat 1: one (5)\n", "Full Tilt, is not supported"),
        ("Game started at: 2018/1/2 3:04:05\nGame ID: 6\n", "WPN hand is cut off"),
        ("Tournament #66, Night Hunter $21, Hold'em No Limit\n", "does not say how many played"),
        (WINAMAX.replace("(100/400/800)", "(?)"), "heading of this Winamax hand"),
        (WINAMAX.replace("*** PRE-FLOP ***", "Hand cancelled"), "was cancelled"),
        (WINAMAX.replace("Dealt", "chatter\n" * 7000 + "Dealt"), "no end within 50,000"),
        (WINAMAX.replace("Héloïse posts big", "nobody posts big"), "and a big blind"),
        ("milk, eggs\n", "not a hand history"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_read_is_named_and_the_rest_is_still_read(text, cause):
    reading = read_hands((STARS + text + GG).encode())
    (skipped,) = reading.skipped
    assert cause in skipped.reason
    assert len(reading.hands) == 5


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" " * (20 * 2**20 + 1), "20 MB"),
        (lambda: zipped(a=" " * (21 * 2**20)), "20 MB"),
        (lambda: zipped(**dict.fromkeys(map(str, range(5001)), "")), "5,000 files"),
        (lambda: b"Poker Hand #TM1\n" * 20_001, "20,000 hands"),
    ],
)
def test_past_a_limit_it_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        read_hands(make())


def test_actions_have_a_limit_too(monkeypatch):
    monkeypatch.setattr("games.poker.histories.reading.MAX_ENTRIES", 20)
    with pytest.raises(InputError, match="actions and prizes"):
        read_hands(EVERYTHING.encode())


@pytest.mark.parametrize("opening", ["", WINAMAX[:400], "PokerStars Tournament #5, No Limit\n"])
def test_very_short_lines_take_little_more_memory_than_their_text(opening):
    text = opening + "ab\n" * 300_000
    archive = zipped(a=text)
    tracemalloc.start()
    reading = read_hands(archive)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (reading.hands, len(reading.skipped)) == ([], 1)
    assert peak < 10 * len(text)


@pytest.mark.slow
def test_no_truncated_or_shuffled_text_crashes_a_reader():
    random, lines, archive, read = Random(6), EVERYTHING.splitlines(), zipped(a=EVERYTHING), 0
    for _ in range(600):
        shuffled = lines.copy()
        for _ in range(random.choice([1, 3, 30])):
            shuffled.insert(
                random.randrange(len(lines)), shuffled.pop(random.randrange(len(lines)))
            )
        cut, gap = random.randrange(len(EVERYTHING)), random.randrange(1, 40)
        holed = (EVERYTHING[:cut] + EVERYTHING[cut + gap :]).encode()
        for data in (
            "\n".join(shuffled).encode(),
            holed,
            archive[: cut // 4] + archive[cut // 4 + gap :],
        ):
            read += len(list(map(why_left_out, read_hands(data).hands)))
        assert set(read_hands(EVERYTHING.encode()[:cut]).hands) <= set(HANDS.values())
    assert read > 3000


@needs_samples
def test_each_public_sample_does_what_its_index_says():
    folder = SAMPLES / "hand-histories"
    rows = list(csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"))
    for row in rows:
        reading = read_hands((folder / row["file"]).read_bytes())
        cause = row["expected"].partition(": ")[2].replace("room not supported", "")
        assert (bool(reading.hands), len(reading.skipped)) == (not cause, bool(cause)), row["file"]
        assert all(cause in each.reason for each in reading.skipped)
    assert len(rows) == 13


@needs_samples
def test_in_whole_tournaments_each_hand_ends_with_the_stack_that_the_next_begins_with():
    followed = 0
    for path in (SAMPLES / "tournaments").glob("*.txt"):
        reading = read_hands(path.read_bytes())
        assert not reading.skipped
        for hand, after in pairwise(hand for hand in reading.hands if hand.hero_cards):
            assert sum(hand.final_stacks) == sum(seat.stack for seat in hand.seats)
            assert hand.final_stacks[hand.hero] == after.seats[after.hero].stack, hand.number
            followed += 1
    assert followed > 750
