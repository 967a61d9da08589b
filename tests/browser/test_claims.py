"""Other sites' rounds in the browser's verifier, and on its page."""

import json
from random import Random

from django.core.management import call_command
from playwright.sync_api import expect

from games.verifier.operators.claims import check_claim
from tests.browser.support import PHONE, violations
from tests.browser.verifying import expect_result, fill_in, paste, upload
from tests.support import SAMPLES, known, needs_samples
from tests.verifier.operators.claims import (
    BETS,
    CLAIMS,
    DUEL,
    HASH,
    MISCOUNTS,
    RIGHT,
    RUN,
    SLIPS,
    TWO_SLIPS,
    UNPAID_WIN,
    case,
    wrong_claim,
)
from tests.verifier.receipts import altered

SUMMARISE = """async (m, text) => {
    const { say } = await import("/static/site/text.js");
    return JSON.parse(text).map(claim => m.checkClaim(claim, () => {})).map(review => [
        review.checks.map(check => check.status),
        review.outcome,
        review.slips.map(slip => [slip.name, say(slip.reason)]),
        Boolean(review.isDrawOnly),
        [review.advice ?? [], review.working, review.omissions].flat().map(say),
    ]);
}"""


def summary(claim):
    review = check_claim(claim)
    remarks = [*filter(None, [review.advice]), *review.working, *review.omissions]
    slips = [[slip.name, str(slip.reason)] for slip in review.slips]
    statuses = [check.status for check in review.checks]
    return [statuses, review.outcome, slips, review.is_draw_only, [*map(str, remarks)]]


def type_in(tab, claim, **bet):
    typed = {"expected": " ".join(map(str, claim["expected"])), "commitment": ""}
    typed |= claim["inputs"] | {key: claim[key] for key in claim.keys() & {"commitment"}}
    fill_in(tab, "operator", scheme=claim["scheme"], **typed, **bet)


def test_both_verifiers_say_the_same_of_known_wrong_and_damaged_claims(run):
    random = Random(15)
    known = [claim for claim, *_ in (*SLIPS, *BETS, *MISCOUNTS)]
    claims = [wrong_claim(random) for _ in range(1000)]
    claims += [each for each in (altered(random, each) for each in known * 20) if "scheme" in each]
    claims += [*known, *(claim for claim, _ in CLAIMS)]
    found = run("verifier/operators/claims.js", SUMMARISE, json.dumps(claims))
    for claim, theirs in zip(claims, found, strict=True):
        assert theirs == summary(claim), claim


def test_one_click_mends_a_typed_slip_in_the_form(verifier):
    for name, field, value in [
        ("nonce-off-by-one", "nonce", "4"),
        ("short-hilo-nonce", "nonce", "0"),
        ("trailing-space", "server_seed", RIGHT["inputs"]["server_seed"]),
        ("zero-based", "expected", "6, 11, 14, 37, 8, 30, 38, 22, 34, 16"),
        ("duel-as-stake", "scheme", "duel_keno"),
        ("stake-hilo-with-start-card", "expected", "8D, 6S, 5S"),
    ]:
        type_in(verifier, case(name))
        # Two cards can fit by chance, so they prove less.
        likelihood = "Possibly" if name == "short-hilo-nonce" else "Probably"
        expect_result(verifier, "mismatch", f"{likelihood} a slip")
        verifier("#mend").click()
        status = "match" if "commitment" in case(name) else "consistent"
        expect_result(verifier, status, "Checked again with your change")
        expect(verifier(f"#operator-{field}")).to_have_value(value)
    expect(verifier("text=Leave out the card that you started on")).to_be_visible()
    type_in(verifier, case("hash-as-seed"))
    expect_result(verifier, "mismatch", "change or rotate your seed pair")
    expect(verifier("#mend")).to_have_count(0)


def test_a_pasted_slip_is_mended_and_those_in_a_list_are_named(verifier):
    fill_in(verifier, "paste", text=json.dumps(case("nonce-off-by-one")), commitment=HASH)
    verifier("#mend").dblclick()
    expect_result(verifier, "match", "Use nonce 4")
    assert json.loads(verifier("#paste-text").input_value()) == RIGHT | {"commitment": HASH}
    paste(verifier, json.dumps([case("trailing-space"), case("underpaid")]))
    expect_result(verifier, "mismatch", "A slip may explain it: A seed was copied")
    expect(verifier(".omissions")).to_contain_text("Given, but not checked: risk. (1)")


def test_a_typed_bet_shows_its_hits_and_has_its_payout_checked(open_tab):
    tab = open_tab("/verify/", **PHONE)
    tab("#way-operator").click()
    tab("#operator-bet").click()
    type_in(tab, RIGHT, picks="14, 37 1", stake="$1,000.00", multiplier="1,1x", payout="0")
    expect_result(tab, "mismatch", "“Payout” is 0, but the rules give 1100.")
    expect(tab(".is-hit")).to_have_text(["14", "37"])
    assert violations(tab) == []
    fill_in(tab, "operator", payout="1,100")
    expect_result(tab, "not-checked", "could be thousands or decimals")
    fill_in(tab, "operator", payout="1 100")
    expect_result(tab, "consistent", "The multiplier was taken as given")
    type_in(tab, RUN, start_card="A♠", moves="Hi", stake="2", multiplier="", payout="2.145")
    expect_result(tab, "not-checked", "Each move turns one card")
    fill_in(tab, "operator", expected="KH")
    expect_result(tab, "consistent", "The moves give ×1.0725.")


def test_a_seed_pair_is_listed_as_the_command_lists_it(verifier, capsys):
    seeds = {key: DUEL["inputs"][key] for key in ("server_seed", "client_seed")}
    fill_in(verifier, "pair", scheme="duel_keno", last="10,000", **seeds)
    expect_result(verifier, "not-checked", "at most 10,000")
    fill_in(verifier, "pair", last="1.100", commitment=DUEL["commitment"])
    expect_result(verifier, "not-checked", "These are the first 1,000")
    balls = verifier(".outcomes td").nth(3).inner_text().split()
    assert sorted(map(int, balls)) == sorted(DUEL["expected"])
    with verifier.page.expect_download() as download:
        verifier("#download-outcomes").click()
    call_command("outcomes", "duel_keno", *seeds.values(), "0", "1100")
    assert download.value.path().read_text() == capsys.readouterr().out
    fill_in(verifier, "pair", scheme="stake_keno", last=1)
    expect_result(verifier, "mismatch", "another scheme: Duel")


@needs_samples
def test_every_played_sample_matches(verifier):
    upload(verifier, (SAMPLES / "operators-played.json").read_bytes())
    expect_result(verifier, "consistent")
    expect(verifier("[data-count=match]")).to_have_text("14")
    expect(verifier("[data-count=consistent]")).to_have_text("2")


def test_a_prize_that_cannot_be_checked_is_said_so_in_the_headline_and_has_no_tick(verifier):
    paste(verifier, json.dumps(UNPAID_WIN | {"commitment": HASH}))
    expect(verifier(".verdict-status")).to_have_text(
        "Match for the draw. The prize was not checked."
    )
    expect(verifier("[data-check=payout]")).to_have_count(0)
    paste(verifier, json.dumps(TWO_SLIPS))
    expect(verifier("[data-slip]")).to_have_count(2)
    paste(verifier, json.dumps(known("stake-hilo-suit-first")))
    expect_result(verifier, "consistent")
