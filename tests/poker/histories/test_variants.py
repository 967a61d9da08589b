"""Other headings, wordings and languages of the rooms that are read."""

import json
import re
from unicodedata import normalize

import pytest

from games.poker import read_hands
from games.poker.histories import formats
from games.poker.histories.pieces import tidy_lines
from tests.poker.histories.texts import (
    EVERYTHING,
    GG,
    GG_SUMMARY,
    STARS,
    STARS_SUMMARY,
    TEXTS,
    WINAMAX,
    WINAMAX_SUMMARY,
    edited,
    hand_in,
    summary_in,
    text_of,
)
from tests.support import DATA, SAMPLES, needs_samples

FOLDER = DATA / "variants"
CASES = [case for case in json.loads((FOLDER / "index.json").read_bytes()) if "seats" in case]
VARIANTS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt"))}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_each_variant_is_read_alone_and_among_others(case, encoding):
    text = VARIANTS[case["file"].removesuffix(".txt")]
    (hand,) = read_hands(text.encode(encoding)).hands
    seats = [[name, stack, bounty and float(bounty)] for name, stack, bounty in hand.seats]
    assert (hand.big_blind, hand.hero_cards) == (case["big_blind"], case["hero_cards"])
    assert (seats, hand.decisions[-1].answer) == (case["seats"], case["answer"])
    assert sum(hand.final_stacks) == sum(seat.stack for seat in hand.seats)
    mixed = read_hands((STARS + text + GG).encode(encoding))
    assert (hand in mixed.hands, len(mixed.hands), mixed.skipped) == (True, 6, [])


def test_an_accent_may_be_a_character_of_its_own():
    text = VARIANTS["stars-portuguese"]
    assert read_hands(normalize("NFD", text).encode()).hands == [hand_in(text)]


def test_no_rooms_opening_is_found_inside_anothers():
    texts = [STARS, GG, WINAMAX, text_of("imports/coinpoker"), *TEXTS.values(), *VARIANTS.values()]
    openings = [tidy_lines(text)[0] for text in texts]
    openings += [f"PokerStars {kind} #1:" for kind in ("Game", "Zoom Hand", "Home Game")]
    matched = set()
    for opening in openings:
        found = {room.name for room in formats.ROOMS if re.search(room.start, opening)}
        assert len(found) <= 1, opening
        assert len(formats.START.findall(f"\n{opening}")) == 1, opening
        matched |= found
    assert matched == {room.name for room in formats.ROOMS}


@pytest.mark.parametrize(
    "edits",
    [
        {"Small Blind : Folds": "Small Blind : Folds(auth-disconnect)"},
        {"All-in(raise-timeout) 4260 to 4260": "Bets chip info(timeout) 4260"},
        {"Dealer : Ante chip 40": "Dealer : Ante chip info(timeout) 40"},
    ],
)
def test_ignitions_remarks_change_nothing(edits):
    assert hand_in(VARIANTS["ignition-timeout"], edits) == hand_in(VARIANTS["ignition-timeout"])


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("ignition-timeout", "Dealer : All-in(raise-timeout) 4260 to 4260", "Dealer : Jams 4260"),
        ("stars-portuguese", "segundo: aumenta 2175 para 2375", "segundo: sobe para 2375"),
        ("stars-home-game", "Hero: posts big blind 200", "Hero: posts what is owed"),
    ],
)
def test_a_hand_that_fails_quotes_the_line_that_was_not_understood(name, before, after):
    (skipped,) = edited(VARIANTS[name], {before: after}).skipped
    assert f"This line was not understood: “{after}" in skipped.reason
    assert "add up to -" not in skipped.reason


def test_no_line_is_blamed_when_all_were_understood():
    (skipped,) = edited(VARIANTS["ignition-timeout"], {"Pot(1120)": "Pot(1125)"}).skipped
    assert skipped.reason.endswith("its pot line says 1125.")


