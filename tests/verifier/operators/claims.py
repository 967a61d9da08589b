"""Claims with a known slip, a known bet, or a wrong outcome, for both verifiers."""

from hashlib import sha256

from games.verifier.operators.scheme import CARDS
from games.verifier.operators.schemes import SCHEMES
from games.verifier.operators.slips import with_inputs
from tests.support import known, receipt_of


def case(name):
    return known(f"claims/{name}")


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


RIGHT = without(case("underpaid"), "bet")
SERVER, CLIENT = RIGHT["inputs"]["server_seed"], RIGHT["inputs"]["client_seed"]
HASH = sha256(SERVER.encode()).hexdigest()
HILO = case("stake-hilo-with-start-card")
TWO_SLIPS = with_inputs(RIGHT, server_seed=CLIENT, client_seed=SERVER, nonce=3) | {
    "commitment": HASH
}
UNPAID_WIN = RIGHT | {
    "bet": {"picks": RIGHT["expected"][:5], "stake": "1", "multiplier": "0", "payout": "0"}
}
SLIPS = [
    (case("zero-based"), "numbering"),
    (case("nonce-off-by-one"), "nonce"),
    (case("trailing-space"), "spaces"),
    (case("duel-as-stake"), "scheme"),
    (case("hash-as-seed"), "hash-as-seed"),
    (HILO, "start-card"),
    (with_inputs(HILO, count=4), "start-card"),
    (HILO | {"scheme": "housebets_hilo", "expected": HILO["expected"][1:]}, "scheme"),
    (RIGHT | {"scheme": "housebets_keno"}, "numbering"),
    (with_inputs(RIGHT, nonce=3), "nonce"),
    (with_inputs(RIGHT, server_seed=f"\xa0{SERVER}", client_seed=f"{CLIENT}\n"), "spaces"),
    (with_inputs(RIGHT, server_seed=CLIENT, client_seed=SERVER), "swapped"),
    (with_inputs(RIGHT, server_seed=HASH, commitment=SERVER), "swapped-hash"),
    (without(case("trailing-space"), "expected") | {"commitment": HASH}, "spaces"),
    (case("short-hilo-nonce"), "nonce"),
    (HILO | {"expected": HILO["expected"][:3]}, "start-card"),
    # Faults that no slip undoes.
    (case("nonce-off-by-one") | {"commitment": "0" * 64}, None),
    (case("underpaid"), None),
]

BALLS = RIGHT["expected"]
MISCOUNTS = [
    (RIGHT | {"expected": BALLS[:9]}, "your list has 9. Every ball in it was drawn"),
    (RIGHT | {"expected": [*BALLS[:8], 1]}, "your list has 9. Give the ten"),
    (RIGHT | {"expected": [*BALLS, 1]}, "your list has 11. Give the ten"),
    (RIGHT | {"expected": [*BALLS[:9], 14]}, "has 14 more than once"),
    (RIGHT | {"expected": [*BALLS[:8], 0, 0]}, "has 0 more than once"),
    (RIGHT | {"expected": [*BALLS[:9], 1]}, "reveals the seed itself"),
    (RIGHT | {"expected": [*range(41)]}, "None of the usual mistakes"),
]

DUEL = case("duel-as-stake") | {"scheme": "duel_keno"}
HOUSEBETS = case("zero-based") | {"scheme": "housebets_keno"}
RUN_INPUTS = {"server_seed": "server", "client_seed": "client", "nonce": 22}
RUN = {"scheme": "housebets_hilo", "inputs": RUN_INPUTS, "expected": ["KH", "AS", "KC", "2H"]}


def paid(claim, stake, multiplier, payout):
    return claim | {"bet": {"stake": stake, "multiplier": multiplier, "payout": payout}}


def played(start, moves, payout, cards=None, **more):
    """Unless told otherwise, it lists the cards that its moves turned."""
    bet = {"start_card": start, "moves": moves.split(), "stake": "1", "payout": payout}
    return RUN | {"expected": cards or RUN["expected"][: len(bet["moves"])], "bet": bet | more}


