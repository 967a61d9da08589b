"""What a house can do on the real boards beyond the practice table's list."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import redealt, with_receipt, with_stated, with_statement
from tests.support import move_chain_to


def test_a_reply_runs_no_script_and_swaps_nothing_into_the_panel(open_tab):
    tab = open_tab("/keno/")
    forged = """<aside id="panel" hx-swap-oob="true"><p data-verdict="match">Match</p></aside>
        <div hx-swap-oob="delete:#notices"></div><input id="salt" hx-swap-oob="true" value="x">
        <main id="main" hx-swap-oob="true"></main>
        <div id="problems" hx-swap-oob="true"><script src="/static/site/dom.js"></script></div>"""
    headers = {"HX-Retarget": "#verdict", "HX-Reswap": "delete"}

    def rewrite(route):
        route.fulfill(body=route.fetch().text() + forged, content_type="text/html", headers=headers)

    tab.page.route("**/bet/", rewrite)
    tab.keno()
    tab.expect_verdict("match")
    assert [tab(each).count() for each in ("[data-verdict]", "#salt", "#notices")] == [1, 1, 1]
    assert tab("#problems script").count() == 0


@pytest.mark.parametrize(
    ("address", "alter"), [("**/keno/", "visit"), ("**/bet/", "reply")], ids=["page", "reply"]
)
def test_a_hidden_field_with_the_salts_id_does_not_choose_the_salt(open_tab, address, alter):
    tab = open_tab("/keno/")
    planted = '<input type="hidden" id="salt" name="salt" data-salt value="the house\'s">'
    tab.alter_reply(address, lambda page: re.sub('id="toast"[^>]*>', rf"\g<0>{planted}", page))
    tab.visit("/keno/") if alter == "visit" else tab.keno()
    on_show = tab("#panel #salt").input_value()
    tab.keno()
    assert tab.player.rounds.latest("id").salt == on_show != "the house's"
    tab.expect_verdict("match")


@pytest.mark.parametrize(
    "lie",
    [
        {"cards": ["7c", "2d"]},
        {"cards": ["7c"]},
        {"moves": ["higher", "skip"], "cards": ["7c"] * 3},
    ],
    ids=["a lost run", "too few cards", "a move too many"],
)
def test_an_open_run_that_cannot_be_is_a_mismatch_before_the_next_press(open_tab, lie):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.alter_reply("**/move/", with_stated(lambda stated: lie))
    tab.press("#call-1")
    tab.expect_verdict("mismatch", ["witness"])


def test_a_false_figure_on_the_board_stands_beside_the_true_one_in_the_panel(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    assert re.fullmatch("Your run: 1.00, no win yet, now on the 7[♣♦♥♠].", tab.account())
    tab.alter_reply("**/move/", lambda board: board.replace("<strong>1.83", "<strong>2.74"))
    tab.press("#call-1")
    expect(tab("#main-action")).to_have_text("Cash out 2.74")
    line = "You sent “Higher”. Your run: 1.00, 1 won, now on the 9[♣♦♥♠]. Cashing out pays 1.83."
    assert re.fullmatch(line, tab.account())


def test_a_setting_lowered_between_runs_is_one_notice_with_both_figures(open_tab, settings):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    settings.HILO_RTP = 9000
    tab.press("#call-1")
    assert tab.notices() == []
    tab.press("#main-action")
    tab.visit("/hilo/")
    (notice,) = tab.notices()
    assert "now pays 90.00% of its odds, where it paid 99.00%" in notice


def test_hidden_fields_in_the_page_are_never_sent(open_tab):
    tab = open_tab("/")
    hidden = "".join(
        f'<input type="hidden" id="{name}" name="{name}" value="9">'
        for name in ("salt", "stake", "picks")
    )

    def forge(page):
        page = re.sub('name="(salt|stake)"', "", page)
        return page.replace('<p id="headline"', f'{hidden}<p id="headline"')

    tab.alter_reply("**/keno/", forge)
    tab.visit("/keno/")
    tab("#panel #salt").fill("mine")
    tab("#pick-1").check()
    tab.bet()
    sent = [tab.player.rounds.get().receipt[key] for key in ("salt", "stake", "picks")]
    assert sent == ["mine", "1.00", [1]]


def test_a_ticket_said_to_be_open_cannot_lend_the_next_one_its_salt(open_tab):
    tab = open_tab("/")
    tab.alter_reply("**/keno/", with_statement(lambda statement: {"salt": "the house’s"}))
    tab.visit("/keno/")
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])


def test_a_swapped_salt_stays_red_when_the_house_clears_the_storage(open_tab, monkeypatch):
    tab = open_tab("/keno/")
    tab.keno()
    swap_salt = with_receipt(lambda receipt: redealt(receipt, salt="the house's"))

    def rewrite(route):
        body = swap_salt(route.fetch().text())
        origin = tab.page.evaluate("origin")
        wanted = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
        tab.page.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", wanted)
        tab.page.evaluate("localStorage.clear()")
        route.fulfill(body=body, content_type="text/html")

    tab.page.route("**/bet/", rewrite, times=1)
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])
    assert any("storage was cleared" in notice for notice in tab.notices())


@pytest.mark.parametrize("status", [200, 409, 422, 500, None], ids=str)
def test_a_refused_winner_is_named_with_its_prize(open_tab, status):
    tab = open_tab("/keno/")
    tab.allowed_errors = f"{status}|ERR_FAILED|htmx:"
    tab.pick(7, wins=True)
    tab.page.route(
        "**/bet/", lambda route: route.fulfill(status=status) if status else route.abort(), times=1
    )
    tab.bet()
    assert tab.notices() == []
    tab("#pick-8").check()
    tab.bet()
    (notice,) = tab.notices()
    assert "The numbers 7 at a stake of 1.00 would have paid 3.96." in notice
    assert "A lost connection looks the same." in notice


def test_an_invalid_bet_and_a_retry_raise_nothing(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "422|500"
    tab.bet()
    tab("#pick-7").check()
    for stake in ("0", "1000.01", "1,000"):
        tab("#stake").fill(stake)
        tab.bet()
    tab("#stake").fill("1")
    tab.page.route("**/bet/", lambda route: route.fulfill(status=500), times=1)
    tab.bet()
    tab.bet()
    tab.expect_verdict("match")
    assert tab.notices() == []


@pytest.mark.parametrize("step", ["crypto.getRandomValues", "AbortSignal.timeout"])
def test_checks_that_break_down_leave_no_green_verdict(open_tab, step):
    tab = open_tab("/keno/")
    tab.allowed_errors = "broken|409"
    tab.keno()
    move_chain_to(tab.chain("keno"), 6)
    tab.page.evaluate(f"() => {{ {step} = () => {{ throw new Error('broken'); }}; }}")
    tab("#main-action").click()
    expect(tab("#notices")).to_contain_text("could not finish checking")
    expect(tab("#verdict")).to_have_attribute("data-verdict", "")


def test_a_bet_that_cannot_be_written_down_is_not_sent(open_tab):
    tab = open_tab("/")
    tab.allowed_errors = "null"
    tab.alter_reply("**/keno/", lambda page: page.replace('class="field stake"', ""))
    tab.visit("/keno/")
    requests = []
    tab.page.on("request", lambda request: requests.append(request.method))
    tab("#pick-1").check()
    with tab.page.expect_event("pageerror"):
        tab("#main-action").click()
    tab.visit("/keno/")
    assert "POST" not in requests


def test_skipped_rounds_are_named_after_a_reload_too(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "404"
    tab.keno()
    move_chain_to(tab.chain("keno"), 6)
    tab.visit("/keno/")
    assert any("skipped rounds 2 to 5" in notice for notice in tab.notices())
