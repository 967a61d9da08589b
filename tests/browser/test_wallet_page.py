import re

import pytest
from django.db import transaction
from django.test import Client
from playwright.sync_api import expect

from games.table.models import Player
from games.table.players import accounts
from games.table.rounds import dealing
from tests.browser.support import PHONE, violations

CHAIN_KEYS = {"kept-salt:x", "wallet"}
OTHER_KEYS = {"kept", "setting:x"}
EVERY_KEY = CHAIN_KEYS | OTHER_KEYS | {"notice:x", "record:x"}

with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["script", "plain"])


@pytest.fixture(params=[0, 300], ids=["fast", "slow"])
def latency(request):
    return request.param


def delay(tab, milliseconds):
    link = tab.page.context.new_cdp_session(tab.page)
    link.send("Network.enable")
    speeds = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    link.send("Network.emulateNetworkConditions", {"latency": milliseconds, **speeds})


def submit(tab, form):
    with tab.page.expect_navigation():
        tab(f"{form} button.button").click()


def double_click(tab, form):
    button = tab(f"{form} button.button")
    # The second click aborts the first navigation, so only a load marks the end.
    with tab.page.expect_event("load"):
        button.dblclick(delay=60, no_wait_after=True)


def lose_reply(tab, form, *, arrives=True):
    def cut_off(route):
        if arrives:
            # Sent outside the browser, which must not receive the reply's cookies.
            headers, body = route.request.all_headers(), route.request.post_data
            outside = Client(HTTP_COOKIE=headers["cookie"])
            outside.post(route.request.url, body, content_type=headers["content-type"])
        route.fulfill(status=502, body="Bad gateway")

    tab.allowed_errors = "502|404"
    tab.page.route("**" + tab(form).get_attribute("action"), cut_off, times=1)
    submit(tab, form)


def seated(open_tab, **options):
    tab = open_tab("/keno/", **options)
    tab.page.goto("/wallet/")
    return tab


def with_evidence(tab):
    """Play a round, then open the wallet page with a key of every kind in storage."""
    tab.page.goto("/keno/")
    tab.keno()
    tab.expect_verdict("match")
    tab.page.goto("/wallet/")
    store = "([key, value]) => localStorage.setItem('glasshouse:' + key, JSON.stringify(value))"
    for key in EVERY_KEY:
        tab.page.evaluate(store, [key, {"shown": {}} if key == "record:x" else tab.player.mark])
    assert evidence(tab) == (EVERY_KEY, 1)
    return tab


def evidence(tab):
    keys, receipts = tab.page.evaluate("""async () => {
        const script = document.querySelector("script[src*='table/wallet']").src;
        const archive = await import(new URL("../verifier/archive.js", script));
        return [Object.keys(localStorage), (await archive.allWitnessed()).length];
    }""")
    return {key.removeprefix("glasshouse:") for key in keys} & EVERY_KEY, receipts


def expect_forgotten(tab):
    expect(tab("#forgotten")).to_be_visible()
    assert evidence(tab) == (OTHER_KEYS, 0)


def confirm(tab):
    tab("#written").check()
    submit(tab, "#confirm-code")


def make_code(tab):
    submit(tab, "#make-code")
    code = tab("#recovery-code").inner_text()
    confirm(tab)
    return code


def enter(tab, code):
    tab("#id_code").fill(code)
    if tab("#id_leave").count():
        tab("#id_leave").check()
    submit(tab, "#recover")
    return tab


def owner_of(code):
    with transaction.atomic():
        return accounts.lock_owner_of(code)


def test_a_mistyped_code_leaves_the_panel_following_its_chains(open_tab):
    tab = with_evidence(open_tab("/"))
    tab.allowed_errors = "404|422"
    assert evidence(enter(tab, "typo")) == (EVERY_KEY, 1)
    dealing.retire(tab.chain("keno").pk)
    tab.page.goto("/keno/")
    expect(tab("#notices")).to_contain_text("started a new chain")


def test_another_wallet_raises_no_alarm(open_tab, latency):
    code = make_code(seated(open_tab))
    tab = with_evidence(open_tab("/"))
    delay(tab, latency)
    assert evidence(enter(tab, code)) == (EVERY_KEY - CHAIN_KEYS, 1)
    tab.page.goto("/keno/")
    tab.keno()
    tab.expect_verdict("match")
    expect(tab("#notices li")).to_have_count(0)