WITH_START_CARD = played(0, "hi lo hi lo", "1.3635894", ["AS", *RUN["expected"]])
BETS = [
    (case("underpaid"), "mismatch", "is 0, but the rules give 110."),
    (paid(RIGHT, "100", "1.1", "110.00"), "match", "100 × 1.1 = 110."),
    (paid(RIGHT, 0.1, 3, 0.3), "match", "multiplier was taken as given"),
    (paid(RIGHT, 1e-08, "1000", "0.00001"), "match", "= 0.00001."),
    (paid(RIGHT, 0.1, 3, 0.1 * 3), "not-checked", "in quotes"),
    (paid(RIGHT, "0.15", "1.1", "0.16"), "not-checked", "could be rounding"),
    (paid(RIGHT, "0.001", "1.1", "0"), "mismatch", "give 0.0011."),
    (paid(RIGHT, "1", None, "1"), "not-checked", "“multiplier” is missing"),
    (paid(RIGHT, "-1", "1", "-1"), "not-checked", "must be a number"),
    (paid(RIGHT, "1", "2", None), "match", "not checked: multiplier, stake."),
    (paid(DUEL, "0.03", "1.123456789012", "0.03370370367036"), "match", ""),
    (paid(DUEL, "0.03", "1.123456789012", "0.0337037"), "mismatch", "rounded it for display"),
    (paid(HOUSEBETS, "0.00000007", "1.8", "0.00000012"), "match", "= 0.000000126."),
    (paid(HOUSEBETS, "0.00000007", "1.8", "0.00000013"), "mismatch", "give 0.00000012"),
    (HOUSEBETS | {"bet": {"picks": [0, 5, 36]}}, "match", "Hits: 2 of 3 (5, 36)."),
    (RIGHT | {"bet": {"picks": [0, 6]}}, "not-checked", "from 1 to 40"),
    (RIGHT | {"bet": {"picks": [6, 6]}}, "not-checked", "different picks"),
    (RIGHT | {"bet": "1.00"}, "not-checked", "must be an object"),
    (with_inputs(RIGHT, cursor=1) | {"payout": "0"}, "match", "not checked: cursor, payout."),
    (with_inputs(RIGHT, commitment=HASH) | {"commitment": "0" * 64}, "mismatch", "not the comm"),
    (played("7D", "hi", "1.83857142"), "match", "×1.83857142."),  # 0.99 × 13/7
    (played("7D", "hi", "1.83857143"), "mismatch", "give 1.83857142"),
    (played(0, "hi lo hi lo", "1.3635894"), "match", "×1.3635894."),  # 0.99 × (13/12)⁴
    (played("KS", "hi", "12.87"), "match", "×12.87."),
    (played("KS", "lo", "0"), "match", "×0."),
    (played("7D", "skip skip lo", "1"), "mismatch", "give 0."),
    (played("7D", "skip lo", "1.0725", multiplier="2"), "mismatch", "“multiplier” is 2"),
    (played("KS", "lo hi", "0"), "mismatch", "Move 1 loses"),
    (played("KS", "skip", "1"), "not-checked", "no multiplier"),
    (played(52, "hi", "1"), "not-checked", "from 0 to 51"),
    (played(0, "hi", "1.0725", RUN["expected"]), "not-checked", "(cards: 4, moves: 1)"),
    (played(0, "hi lo hi", "1.3635894", RUN["expected"]), "not-checked", "(cards: 4, moves: 3)"),
    (played(0, "hi lo hi lo", "1.3635894", ["KH"]), "not-checked", "(cards: 1, moves: 4)"),
    (without(played(0, "hi", "1.0725"), "expected"), "not-checked", "The moves give ×1.0725."),
    (WITH_START_CARD, "mismatch", "The moves give ×1.3635894."),
    (paid(RUN, "1", "2", "2"), "match", "Add the moves"),
]


def wrong_claim(random):
    """Honest seeds, with an outcome that owes nothing to them."""
    name = random.choice(list(SCHEMES))
    scheme, secret = SCHEMES[name], random.randbytes(32).hex()
    values = {"client_seed": "mine", "salt": "salt", "nonce": random.randrange(100)}
    inputs = {key: values.get(key, secret) for key in scheme.inputs}
    if "server_seed" in inputs and random.random() < 0.5:
        inputs["commitment"] = sha256(scheme.committed(inputs)).hexdigest()
    balls, cards = random.sample(range(1, 40), 10), random.choices(CARDS, k=random.randint(1, 6))
    return {"scheme": name, "inputs": inputs, "expected": balls if scheme.is_keno else cards}


RECEIPT = receipt_of("keno", 3)


SEEDS = {"server_seed": " server ", "client_seed": "client", "nonce": 3}


RAW = sha256(bytes.fromhex(RECEIPT["link"])).hexdigest()

CLAIMS = [
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 3},
            "expected": RECEIPT["anchor"],
        },
        ["match"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 2},
            "expected": RECEIPT["anchor"],
        },
        ["mismatch"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 1, "hashing": "raw-bytes"},
            "expected": RAW,
        },
        ["match"],
    ),
    (
        {
            "scheme": "chain",
            "inputs": {"link": RECEIPT["link"], "steps": 10**8 + 1},
            "expected": RAW,
        },
        ["not-checked"],
    ),
    ({"scheme": "stake_keno", "inputs": SEEDS}, ["not-checked"]),
    ({"scheme": "stake_keno", "inputs": SEEDS, "expected": [1, 2]}, ["mismatch"]),
    ({"scheme": "stake_hilo", "inputs": SEEDS, "expected": []}, ["not-checked"]),
    ({"scheme": "stake_hilo", "inputs": SEEDS | {"count": 10**9}}, ["not-checked"]),
    (
        {"scheme": "stake_hilo", "inputs": SEEDS, "commitment": sha256(b" server ").hexdigest()},
        ["match", "not-checked"],
    ),
    (
        {
            "scheme": "bcgame_keno_single",
            "inputs": SEEDS,
            "commitment": sha256(b"server").hexdigest(),
        },
        ["mismatch", "not-checked"],
    ),
    ({"scheme": "bcgame_keno_multi", "inputs": SEEDS}, ["not-checked"]),
    ({"scheme": "roulette", "inputs": {}}, ["not-checked"]),
]
