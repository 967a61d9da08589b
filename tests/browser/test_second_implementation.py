"""The browser's verifier against the known answers, and against the server's Python."""

import json
from collections import Counter
from random import Random

import pytest
from django.utils import translation
from django.views.i18n import get_formats

from games.fair import money
from games.keno.paytables import PAYTABLES
from games.poker.cards.deck import holdings_of
from games.table import formatting
from games.verifier.checks.differences import differences
from games.verifier.checks.receipts import check_receipt, is_salt_in_doubt, read_game
from games.verifier.checks.witness import check_record
from games.verifier.reading.fields import DoubtfulText
from games.verifier.verdicts import Status, overall
from tests.browser.verifying import first_disagreement
from tests.fair.amounts import REFUSED, TYPED
from tests.support import known
from tests.verifier.copies import copied
from tests.verifier.receipts import GAMES, altered, honest_chain, paths_in, with_value


def test_every_known_receipt_matches(run):
    checks = run(
        "verifier/receipts.js", "(m, all) => all.map(r => m.checkReceipt(r))", known("receipts")
    )
    assert [[check["status"] for check in each] for each in checks] == [["match"] * 4] * 10 + [
        ["match"] * 3
    ]


def test_every_known_multiplier_is_reproduced(run):
    figures = known("hilo")
    cases = [
        *((c["winning_ranks"], 1, 10_000, c["step"]) for c in figures["calls"]),
        *((c["winning_ranks"], 1, 9900, c["at_0.99"]["multiplier"]) for c in figures["calls"]),
        *((c["winning_ranks"], 1, 9850, c["at_0.985"]["multiplier"]) for c in figures["calls"]),
        *(
            (c["winning_ranks"], c["calls"], 9900, c["multiplier"])
            for c in figures["ladders_at_0.99"]
        ),
    ]
    function = """(m, cases) => cases.map(([ranks, calls, rtp]) =>
        Number(m.multiplierFor(Array(calls).fill(m.stepFor(ranks)), BigInt(rtp))))"""
    found = run("verifier/rounds/hilo.js", function, [list(case) for case in cases])
    assert list(map(money.two_decimals, found)) == [case[3] for case in cases]


def test_the_two_copies_of_the_paytables_agree(run):
    expected = {level: [list(row) for row in rows.values()] for level, rows in PAYTABLES.items()}
    assert run("verifier/rounds/paytables.js", "m => m.PAYTABLES") == expected