@with_and_without_script
def test_a_double_click_a_reload_and_a_second_tab_show_one_working_code(open_tab, script, latency):
    tab = seated(open_tab, java_script_enabled=script)
    old = make_code(tab)
    beside = open_tab("/wallet/", beside=tab)
    delay(tab, latency)
    double_click(tab, "#make-code")
    new = tab("#recovery-code").inner_text()
    tab.page.reload()
    submit(beside, "#make-code")
    for each in (tab, beside):
        expect(each("#recovery-code")).to_have_text(new)
        expect(each("#confirm-code")).to_contain_text("your old code works too")
    assert owner_of(old) == owner_of(new) == tab.player
    for each in (tab, beside):
        confirm(each)
        expect(each("[role=status]")).to_contain_text("No earlier one does")
    assert (owner_of(old), owner_of(new)) == (None, tab.player)


@with_and_without_script
def test_a_lost_reply_leaves_the_old_code_working(open_tab, script):
    tab = seated(open_tab, java_script_enabled=script)
    old = make_code(tab)
    lose_reply(tab, "#make-code")
    tab.page.goto("/wallet/")
    assert owner_of(old) == owner_of(tab("#recovery-code").inner_text()) == tab.player


def test_a_page_left_open_does_not_delete_the_wallet_that_came_after(open_tab, latency):
    code = make_code(seated(open_tab))
    stale = seated(open_tab)
    with_evidence(enter(open_tab("/wallet/", beside=stale), code))
    delay(stale, latency)
    stale("#id_confirm").check()
    submit(stale, "#delete")
    expect(stale("[role=status]")).to_contain_text("Nothing was changed")
    assert (Player.objects.count(), evidence(stale)) == (2, (EVERY_KEY, 1))


def test_deleting_forgets_the_evidence_here_and_offers_to_elsewhere(open_tab, latency):
    tab = with_evidence(open_tab("/"))
    other = with_evidence(enter(open_tab("/wallet/", **PHONE), make_code(tab)))
    delay(tab, latency)
    tab("#id_confirm").check()
    double_click(tab, "#delete")
    expect_forgotten(tab)
    assert not Player.objects.exists()
    other.page.reload()
    expect(other("#loss")).to_contain_text("It was deleted")
    assert (evidence(other), violations(other)) == ((EVERY_KEY, 1), [])
    other.answer_the_question(other("#forget").click, agrees=False)
    assert evidence(other) == (EVERY_KEY, 1)
    other.answer_the_question(other("#forget").click, agrees=True)
    expect_forgotten(other)


def test_deleting_leaves_only_the_browsers_own_settings(open_tab):
    tab = open_tab("/endgame/")
    tab.press("[name=format][value=lesson]")
    tab.visit("/hilo/")
    tab.press("#main-action")
    with_evidence(tab)
    stored = "Object.keys(localStorage).map((key) => key.replace('glasshouse:', ''))"
    assert {"endgame:tables", "last-bet:keno", "hilo:setting"} <= set(tab.page.evaluate(stored))
    tab("#id_confirm").check()
    submit(tab, "#delete")
    expect_forgotten(tab)
    assert set(tab.page.evaluate(stored)) == OTHER_KEYS | {
        "asked-to-persist",
        "upgraded:records",
        "upgraded:rounds",
    }


def test_two_first_boards_on_a_slow_link_share_a_wallet(open_tab):
    keno = open_tab("/")
    hilo = open_tab("/", beside=keno)
    for tab, address in ((keno, "/keno/"), (hilo, "/hilo/")):
        delay(tab, 300)
        tab.page.evaluate("address => void setTimeout(() => location.assign(address))", address)
    for tab in (keno, hilo):
        tab.page.wait_for_selector("html[data-recording]")
    keno.keno()
    hilo.press("#main-action")
    assert Player.objects.get().rounds.count() == 2
    assert keno.notices() == hilo.notices() == []


def test_deleting_one_wallet_keeps_the_receipts_of_another(open_tab):
    tab = enter(with_evidence(open_tab("/")), make_code(seated(open_tab)))
    tab("#id_confirm").check()
    submit(tab, "#delete")
    expect(tab("#forgotten")).to_be_visible()
    assert evidence(tab) == (OTHER_KEYS, 1)


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_board_left_open_in_the_last_wallet_blames_nobody(open_tab, plays_on):
    board = open_tab("/keno/")
    board.allowed_errors = "409"
    board.keno()
    other = enter(open_tab("/wallet/", beside=board), make_code(seated(open_tab)))
    if plays_on:
        other.visit("/keno/")
    board.keno()
    assert board.notices() == []


