"""A browser's records, written out apart from either verifier, and files that hold them."""

import json
from decimal import Decimal
from hashlib import sha256
from random import Random

from games.fair.draws import Draws
from tests.verifier.receipts import as_csv, honest_chain, keno_details

KENO = honest_chain(Random(1), "keno", 8, ["why?"])
HILO = honest_chain(Random(2), "hilo", 40, ["why?"])
LONG_RUN = next(run for run in HILO if len(run["cards"]) >= 6)
SHORT_RUN = next(run for run in HILO if len(run["cards"]) == 2)


def terms_of(receipt):
    """What an endgame's board shows before the deal."""
    spot = receipt["spot"]
    lists = {
        **{key: [receipt[key]] for key in ("table", "hand_number", "hero")},
        "players": receipt["players"],
        "stacks": [seat["stack"] for seat in spot["seats"]],
        "bounties": [round(100 * seat.get("bounty", 0)) for seat in spot["seats"]],
        "blinds": spot["blinds"],
        "ante": [spot["ante"]],
        "payouts": [round(100 * payout) for payout in spot["payouts"]],
        "plan": [sha256(receipt["plan"].encode()).hexdigest()],
    }
    return {key: ", ".join(map(str, values)) for key, values in lists.items()}


def record_of(receipt):
    bet = {key: receipt[key] for key in ("salt", "stake", "level") if key in receipt}
    if "picks" in receipt:
        bet["picks"] = ", ".join(map(str, receipt["picks"]))
    if "rtp" in receipt:
        bet["rtp"] = f"{Decimal(receipt['rtp']):.4f}"
    moves = [receipt["answer"]] if receipt.get("answer") else receipt.get("moves", [])
    shown = {
        f"{name} {place}": [str(value)]
        for name in ("ball", "card")
        for place, value in enumerate(receipt.get(f"{name}s", []), start=1)
    }
    if "plan" in receipt:
        bet, shown = bet | terms_of(receipt), {"your cards": [receipt["cards"][receipt["hero"]]]}
    return {key: receipt[key] for key in ("game", "anchor", "round", "head")} | {
        "bets": [{"sent": bet, "fate": "accepted"}],
        "moves": [[{"sent": move, "fate": "accepted"}] for move in moves],
        "shown": shown,
    }


def copied(*receipts, **changes):
    return [receipt | {"record": record_of(receipt) | changes} for receipt in receipts]


def redealt(receipt, **changes):
    forged = receipt | changes
    return forged | keno_details(Random(2), Draws(forged["link"], forged["salt"], forged["round"]))


def last_altered(receipt, key):
    *others, last = receipt[key]
    wrong = {*range(1, 41)} - {*receipt[key]} if key == "balls" else {last[0] + s for s in "cd"}
    return receipt | {key: [*others, min(wrong - {last})]}


def file(receipts):
    return json.dumps(receipts).encode()


def sheet(*receipts):
    return as_csv(receipts).encode()


FIRST = KENO[0]
SWAPPED = redealt(FIRST, salt="the house’s")
NO_RECEIPT = {"receipt": None, "record": record_of(FIRST)}
OTHER_CHAIN = honest_chain(Random(3), "keno", 2)

# The files, the command's verdict, how many rounds it counts, and words that all must say.
CASES = {
    "a copy alone, with gaps": ([file(copied(*KENO[::3]))], "match", 3, "record in the file"),
    "a copy and its history": ([file(copied(*KENO[::3])), sheet(*KENO)], "match", 8, ""),
    "a released copy and its history": ([file(KENO[2:5]), file(KENO)], "match", 8, ""),
    "a swapped salt": (
        [file(SWAPPED | {"record": record_of(FIRST)})],
        "mismatch",
        1,
        "salt as “why?”, but the receipt says “the house’s”",
    ),
    "a false board": (
        [file(copied(FIRST, misled={"shown": "1.74", "expected": "1.16"}))],
        "mismatch",
        1,
        "showed 1.74 where the rules give 1.16",
    ),
    "a figure left out": (
        [file(copied(FIRST, misled={"expected": "1.16"}))],
        "mismatch",
        1,
        "where the rules give 1.16",
    ),
    "a thing never dealt": (
        [file(copied(FIRST, shown={"constructor": ["7"]}))],
        "mismatch",
        1,
        "noted constructor as “7”",
    ),
    "moves made elsewhere": ([file(copied(LONG_RUN, moves=[None]))], "match", 1, ""),
    "a damaged record": ([file(copied(FIRST, bets=[7]))], "not-checked", 1, "“bets” is missing or"),
    "no record at all": ([file(FIRST | {"record": 7})], "not-checked", 1, "must be an object"),
    "no receipt": ([file(NO_RECEIPT)], "not-checked", 1, "gave no readable receipt"),
    "no receipt, then a forged one": (
        [file(NO_RECEIPT), file(SWAPPED)],
        "mismatch",
        1,
        "salt as “why?”",
    ),
    "the ends left out": (
        [file(copied(*KENO)), file(KENO[1:5])],
        "not-checked",
        8,
        "witnessed rounds of this chain: 1, 6–8.",
    ),
    "a chain left out": (
        [file(copied(*KENO, *OTHER_CHAIN)), sheet(*KENO)],
        "not-checked",
        10,
        "of this chain: 1–2.",
    ),
    "everything left out": ([file(copied(*KENO)), b"[]"], "not-checked", 8, "chain: 1–8."),
    "a history dressed as a copy": (
        [file(copied(*KENO)), file(copied(*KENO[:7]))],
        "not-checked",
        8,
        "of this chain: 8.",
    ),
    "two receipts": (
        [file(KENO), file([SWAPPED])],
        "mismatch",
        8,
        "salt is “the house’s” in this one and “why?” in the other",
    ),
    "a ball altered": ([sheet(last_altered(FIRST, "balls"))], "mismatch", 1, "Ball 10 is"),
    "a card altered": ([sheet(last_altered(LONG_RUN, "cards"))], "mismatch", 1, "the draw gives"),
    "too few cards to tell": (
        [sheet(last_altered(SHORT_RUN, "cards"))],
        "not-checked",
        1,
        "can tell which",
    ),
    "too few cards, but a copy": (
        [file(copied(SHORT_RUN)), sheet(last_altered(SHORT_RUN, "cards"))],
        "mismatch",
        1,
        "cards 2 is",
    ),
    "an accent split from its letter": (
        [sheet(honest_chain(Random(1), "keno", 1, ["año"])[0] | {"salt": "an\u0303o"})],
        "not-checked",
        1,
        "Either saving changed the salt",
    ),
    "a forgery whose salt is not composed": (
        [file(honest_chain(Random(1), "keno", 1, ["año"])[0] | {"salt": "an\u0303o"})],
        "mismatch",
        1,
        "",
    ),
    "a damaged salt and a copy": (
        [file(copied(FIRST)), sheet(FIRST | {"salt": "wh??"})],
        "not-checked",
        1,
        "can tell which",
    ),
}


def untied(verdict):
    """What the page and the command call files that pass, with no commitment to tie them."""
    return "consistent" if verdict == "match" else verdict
