from collections import Counter
from itertools import count
from random import Random

import pytest

from games.fair import money
from games.fair.draws import Draws
from games.hilo import rules as hilo
from games.keno import rules as keno
from games.text import InputError
from games.verifier.checks.receipts import Walker, check_receipt
from games.verifier.verdicts import overall
from tests.support import known, receipt_of
from tests.verifier.receipts import GAMES, honest_chain, near, paths_in, value_at, with_value

KENO, HILO = receipt_of("keno", 2), receipt_of("hilo", 2)


def faults(receipt):
    return {check.name: check.status for check in check_receipt(receipt) if check.reason}


def verdict(receipt):
    return overall(check.status for check in check_receipt(receipt))


@pytest.mark.parametrize("receipt", known("receipts"), ids=lambda r: f"{r['game']}-{r['round']}")
def test_every_known_receipt_matches(receipt):
    assert verdict(receipt) == "match"


@pytest.mark.parametrize("game", GAMES)
def test_changing_one_value_of_the_result_never_leaves_a_match(game):
    random, tried = Random(game), 0
    fixed = {
        "format",
        "anchor",
        "round",
        "head",
        "link",
        "balls",
        "cards",
        "moves",
        "multiplier",
        "payout",
    }
    for receipt in honest_chain(random, game, 40):
        assert verdict(receipt) == "match"
        for path in paths_in(receipt):
            if path[0] in fixed or path[-1] in ("chose", "hand"):
                changed = with_value(receipt, path, near(random, value_at(receipt, path)))
                assert verdict(changed) != "match", path
                tried += 1
    assert tried > 500


def replayed(receipt):
    """The receipt that the games' own rules would write for these inputs."""
    draws = Draws(receipt["link"], receipt["salt"], receipt["round"])
    stake = money.parse_cents(receipt["stake"])
    if receipt["game"] == "keno":
        return keno.details(
            keno.Ticket(stake, receipt["level"], receipt["picks"], keno.draw_balls(draws))
        )
    cards = (hilo.card_at(draws, position) for position in count())
    run = hilo.states(stake, hilo.parse_rtp(receipt["rtp"]), receipt["moves"], cards)[-1]
    return hilo.details(run.voided() if receipt.get("void") else run)


@pytest.mark.parametrize("game", ["keno", "hilo"])
def test_a_changed_input_matches_only_if_the_result_is_the_same(game):
    random, verdicts = Random(game), Counter()
    for receipt in honest_chain(random, game, 200):
        changes = {
            "salt": receipt["salt"] + "x",
            "stake": money.two_decimals(random.randint(1, 100_000)),
            "rtp": hilo.format_rtp(random.randint(9000, 10_000)),
            "level": random.choice(keno.LEVELS),
            "picks": sorted(random.sample(keno.NUMBERS, 5)),
        }
        for key in sorted(changes.keys() & receipt.keys()):
            changed = receipt | {key: changes[key]}
            try:
                is_same = replayed(changed).items() <= changed.items()
            except InputError:
                is_same = False
            assert (verdict(changed) == "match") == is_same
            verdicts[is_same] += 1
    assert min(verdicts[True], verdicts[False]) > 50


@pytest.mark.parametrize(
    ("receipt", "change", "expected"),
    [
        (KENO, {"salt": "año nuevo ♠ "}, {"draws": "mismatch"}),
        (KENO, {"stake": "0.34"}, {"payout": "mismatch"}),
        (KENO, {"level": "high"}, {"payout": "mismatch"}),
        (KENO, {"picks": [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]}, {"payout": "mismatch"}),
        (KENO, {"picks": [6, 6, 7, 8]}, {"payout": "mismatch"}),
        (KENO, {"void": True}, {"payout": "mismatch"}),
        (KENO, {"round": 3}, {"anchor": "mismatch", "draws": "mismatch"}),
        (KENO, {"head": KENO["head"][:-1]}, {"head": "not-checked"}),
        (KENO, {"payout": 0.39}, {"payout": "not-checked"}),
        (KENO, {"salt": None}, {"draws": "not-checked"}),
        (KENO, {"format": 2}, {"receipt": "not-checked"}),
        (KENO, {"game": "dice"}, {"receipt": "not-checked"}),
        (KENO, {"link": f" 0x{KENO['link'].upper()}\n", "note": "mine"}, {}),
        (HILO, {"rtp": "0.99"}, {"payout": "mismatch"}),
        (HILO, {"rtp": "1.5"}, {"payout": "mismatch"}),
        (HILO, {"void": True}, {"payout": "mismatch"}),
        (HILO, {"moves": HILO["moves"][:-1]}, {"payout": "mismatch"}),
        (
            receipt_of("hilo", 5),
            {"moves": [*receipt_of("hilo", 5)["moves"], "cashout"]},
            {"payout": "mismatch"},
        ),
        (receipt_of("hilo", 6), {"void": False}, {"payout": "mismatch"}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_check_stands_alone(receipt, change, expected):
    assert faults(receipt | change) == expected


@pytest.mark.parametrize(
    ("number", "answer", "expected"),
    [
        (1, "shove", {}),
        (2, "raise", {}),
        (1, "raise", {"draws": "mismatch"}),
        (2, "fold", {"draws": "mismatch"}),
        (3, "raise", {"receipt": "not-checked"}),
    ],
)
def test_only_format_two_has_a_raise(number, answer, expected):
    (receipt,) = honest_chain(Random(1), "bubble", 1)
    assert faults(receipt | {"format": number, "answer": answer}) == expected


def test_a_hostile_receipt_is_refused_before_any_hashing(monkeypatch):
    monkeypatch.setattr("hmac.digest", None)
    walker = Walker()
    far = check_receipt(HILO | {"round": 10**9}, walker)
    long = check_receipt(HILO | {"round": 1, "moves": ["skip"] * 10**6, "cards": ["Ac"] * 10**6})
    assert [check.status for check in far[1:3] + long[2:]] == ["mismatch"] * 4
    assert walker.steps == 0