def test_a_delete_that_never_arrives_forgets_nothing(open_tab):
    tab = with_evidence(open_tab("/"))
    tab("#id_confirm").check()
    lose_reply(tab, "#delete", arrives=False)
    tab.page.goto("/wallet/")
    assert (Player.objects.count(), evidence(tab)) == (1, (EVERY_KEY, 1))


def test_a_delete_whose_reply_was_lost_forgets_when_it_is_sent_again(open_tab):
    tab = with_evidence(open_tab("/"))
    tab("#id_confirm").check()
    lose_reply(tab, "#delete")
    assert not Player.objects.exists()
    assert evidence(open_tab("/wallet/", beside=tab)) == (EVERY_KEY, 1)
    tab.page.reload()
    expect_forgotten(tab)


@pytest.mark.parametrize("claim", ["is-deleted", "is-recovered"])
def test_the_servers_word_alone_forgets_nothing(open_tab, claim):
    tab = with_evidence(open_tab("/"))
    mark = tab.player.mark
    tab.alter_reply(
        "**/wallet/", lambda page: page.replace("page-head", claim).replace(mark, "another")
    )
    tab.page.reload()
    assert evidence(tab) == (EVERY_KEY, 1)


def test_a_signed_out_browser_is_told_and_keeps_its_evidence_on_returning(open_tab, latency):
    tab = seated(open_tab, **PHONE)
    old = make_code(tab)
    other = with_evidence(enter(open_tab("/wallet/"), old))
    tab.page.reload()
    delay(tab, latency)
    double_click(tab, "#sign-out-others")
    new = tab("#recovery-code").inner_text()
    expect(tab("#id_sign_out")).to_be_checked()
    assert violations(tab) == []
    other.page.reload()
    expect(other("#loss")).to_contain_text("signed out")
    confirm(tab)
    assert owner_of(old) is None
    assert evidence(enter(other, new)) == (EVERY_KEY, 1)
    assert other.player == tab.player


def test_a_browser_back_in_its_wallet_is_not_told_that_it_is_new(open_tab):
    tab = with_evidence(open_tab("/"))
    code = make_code(tab)
    tab.player.tokens.update(is_signed_out=True)
    tab.visit("/keno/")
    expect(tab("#notices")).to_contain_text("not the wallet that you last used")
    expect(tab("#notices")).to_contain_text("is in another database")
    tab.page.goto("/wallet/")
    enter(tab, code).visit("/keno/")
    tab.expect_verdict("match")
    assert tab.notices() == []


def test_the_history_forgets_one_wallet_at_a_time_and_asks_first(open_tab):
    tab = enter(with_evidence(open_tab("/")), make_code(seated(open_tab)))
    tab.visit("/keno/")
    tab.keno()
    tab.keno()
    tab.page.goto("/history/")
    both = [
        re.compile("Rounds from an earlier wallet, played .+ to .+: 1. Forget them"),
        "Rounds from this wallet: 2. Forget them",
    ]
    tab.answer_the_question(tab("[data-forget]").first.click, agrees=False)
    tab.page.reload()
    expect(tab("#witnessed li")).to_have_text(both)
    tab.answer_the_question(tab("[data-forget]").first.click, agrees=True)
    expect(tab("#witnessed li")).to_have_text(both[1:])
    books = tab.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('ledger:'))")
    assert books == [f"glasshouse:ledger:{tab.player.mark}"]


def test_two_presses_of_forget_ask_once(run):
    press_twice = """async (m) => {
        let questions = 0;
        globalThis.confirm = () => void questions++;
        await Promise.all([m.askToForget("mark"), m.askToForget("mark")]);
        await m.askToForget("mark");
        return questions;
    }"""
    assert run("table/forget.js", press_twice) == 2


def test_a_run_left_open_while_signed_out_is_still_this_browsers_own(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.press("#call-1")
    tab.page.goto("/wallet/")
    code = make_code(tab)
    tab.player.tokens.update(is_signed_out=True)
    tab.visit("/hilo/")
    tab.page.goto("/wallet/")
    enter(tab, code).visit("/hilo/")
    tab.press("#main-action")
    tab.expect_verdict("match")
    assert tab.notices() == []
