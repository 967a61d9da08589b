"""A dishonest house, played by rewriting the server's replies on their way to the browser."""

import re

import pytest
from playwright.sync_api import expect

from games.fair.chain import link_at, walk
from games.table.models import Round
from tests.browser.support import PHONE, redealt, with_receipt, with_stated


def another_chain(receipt):
    anchor, link = link_at("5" * 64, 0), link_at("5" * 64, 1)
    return redealt(receipt, anchor=anchor, head=anchor, link=link)


FORGERIES = {
    "a ball": (
        lambda r: {"balls": [r["balls"][1], r["balls"][0], *r["balls"][2:]]},
        ["draws"],
        "Ball 1 is",
    ),
    "a payout": (lambda r: {"payout": "77.77"}, ["payout"], "gives the payout as 77.77"),
    "the salt": (lambda r: redealt(r, salt="the house's"), ["witness"], "noted the salt as"),
    "the stake": (
        lambda r: redealt(r, stake="0.50"),
        ["witness"],
        "the stake as “1.00”, but the receipt says “0.50”",
    ),
    "the whole chain": (another_chain, ["witness"], "does not have the anchor"),
    "the round and anchor": (
        lambda r: redealt(r, round=5, anchor=walk(r["link"], 5)),
        ["witness"],
        "noted the round’s number",
    ),
}


@pytest.mark.parametrize(("forge", "failed", "named"), FORGERIES.values(), ids=FORGERIES)
def test_a_forged_keno_receipt_is_a_mismatch(open_tab, forge, failed, named):
    tab = open_tab("/keno/")
    tab.alter_reply("**/bet/", with_receipt(forge))
    tab.keno()
    tab.expect_verdict("mismatch", failed)
    expect(tab(f"[data-check={failed[0]}]")).to_contain_text(named)
    assert not re.search("[0-9a-f]{32}", " ".join(tab.notices()))
    tab.page.reload()
    expect(tab("#notices")).to_contain_text("Round 1 did not check out")


def test_a_changed_setting_is_a_mismatch(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.press("#call-1")
    lowered = {"rtp": "0.90", "multiplier": "1.66", "payout": "1.66"}
    tab.alter_reply("**/move/", with_receipt(lambda receipt: lowered))
    tab.press("#main-action")
    tab.expect_verdict("mismatch", ["witness"])
    expect(tab("[data-check=witness]")).to_contain_text("noted the setting")


def test_a_wrong_card_shown_mid_run_is_a_mismatch(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.alter_reply("**/move/", with_stated(lambda run: {"cards": [run["cards"][0], "8s"]}))
    tab.press("#call-1")
    tab.press("#main-action")
    tab.expect_verdict("mismatch", ["witness"])
    expect(tab("[data-check=witness]")).to_contain_text("noted card 2 as “8♠”")
    expect(tab("#notices")).to_contain_text("Round 1 did not check out")


def test_a_move_that_the_browser_did_not_send_is_a_mismatch(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.page.route(
        "**/move/",
        lambda route: route.continue_(post_data=route.request.post_data.replace("higher", "lower")),
    )
    tab.press("#call-1")
    tab.expect_verdict("mismatch", ["witness"])


def test_a_swapped_hand_is_a_mismatch(open_tab):
    tab = open_tab("/bubble/")
    tab.alter_reply("**/deal/", with_stated(lambda stated: {"cards": stated["cards"][::-1]}))
    tab.press("#main-action")
    tab.press("#fold")
    tab.expect_verdict("mismatch", ["witness"])


def test_a_round_that_vanishes_leaves_a_notice(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "404|ERR_FAILED|htmx:"
    tab.page.route("**/bet/", lambda route: (route.fetch(), route.abort()), times=1)
    tab("#quick-pick").click()
    tab("#main-action").click()
    expect(tab("#banner")).not_to_be_empty()
    Round.objects.get().delete()
    tab.page.reload()
    expect(tab("#notices")).to_contain_text("no receipt for round 1")


@pytest.mark.parametrize("status", [409, 422])
def test_a_refusal_does_not_excuse_another_round_number(open_tab, status):
    tab = open_tab("/keno/")
    tab.allowed_errors = str(status)
    tab.alter_reply("**/bet/", with_receipt(FORGERIES["the round and anchor"][0]), status)
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])


def test_a_refused_bet_that_is_settled_anyway_leaves_a_notice_in_sight(open_tab):
    tab = open_tab("/keno/", **PHONE)
    tab.allowed_errors = "422"
    tab.alter_reply("**/bet/", lambda board: f"{board} ", 422)
    tab.keno()
    expect(tab("#notices")).to_contain_text("turned down your bet on round 1")
    expect(tab("#verdict-pill")).to_have_text("Notice")
    expect(tab("#verdict-pill")).to_be_in_viewport()


def test_a_mismatch_in_spanish_names_no_key_of_the_receipt(open_tab):
    tab = open_tab("/hilo/", locale="es")
    tab.start_winning_run()
    tab.page.route(
        "**/move/",
        lambda route: route.continue_(post_data=route.request.post_data.replace("skip", "lower")),
    )
    tab.press("#skip")
    (notice,) = tab.notices()
    assert "la jugada 1" in notice
    assert not re.search("skip|lower|move", notice)
