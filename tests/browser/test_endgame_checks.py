"""The browser's poker against the known counts, and against the server's Python."""

import json
from collections import Counter
from random import Random

import numpy as np

from games.endgame.engine.contest import Contest, Entrant
from games.endgame.engine.formats import LESSON, STRUCTURES, new_contest
from games.poker.cards.evaluator import evaluate
from games.verifier.checks.receipts import check_receipt
from games.verifier.checks.witness import check_record
from games.verifier.verdicts import Status, overall
from tests.browser.verifying import first_disagreement
from tests.endgame.tables import broken_games, endgame_chain
from tests.verifier.copies import copied
from tests.verifier.receipts import altered

STRENGTH = "verifier/rounds/endgame/strength.js"
COUNT_EVERY_HAND = """m => {
    const counts = Array(9).fill(0);
    const deal = (cards, from) => {
        if (cards.length === 5) return counts[m.strengthOf(cards) >> 20]++;
        for (let card = from; card < 52; card++) deal([...cards, card], card + 1);
    };
    deal([], 0);
    return counts;
}"""


def test_the_browser_finds_the_known_counts_of_five_card_hands(run):
    known = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert run(STRENGTH, COUNT_EVERY_HAND) == known


def test_both_evaluators_agree_on_100000_hands(run):
    hands = np.random.default_rng(17).random((100_000, 52)).argsort(axis=1)[:, :7]
    function = "(m, text) => JSON.parse(text).map(m.strengthOf).join()"
    found = run(STRENGTH, function, json.dumps(hands.tolist()))
    assert not first_disagreement(hands.tolist(), map(int, found.split(",")), evaluate(hands))


def test_both_verifiers_give_the_same_checks_on_whole_games_and_on_forgeries(run):
    random = Random(17)
    honest = endgame_chain(random, 250)
    receipts = honest + [altered(random, random.choice(honest)) for _ in range(750)]
    expected = [[check.status for check in check_receipt(each)] for each in receipts]
    function = "(m, text) => JSON.parse(text).map(r => m.checkReceipt(r).map(c => c.status))"
    found = run("verifier/receipts.js", function, json.dumps(receipts))
    assert not first_disagreement(receipts, found, expected)
    verdicts = Counter(map(overall, expected))
    assert set(map(overall, expected[:250])) == {"match"}
    assert min(verdicts[status] for status in set(Status) - {Status.CONSISTENT}) > 100


def test_both_verifiers_make_the_same_fifth_check(run):
    random = Random(5)
    honest = copied(*endgame_chain(random, 60), misled=None)
    copies = honest + [altered(random, random.choice(honest)) for _ in range(400)]
    expected = [[check.status for check in check_record(each, each)] for each in copies]
    function = "(m, text) => JSON.parse(text).map(r => m.checkRecord(r, r).map(c => c.status))"
    found = run("verifier/checks/copies.js", function, json.dumps(copies))
    assert not first_disagreement(copies, found, expected)
    assert expected[:60] == [["match"]] * 60


def test_the_browser_too_holds_each_hand_to_the_last(run):
    games = [(endgame_chain(Random(4), 150), ""), *broken_games()]
    function = """(m, text) => JSON.parse(text).map((receipts) => m.checkHistory(
        receipts.map((value) => ({ value })),
        { witnessed: new m.Witnessed([]), progress: { start() {}, advance() {} } },
    ).counts.mismatch)"""
    found = run("verifier/checks/histories.js", function, json.dumps([each for each, _ in games]))
    assert found == [int(bool(reason)) for _, reason in games]


def test_the_browser_keeps_the_same_schedule_of_blinds(run):
    seated = [Entrant(seat, 90_000) for seat in range(2)]
    spots = {number: Contest([1], seated, hand_number=number).spot for number in range(1, 80)}
    hands = [
        {"hand_number": number, "blinds": list(spot.blinds), "ante": spot.ante}
        for number, spot in spots.items()
    ]
    function = "(m, hands) => hands.filter(m.wrongLevel).map((hand) => hand.hand_number)"
    assert run("endgame/formats.js", function, hands) == []
    early = [hand | {"hand_number": hand["hand_number"] - 1} for hand in hands[1:]]
    assert run("endgame/formats.js", function, early) == list(range(5, 61, 5))


def test_every_table_that_the_house_starts_is_within_the_published_limits(run):
    tables = [
        new_contest(name, Random(seed)).seating("table")
        for name in (*STRUCTURES, LESSON)
        for seed in range(100)
    ]
    function = """async (m, tables) => {
        const { readSeating } = await import("/static/verifier/rounds/endgame/seating.js");
        return tables.map(readSeating).filter(m.wrongStart);
    }"""
    assert run("endgame/formats.js", function, tables) == []
