"""What a house can do on the real boards beyond the practice table's list: headers, and storage."""

import re

import pytest
from playwright.sync_api import expect

from games.keno import rules
from games.table.rounds import dealing
from tests.browser.support import with_receipt
from tests.browser.test_tampering import redealt
from tests.support import move_chain_to, salt_where


def winning_salt(tab, number):
    return salt_where(tab.chain("keno"), lambda draws: number in rules.draw_balls(draws))


def bet(tab):
    tab.reviewed(tab("#main-action").click)


def test_a_reply_reaches_nothing_but_its_own_parts(open_tab):
    tab = open_tab("/keno/")
    forged = """<aside id="panel" hx-swap-oob="true"><p data-verdict="match">Match</p></aside>
        <div hx-swap-oob="delete:#notices"></div><input id="salt" hx-swap-oob="true" value="x">"""
    inside = """<p id="salt" class="verdict status" data-verdict="match" hx-swap-oob="true"
        hx-trigger="load" hx-post="/keno/bet/" data-hx-get="/">Match</p>"""
    headers = {"HX-Redirect": "/", "HX-Retarget": "body", "HX-Trigger": "glasshouse:behind"}

    def rewrite(route):
        reply = re.sub(r'(<div id="problems"[^>]*>)', rf"\1{inside}", route.fetch().text())
        route.fulfill(body=reply + forged, content_type="text/html", headers=headers)

    tab.page.route("**/bet/", rewrite)
    tab.keno()
    assert tab.page.url.endswith("/keno/")
    assert tab("#problems p").evaluate("p => p.outerHTML") == '<p class="">Match</p>'
    assert [tab(each).count() for each in ("[data-verdict]", "#salt", "#notices")] == [1, 1, 1]
    assert tab.player.rounds.count() == 1


@pytest.mark.parametrize(
    "forgery",
    [
        '<strong>1.83</strong> → <strong class="visually-hidden">1.83</strong><b>2.74</b>',
        '<strong>1.83</strong> → <strong>1.<span class="sprite on-wide"></span>83</strong>',
        "<strong>1.83</strong> → <strong>\u202e1.83</strong>",
        "<strong>1.83</strong> → <details><strong>1.83</strong></details>",
        '<strong>1.83</strong> → <strong>1.83</strong><i class="visually-hidden"><input></i>',
        '<strong>1.83</strong> → <svg width="0" height="0"><text>1.83</text></svg>',
        '<strong>1.83</strong> → <strong>1.83</strong><svg><path d="M0 0h9v9z"/></svg>',
        'class="card-rank"> → class="card-rank"><button name="move" value="lower"></button>',
        'data-key="h" → data-key="c"',
        "Higher or same → Lower or same",
        'class="wins-upper " → class=""',
        'id="actions" → id="left-out"',
    ],
)
def test_a_board_that_misleads_is_a_mismatch_before_the_next_press(open_tab, forgery):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.alter_reply("**/move/", lambda board: board.replace(*forgery.split(" → ")))
    tab.press("#call-1")
    tab.expect_verdict("mismatch", ["witness"])