SPANISH = """*********** n. 3 **************
Mano n.º 9 de PokerStars: Torneo n.º 41, 2 €+2 €+1 € EUR Hold'em No Limit - Nivel VI (100/200) - \
11-04-2026 19:02:40 CET [11-04-2026 13:02:40 ET]
Mesa "41 1" 6-max El asiento n.º 1 es el botón
Asiento 1: uno: pasa (900 en fichas, recompensa de 3.50 €)
Asiento 2: dos (2100 en fichas, recompensa de 2 €) está ausente
Asiento 3: Hero (3900 en fichas, recompensa de 2 €)
uno: pasa: pone el ante 25
dos: pone el ante 25
Hero: pone el ante 25
dos: pone la ciega pequeña 100
Hero: pone la ciega grande 200
*** CARTAS DE MANO ***
Repartidas a Hero [Kd 9c]
uno: pasa: se retira
dos: sube 1875 a 2075 y está all-in
Hero: iguala 1875
*** FLOP *** [6s Th Qd]
*** TURN *** [6s Th Qd] [4h]
*** RIVER *** [6s Th Qd 4h] [Ac]
*** SHOW DOWN ***
dos: muestra [Jd Qc] (pareja de damas)
dos se lleva 4225 del bote
*** RESUMEN ***
Bote total 4225 | Comisión 0
Comunitarias [6s Th Qd 4h Ac]
Asiento 1: uno: pasa (botón) se retiró antes del Flop (no apostó)
"""


@pytest.mark.parametrize(
    "edits",
    [
        {},
        {"pone el ante": "pone la apuesta inicial de"},
        {"recompensa de 2 €": "2 € de bounty", "Torneo n.º 41": "Torneo #41"},
    ],
)
def test_a_spanish_tournament_is_read_however_it_words_the_ante_and_the_bounty(edits):
    hand = hand_in(SPANISH, edits)
    assert (hand.room, hand.tournament, hand.currency) == ("PokerStars", "41", "€")
    assert (hand.played_at, hand.ante, len(hand.board)) == ("2026-04-11 19:02:40", 25, 5)
    assert hand.seats == (("uno: pasa", 900, 3.5), ("dos", 2100, 2), ("Hero", 3900, 2))
    assert (hand.cards, hand.final_stacks) == ((None, "JdQc", "Kd9c"), (875, 4225, 1800))


@needs_samples
def test_a_real_spanish_hand_is_refused_as_cash_and_its_words_are_all_read():
    text = (SAMPLES / "hand-histories/ps_spanish_cash.txt").read_text(encoding="utf-8")
    assert "cash game" in edited(text).skipped[0].reason
    hand = hand_in(text, {"PokerStars: ": "PokerStars: Torneo n.º 5, 1 €"})
    assert (len(hand.actions), hand.cards.count(None), len(hand.board)) == (13, 2, 5)


def test_ggpokers_summary_has_the_bounties_taken_out_of_its_pool():
    summary = summary_in(EVERYTHING + GG_SUMMARY)
    assert (summary.room, summary.tournament) == ("GGPoker", "500000009")
    assert (summary.entrants, summary.place, summary.prize_pool) == (800, 12, 2000)
    assert (list(map(float, summary.buy_in)), summary.prizes) == ([2.5, 2.5, 0.4], {})
    assert summary_in(GG_SUMMARY.replace("$4,000", "$5,000")).prize_pool is None
    plain = summary_in(GG_SUMMARY.replace("$2.5+$0.4+$2.5", "$5+$0.4"))
    assert (plain.prize_pool, plain.prizes) == (4000, {12: 45})


@pytest.mark.parametrize(
    ("text", "edits", "limit"),
    [
        (STARS_SUMMARY, {"5 players": "999,999,999,999 players"}, "1,000,000 entries"),
        (WINAMAX_SUMMARY, {"31st": "99999999999th"}, "1,000,000 entries"),
        (GG_SUMMARY, {"800 Players": "1,000,001 Players"}, "1,000,000 entries"),
        (STARS_SUMMARY, {"$1,350.00": "$9,999,999,999,999"}, "a trillion"),
        (WINAMAX_SUMMARY, {"4816": "9999999999999"}, "a trillion"),
    ],
    ids=["entries", "place", "just over", "prize", "pool"],
)
def test_a_summary_has_the_limits_of_what_is_typed(text, edits, limit):
    reading = edited(text, edits)
    assert (reading.summaries, limit in reading.skipped[0].reason) == ([], True)