def test_a_typed_stake_is_read_as_the_server_reads_it(run):
    function = "(m, texts) => texts.map(m.parseCents).map(cents => cents && Number(cents))"
    assert run("verifier/reading/amounts.js", function, [*TYPED, *REFUSED]) == [
        *TYPED.values(),
        *[None] * len(REFUSED),
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_numbers_are_written_as_the_server_writes_them_and_read_back(run, language):
    cents = [0, 5, 99_999, 100_000, 1_234_567, 123_456_789_012]
    figures = [*((each, 2) for each in cents), (-5, 2), (-1234, 0), (10**30 + 1, 8)]
    with translation.override(language):
        formats = get_formats()
        expected = [formatting.scaled(*figure) for figure in figures]
    function = """(m, [formats, figures]) => {
        globalThis.django = { formats };
        return figures.map(([units, places]) => m.amount(BigInt(units), places));
    }"""
    as_text = [[str(units), places] for units, places in figures]
    assert run("verifier/rounds/money.js", function, [formats, as_text]) == expected
    read_back = "(m, texts) => texts.map(text => Number(m.parseCents(text)))"
    assert run("verifier/reading/amounts.js", read_back, expected[: len(cents)]) == cents


# Consistent is said of a whole receipt, and never of one check.
OF_A_CHECK = set(Status) - {Status.CONSISTENT}


def test_both_verifiers_give_the_same_checks_on_2000_receipts(run):
    random = Random(2000)
    honest = [each for game in GAMES for _ in range(5) for each in honest_chain(random, game, 30)]
    receipts = honest + [altered(random, random.choice(honest)) for _ in range(2000 - len(honest))]
    expected = [[[check.name, check.status] for check in check_receipt(each)] for each in receipts]
    function = (
        "(m, text) => JSON.parse(text).map(r => m.checkReceipt(r).map(c => [c.name, c.status]))"
    )
    found = run("verifier/receipts.js", function, json.dumps(receipts))
    assert not first_disagreement(receipts, found, expected)
    verdicts = Counter(overall(status for _, status in checks) for checks in expected)
    assert min(verdicts[status] for status in OF_A_CHECK) > 250


def honest_rounds(random):
    return [each for game in GAMES for each in honest_chain(random, game, 40)]


def with_other_fate(random, copy):
    path = random.choice([path for path in paths_in(copy) if path[-1] == "fate"])
    return with_value(copy, path, random.choice([None, "stale", "refused", "lost"]))


def test_both_verifiers_make_the_same_fifth_check_on_2000_records(run):
    random = Random(5)
    honest = copied(*honest_rounds(random), misled=None)
    copies = [random.choice(honest) for _ in range(2000)]
    copies = [with_other_fate(random, each) if random.random() < 0.4 else each for each in copies]
    copies = [altered(random, each) for each in copies]
    expected = [[check.status for check in check_record(each, each)] for each in copies]
    function = "(m, text) => JSON.parse(text).map(r => m.checkRecord(r, r).map(c => c.status))"
    found = run("verifier/checks/copies.js", function, json.dumps(copies))
    assert not first_disagreement(copies, found, expected)
    assert min(expected.count(each) for each in [[], *([status] for status in OF_A_CHECK)]) > 100


def test_both_verifiers_read_the_cards_and_stacks_that_a_question_showed(run):
    question = honest_chain(Random(1), "bubble", 1)[0]
    receipts, expected = [], []
    for hand in ("99", "A5s", "KQo"):
        for index, holding in enumerate(holdings_of(hand)):
            draws = [
                {"for": "hand", "options": [hand], "chose": hand},
                {"for": "suits", "options": 12, "chose": index},
            ]
            spot = {"seats": [{"stack": 1500.0}, {"stack": 2.5}]}
            receipts.append(question | {"draws": draws, "spot": spot})
            cards = {"card 1": holding[:2], "card 2": holding[2:]}
            expected.append(cards | {"stack 1": "1500", "stack 2": "2.5"})
    assert [read_game(each).claims(each).shown for each in receipts] == expected
    function = "(m, all) => all.map(r => m.bubble.claims(r).shown)"
    assert run("verifier/rounds/bubble.js", function, receipts) == expected


def test_both_verifiers_name_the_same_differences(run):
    random = Random(6)
    pairs = [(each, altered(random, each)) for each in honest_rounds(random) * 8]
    expected = [[each.values["key"] for each in differences(*pair)] for pair in pairs]
    function = "(m, text) => JSON.parse(text).map(p => m.differences(...p).map(d => d.values.key))"
    found = run("verifier/checks/differences.js", function, json.dumps(pairs))
    assert not first_disagreement(pairs, found, expected)
    assert sum(map(bool, expected)) > 300


def test_both_verifiers_doubt_the_same_salts(run):
    random = Random(7)
    receipts = [
        altered(random, each) | {"salt": each["salt"]} for each in honest_rounds(random) * 8
    ]
    expected = [is_salt_in_doubt(each | {"salt": DoubtfulText(each["salt"])}) for each in receipts]
    function = """async (m, text) => {
        const { DoubtfulText } = await import("/static/verifier/reading/fields.js");
        return JSON.parse(text).map(r => m.isSaltInDoubt({ ...r, salt: new DoubtfulText(r.salt) }));
    }"""
    found = run("verifier/receipts.js", function, json.dumps(receipts))
    assert not first_disagreement(receipts, found, expected)
    assert min(Counter(expected).values()) > 200