def test_what_is_marked_as_hidden_cannot_be_shown(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    decoy = '<strong id="decoy" class="visually-hidden slot">2.74</strong>'
    tab.alter_reply("**/move/", lambda board: board.replace("<strong>1.83", f"{decoy}<strong>1.83"))
    tab.press("#call-1")
    assert tab("#decoy").bounding_box()["width"] == 1


@pytest.mark.parametrize(
    ("true", "forged"),
    [
        (r'<input id="stake".*?>', r'<span class="visually-hidden">\g<0></span>'),
        (">½<", '><input id="½"><'),
        (r'(7</span>)\s*(</label>\s*<label[^>]*>)\s*(<input[^>]*"pick-8"[^>]*>)', r"\1\3\2"),
        ('class="tile"', 'class="tile slot"'),
        ('class="tile"', 'class="tile" for="pick-40"'),
    ],
    ids=["hidden stake", "decoy field", "box on another tile", "box over all", "crossed label"],
)
def test_a_field_that_is_not_where_it_seems_is_a_mismatch_before_any_bet(open_tab, true, forged):
    tab = open_tab("/")
    tab.alter_reply("**/keno/", lambda page: re.sub(true, forged, page, count=1, flags=re.DOTALL))
    tab.visit("/keno/")
    tab.expect_verdict("mismatch", ["witness"])


def test_a_false_paytable_in_the_page_is_a_mismatch(open_tab):
    tab = open_tab("/keno/")
    tab("#pick-1").check()
    bet(tab)
    tab.alter_reply("**/keno/", lambda page: page.replace("<strong>×3.96", "<strong>×4.96"))
    tab.visit("/keno/")
    bet(tab)
    tab.expect_verdict("mismatch", ["witness"])
    assert "showed 4.96 where the rules give 3.96" in tab.notices()[0]


def test_another_levels_paytable_cannot_pass_for_the_chosen_ones(open_tab):
    tab = open_tab("/keno/")
    tab("#pick-1").check()
    tab("#pick-2").check()
    tab("#level-high").check()
    bet(tab)

    def forge(page):
        page = re.sub(r'(id="level-high"[^>]*)checked', r"\1", page)
        page = page.replace('id="level-classic"', 'id="level-classic" checked')
        return page.replace('class="segments">', 'class="segments"><data checked value="high">')

    tab.alter_reply("**/keno/", forge)
    tab.visit("/keno/")
    tab.expect_verdict("mismatch", ["witness"])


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
    tab("#salt").fill("mine")
    tab("#pick-1").check()
    bet(tab)
    sent = [tab.player.rounds.get().receipt[key] for key in ("salt", "stake", "picks")]
    assert sent == ["mine", "1.00", [1]]


def test_a_ticket_said_to_be_open_cannot_lend_the_next_one_its_salt(open_tab):
    tab = open_tab("/")
    opened = 'id="place" data-open data-salt="&quot;the house’s&quot;"'
    tab.alter_reply("**/keno/", lambda page: page.replace('id="place"', opened))
    tab.visit("/keno/")
    tab.keno()
    tab.expect_verdict("mismatch", ["witness"])


def test_a_press_on_bet_cannot_be_made_to_double_the_stake(open_tab):
    tab = open_tab("/")

    def forge(page):
        page = page.replace('id="double"', "")
        return page.replace('class="controls', 'id="double" data-scale-stake class="controls')

    tab.alter_reply("**/keno/", forge)
    tab.visit("/keno/")
    tab.keno()
    assert tab.player.rounds.get().receipt["stake"] == "1.00"


@pytest.mark.parametrize("tag", ['span data-key="l"', 'label for="call-2"'])
def test_nothing_inside_one_call_can_make_the_other(open_tab, tag):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    wrapped = f"<{tag}>Higher or same</{tag.split()[0]}>"
    tab.alter_reply("**/hilo/", lambda page: page.replace("Higher or same", wrapped, 1))
    tab.visit("/hilo/")
    if "key" in tag:
        tab.swap(lambda: tab.page.keyboard.press("l"))
        expect(tab(".headline")).to_contain_text("Lost")
    else:
        tab.swap(lambda: tab("#call-1 label").click(force=True))
        expect(tab("#main-action")).to_contain_text("Cash out 1.83")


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
    tab("#salt").fill(winning_salt(tab, 7))
    tab("#pick-7").check()
    tab.page.route(
        "**/bet/", lambda route: route.fulfill(status=status) if status else route.abort(), times=1
    )
    bet(tab)
    assert tab.notices() == []
    tab("#pick-8").check()
    bet(tab)
    (notice,) = tab.notices()
    assert "The numbers 7 at a stake of 1.00 would have paid 3.96." in notice


def test_an_invalid_bet_and_a_retry_raise_nothing(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "422|500"
    bet(tab)
    tab("#pick-7").check()
    for stake in ("0", "1000.01", "1,000"):
        tab("#stake").fill(stake)
        bet(tab)
    tab("#stake").fill("1")
    tab.page.route("**/bet/", lambda route: route.fulfill(status=500), times=1)
    bet(tab)
    bet(tab)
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
    tab.alter_reply("**/keno/", lambda page: page.replace('id="stake"', ""))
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


def test_a_win_that_is_never_credited_is_noticed(open_tab, monkeypatch):
    tab = open_tab("/keno/")
    post = dealing.wallet.post
    monkeypatch.setattr(
        dealing.wallet, "post", lambda player, amounts, *rest: post(player, amounts | {"payout": 0})
    )
    tab("#salt").fill(winning_salt(tab, 7))
    tab("#pick-7").check()
    bet(tab)
    expect(tab("#notices li")).to_contain_text(re.compile(r"is 999\.00, .* is 1,002\.96"))
