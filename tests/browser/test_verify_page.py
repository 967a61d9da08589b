import json
from random import Random

import pytest
from playwright.sync_api import expect

from games.fair.chain import walk
from games.fair.draws import Draws
from games.table.models import Round
from games.verifier.checks.histories import History
from games.verifier.reading.documents import read_document
from tests.browser.support import PHONE, second_device
from tests.browser.verifying import expect_result, fill_in, paste, upload
from tests.support import SAMPLES, needs_samples, receipt_of
from tests.verifier.copies import CASES, record_of, untied
from tests.verifier.receipts import (
    damaged_forms,
    keno_details,
    mixed_history,
    saved_forms,
    short_files,
)

KENO = receipt_of("keno", 3)
HISTORY = mixed_history(Random(1))


def count(tab, *keys):
    return sum(int(tab(f"[data-count={key}]").inner_text()) for key in keys)


def download_copy(tab):
    tab.page.goto("/history/")
    with tab.page.expect_download() as download:
        tab("#download-witnessed").click()
    return download.value.path().read_bytes()


def test_a_typed_commitment_ties_one_receipt(verifier):
    fill_in(verifier, "paste", text=json.dumps(KENO), commitment=f" {KENO['head'].upper()}")
    expect_result(verifier, "match", "the commitment you were shown")
    fill_in(verifier, "paste", commitment=KENO["link"])
    expect_result(verifier, "mismatch", "That is this round’s revealed hash")
    fill_in(verifier, "paste", commitment="0" * 64)
    expect_result(verifier, "mismatch", f"but the receipt has {KENO['head']}")
    fill_in(verifier, "paste", commitment="abc")
    expect_result(verifier, "not-checked", "3 characters")
    verifier("#paste-commitment").fill(KENO["head"])
    upload(verifier, json.dumps(HISTORY).encode())
    expect_result(verifier, "not-checked", "belongs to one receipt")


def test_another_sites_round_is_a_match_only_with_its_commitment(verifier):
    fill_in(verifier, "operator", server_seed="seed", client_seed="mine", nonce=1)
    expect_result(verifier, "not-checked", "Nothing was given to compare")
    fill_in(verifier, "operator", expected=" ".join(verifier(".outcome li").all_inner_texts()))
    expect_result(verifier, "consistent", "Nothing ties it")
    fill_in(verifier, "operator", commitment=walk("seed"))
    expect_result(verifier, "match")


def test_a_copy_and_a_history_give_what_the_command_gives(verifier):
    for files, verdict, rounds, words in CASES.values():
        upload(verifier, *files)
        expect_result(verifier, untied(verdict), words)
        if len(files) > 1:
            assert count(verifier, "consistent", "mismatch", "not-checked") == rounds


def test_whatever_came_in_place_of_a_receipt_travels_with_its_record(open_tab):
    tab = open_tab("/history/")
    keep = """async entries => {
        const { keepWitnessed } = await import("/static/verifier/archive.js");
        for (const entry of entries) await keepWitnessed(entry);
    }"""
    replies = [None, "no", [1], {"scheme": "chain", "record": "forged"}]
    entries = [
        {
            "head": each["head"],
            "savedAt": each["round"],
            "receipt": reply,
            "record": record_of(each),
        }
        for each, reply in zip(HISTORY, replies, strict=False)
    ]
    tab.page.evaluate(keep, entries)
    copy = download_copy(tab)
    assert [each["record"] for each in json.loads(copy)] == [each["record"] for each in entries]
    assert [each["receipt"] for each in json.loads(copy)[:3]] == replies[:3]
    tab.page.goto("/verify/")
    upload(tab, copy)
    expect_result(tab, "not-checked", "gave no readable receipt")
    assert count(tab, "not-checked") == 4


def test_a_verdict_shows_what_differs_and_clears_on_an_edit(verifier):
    paste(verifier, json.dumps(KENO))
    expect_result(verifier, "consistent", "12.34 × 0.40 = 4.9360, rounded down to 4.93")
    verifier("#paste-text").press("Space")
    expect(verifier("#result")).to_be_empty()
    paste(verifier, json.dumps(KENO | {"balls": [19, *KENO["balls"][1:]]}))
    expect_result(verifier, "mismatch", "Ball 1 is 19 on the receipt, but the draw gives 18")


def test_a_round_typed_by_hand_is_dealt_again(verifier):
    typed = receipt_of("hilo", 1)
    fill_in(
        verifier, "typed", **{key: typed[key] for key in ("game", "round", "link", "salt", "head")}
    )
    expect_result(verifier, "consistent", "The outcome and the payout were not checked")
    assert verifier(".outcome li").all_inner_texts()[:4] == typed["cards"]


