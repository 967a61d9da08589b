"""A house that lies about where the player stands: the step, round, wallet or last bet."""

import pytest
from playwright.sync_api import expect

from games.endgame.models import Endgame
from games.fair.chain import link_at
from tests.browser.support import redealt, with_receipt, with_stated, with_statement
from tests.support import move_chain_to


def refuse_as_stale(tab, pattern, change):
    """Answers the next action with the board's own place, altered, and plays nothing."""
    place = tab("#place").evaluate("place => place.outerHTML")
    place = place.replace('id="place"', 'id="place" hx-swap-oob="true"')
    assert change(place) != place
    tab.allowed_errors = "409"
    reply = {"status": 409, "content_type": "text/html", "body": change(place)}
    tab.page.route(pattern, lambda route: route.fulfill(**reply), times=1)


def standing_at(chain, number):
    return with_statement(lambda _: {"round": number, "head": link_at(chain.seed, number - 1)})


@pytest.mark.parametrize("forgery", [{"series": "x"}, {"stated": {"moves": ["skip"]}}], ids=str)
def test_a_winner_that_is_called_stale_counts_as_refused(open_tab, forgery):
    tab = open_tab("/keno/")
    tab.pick(7, wins=True)
    refuse_as_stale(tab, "**/bet/", with_statement(lambda _: forgery))
    tab.bet()
    tab("#pick-8").check()
    tab.bet()
    refusal = "The numbers 7 at a stake of 1.00 would have paid 3.96."
    expected = [refusal, *["just the moves that you sent"] * ("stated" in forgery)]
    assert len(tab.notices()) == len(expected)
    assert all(words in "".join(tab.notices()) for words in expected)


def test_a_winning_call_that_is_said_to_be_a_step_behind_is_a_mismatch(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    refuse_as_stale(tab, "**/move/", with_stated(lambda _: {"moves": ["skip"]}))
    tab.press("#call-1")
    tab.expect_verdict("mismatch", ["witness"])


def test_a_winner_that_is_sent_back_a_round_is_noticed(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    refuse_as_stale(tab, "**/bet/", standing_at(tab.chain("keno"), 1))
    tab.keno()
    assert any("gone back from round 2" in notice for notice in tab.notices())


def test_a_later_round_shown_once_does_not_excuse_skipping_ever_after(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "404"
    # The real server would rightly take the hash that this one gives away as proof of a leak.
    tab.page.route("**/rollback/", lambda route: route.fulfill(json={"retired": False}))
    tab.alter_reply("**/keno/", standing_at(tab.chain("keno"), 900))
    tab.visit("/keno/")
    tab.page.route("**/receipt.json*", lambda route: route.fulfill(json={}))
    tab.visit("/keno/")
    assert any("gone back from round 900" in notice for notice in tab.notices())
    tab.page.unroute("**/receipt.json*")
    tab.keno()
    move_chain_to(tab.chain("keno"), 6)
    tab.visit("/keno/")
    assert any("skipped rounds 2 to 5" in notice for notice in tab.notices())


def test_an_old_receipt_given_for_a_new_bet_is_a_mismatch(open_tab):
    tab = open_tab("/keno/")
    with tab.page.expect_response("**/bet/") as first:
        tab.keno()
    old = first.value.text()
    tab.alter_reply("**/keno/", standing_at(tab.chain("keno"), 1))
    tab.visit("/keno/")
    tab.page.route("**/bet/", lambda route: route.fulfill(content_type="text/html", body=old))
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])


def test_naming_a_new_wallet_does_not_erase_the_bet(open_tab):
    tab = open_tab("/keno/")
    swap_salt = with_receipt(lambda receipt: redealt(receipt, salt="the house's"))
    tab.alter_reply(
        "**/bet/", lambda reply: with_statement(lambda _: {"wallet": "0"})(swap_salt(reply))
    )
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])


def test_repeat_stakes_nothing_on_the_houses_word(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    tab.alter_reply("**/keno/", with_receipt(lambda receipt: {"stake": "500.00"}))
    tab.visit("/keno/")
    tab("#repeat").click()
    expect(tab("#stake")).to_have_value("500.00")
    tab("#stake").fill("2")
    tab.keno()
    assert sorted(tab.player.rounds.values_list("stake", flat=True)) == [1_00, 2_00]


@pytest.mark.parametrize("receipt", [None, 7, []])
def test_a_bet_answered_with_no_receipt_is_reported(open_tab, receipt):
    tab = open_tab("/keno/")
    tab.alter_reply("**/bet/", with_statement(lambda _: {"receipt": receipt}))
    tab.keno()
    expect(tab("#verdict")).to_have_attribute("data-verdict", "not-checked")
    assert any("did not check out" in notice for notice in tab.notices())


def test_a_table_that_vanishes_before_its_first_hand_is_a_mismatch(open_tab):
    tab = open_tab("/endgame/")
    tab.press("[name=format][value=sng6]")
    tab.visit("/endgame/")
    Endgame.objects.all().delete()
    tab.visit("/endgame/")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "mismatch")