def test_a_hash_is_walked_to_its_anchor_and_a_long_walk_can_be_stopped(verifier):
    fill_in(verifier, "chain", link=f"0x{KENO['link'].upper()}", anchor=KENO["anchor"])
    expect_result(verifier, "match", "at step 3")
    fill_in(verifier, "chain", anchor="f" * 64, steps="100,000,001")
    expect_result(verifier, "not-checked", "100 million")
    fill_in(verifier, "chain", steps="100 000 000")
    expect(verifier("#progress-text")).to_contain_text("%")
    verifier("#stop").click()
    expect_result(verifier, "not-checked", "Stopped")


def test_files_give_the_verdicts_that_the_command_gives(verifier):
    forms = saved_forms(HISTORY)
    upload(verifier, forms.pop("utf-16 without a bom"))
    expect_result(verifier, "not-checked", "UTF-16 with no byte-order mark")
    for data in forms.values():
        upload(verifier, data)
        expect_result(verifier, "consistent")
    for data, cause in damaged_forms(HISTORY).values():
        upload(verifier, data)
        expect_result(verifier, "not-checked", cause)
    upload(verifier, json.dumps(HISTORY[:2] + HISTORY[5:]).encode())
    expect_result(verifier, "not-checked", "Rounds 3 to 5 of this chain are missing")


def test_short_files_give_the_verdicts_that_the_command_gives(verifier):
    for data, verdict in short_files():
        upload(verifier, data)
        expect_result(verifier, untied(verdict))


def test_a_dropped_file_is_checked_and_one_too_large_is_refused(verifier):
    drop = """([text, copies]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(Array(copies).fill(text), "dropped.json"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }"""
    verifier.page.evaluate(drop, [json.dumps(HISTORY), 1])
    expect(verifier("[data-count=consistent]")).to_have_text("75")
    verifier.page.evaluate(drop, [" " * 2**20, 101])
    expect_result(verifier, "not-checked", "limit of 100 MB")


@needs_samples
def test_every_public_sample_of_other_operators_matches(verifier):
    samples = json.loads((SAMPLES / "operators.json").read_text())
    upload(verifier, json.dumps(samples).encode())
    expect_result(verifier, "consistent")
    assert count(verifier, "match", "consistent") == 31
    inputs, balls = samples[0]["inputs"], " ".join(map(str, samples[0]["expected"]))
    fill_in(verifier, "operator", scheme=samples[0]["scheme"], expected=balls, **inputs)
    expect_result(verifier, "match" if "commitment" in inputs else "consistent")


def test_a_round_is_found_by_its_page_its_address_and_its_hash(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    tab.expect_verdict("match")
    tab(".panel-link a").click()
    address = tab.page.url
    tab("text=Open in the verifier").click()
    expect_result(tab, "match", "This is the round you played")
    paste(tab, address)
    expect_result(tab, "match")
    paste(tab, Round.objects.get().receipt["link"])
    expect_result(tab, "match", "This hash dealt your Keno round 1")
    paste(tab, "ab" * 32)
    expect_result(tab, "not-checked", "not from any of your settled rounds")


def test_a_rewritten_history_is_caught_by_what_the_browser_witnessed(open_tab):
    tab = open_tab("/keno/")
    for _ in range(2):
        tab.keno()
        tab.expect_verdict("match")
    witnessed = download_copy(tab)
    tab("text=Check them all").click()
    expect_result(tab, "match", "tied to a commitment that you saw")

    played = Round.objects.get(number=2)
    forged = played.receipt | keno_details(Random(1), Draws(played.receipt["link"], played.salt, 2))
    Round.objects.filter(number=2).update(receipt_json=json.dumps(forged))
    tab.page.reload()
    expect_result(tab, "mismatch", "The browser noted the stake")
    elsewhere = open_tab("/verify/")
    upload(elsewhere, witnessed)
    expect_result(elsewhere, "consistent", "the record in the file")
    assert (
        count(elsewhere, "recorded") == History(read_document(witnessed, "")).check().recorded == 2
    )
    upload(elsewhere, tab.page.request.get("/history.csv").body(), witnessed)
    expect_result(elsewhere, "mismatch", "two different receipts")

    played.delete()
    tab.page.reload()
    expect_result(tab, "not-checked", "the history leaves them out: 2.")


def test_it_works_on_an_origin_without_crypto_subtle(
    browser_type, browser_type_launch_args, live_server, settings
):
    settings.ALLOWED_HOSTS = ["casino.test"]
    rules = ["--host-resolver-rules=MAP casino.test 127.0.0.1", "--no-proxy-server"]
    with browser_type.launch(**browser_type_launch_args, args=rules) as browser:
        page = browser.new_page(base_url=live_server.url.replace("localhost", "casino.test"))
        page.goto("/keno/")
        assert page.evaluate("typeof crypto.subtle") == "undefined"
        page.click("#quick-pick")
        page.click("#main-action")
        expect(page.locator("[data-verdict=match]")).to_be_visible()
        page.goto("/verify/?history")
        expect(page.locator("[data-verdict=match]")).to_be_visible()


def test_an_error_names_the_label_of_its_field(verifier):
    fill_in(verifier, "typed", round=1, salt="salt", link="abc")
    expect_result(verifier, "not-checked", "“Revealed hash” has 3 characters")
    fill_in(verifier, "typed", link=KENO["link"], head="abcd")
    expect_result(verifier, "not-checked", "“Commitment” has 4 characters")
    fill_in(verifier, "operator", nonce=1)
    expect_result(verifier, "not-checked", "“Server seed” is missing")


def test_an_address_that_was_cut_short_is_called_that(verifier):
    paste(verifier, "http://localhost/rounds/0123abc")
    expect_result(verifier, "not-checked", "This address is cut short")


def test_a_file_can_be_edited_and_checked_again(verifier, tmp_path):
    file = tmp_path / "receipt.json"

    def choose():
        with verifier.page.expect_file_chooser() as chooser:
            verifier("#files").click()
        chooser.value.set_files(file)

    file.write_text(json.dumps(KENO))
    choose()
    expect_result(verifier, "consistent")
    file.write_text(json.dumps(KENO | {"payout": "999.99"}))
    verifier("#paste .is-primary").click()
    expect_result(verifier, "not-checked", "“receipt.json” has changed")
    choose()
    expect_result(verifier, "mismatch", "999.99")
    file.write_text(json.dumps(KENO))
    choose()
    expect_result(verifier, "consistent")


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_rounds_page_copies_its_address_and_salt_and_fits_a_phone(open_tab, guest, locale):
    guest.keno(salt=" my <salt> ")
    address = guest.last_round().get_absolute_url()
    tab = open_tab(address, locale=locale, **PHONE)
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for button, text in (("#copy-address", tab.page.url), ("#copy-salt", " my <salt> ")):
        tab(button).click()
        assert tab.page.evaluate("navigator.clipboard.readText()") == text
    assert tab(".scrolls:has(.draws)").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_typed_round_names_a_wrong_commitment_and_refuses_round_zero(verifier):
    typed = {key: KENO[key] for key in ("game", "round", "link", "salt")}
    fill_in(verifier, "typed", **typed, head="b" * 64)
    expect_result(verifier, "mismatch")
    expect(verifier(".verdict-meaning")).to_contain_text("is not the one that the commitment")
    fill_in(verifier, "typed", round=0)
    expect_result(verifier, "not-checked", "numbered 1 to 1000")


def test_a_noted_commitment_offers_both_of_its_rounds(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    noted = tab.chain("keno").head
    tab.keno()
    tab.page.goto("/verify/")
    paste(tab, noted)
    expect_result(tab, "not-checked", "round 1, and was then the commitment for round 2")
    tab("text=Check round 2").click()
    expect_result(tab, "match", "This is the round you played")
    assert json.loads(tab("#paste-text").input_value())["head"] == noted


@pytest.mark.parametrize("is_right", [True, False])
def test_a_commitment_that_was_typed_goes_with_the_choice_of_round(open_tab, is_right):
    tab = open_tab("/keno/")
    tab.keno()
    tab.keno()
    first = tab.player.rounds.get(number=1).receipt
    device = second_device(open_tab, tab, "/hilo/")
    device.page.goto("/verify/")
    fill_in(device, "paste", text=first["link"], commitment=first["head"] if is_right else "0" * 64)
    device("text=Check round 1").click()
    expect_result(device, "match" if is_right else "mismatch")


def test_one_receipts_commitment_is_not_held_against_the_next(verifier):
    first, second = HISTORY[:2]
    fill_in(verifier, "paste", commitment=first["head"], text=json.dumps(first))
    expect_result(verifier, "match")
    paste(verifier, json.dumps(first, indent=2))
    expect_result(verifier, "match")
    paste(verifier, json.dumps(second))
    expect_result(verifier, "consistent")
    fill_in(
        verifier, "typed", game="keno", round=1, salt="s", link=first["head"], head=first["link"]
    )
    expect_result(verifier, "mismatch", "in each other’s places")
