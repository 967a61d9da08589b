"""Recent rounds, totals and the chart keep up, and cost a ticket no request of its own."""

from playwright.sync_api import expect

from games.table.formatting import money
from tests.browser.support import PHONE


def expect_rounds(tab, count):
    expect(tab("#totals dd").first).to_have_text(str(count))
    newest = [str(number) for number in range(count, 0, -1)][:8]
    expect(tab("#recent-rounds .muted")).to_have_text(newest)
    expect(tab("#recent-rounds [data-mark=match]")).to_have_count(len(newest))
    expect(tab("#balance strong")).to_have_text(money(tab.player.balance))


def test_a_ticket_is_one_request_and_the_chart_waits_to_be_seen(open_tab):
    tab = open_tab("/keno/", **PHONE)
    tab.wait_for_review(0)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url.split("/", 3)[3]))
    for _ in range(10):
        tab.keno()
    expect_rounds(tab, 10)
    assert asked == ["keno/bet/"] * 10
    tab("#totals").evaluate("totals => totals.scrollIntoView()")
    expect(tab("#chart tbody tr").last).to_contain_text("10")
    assert asked[10:] == ["history/chart/keno/"]


def test_a_lost_reply_leaves_nothing_stale(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "409|ERR_FAILED|htmx:"
    tab.page.route("**/bet/", lambda route: (route.fetch(), route.abort()), times=1)
    tab("#quick-pick").click()
    tab("#main-action").click()
    expect_rounds(tab, 1)
    for count in (1, 2):
        tab.keno()
        expect_rounds(tab, count)


def test_a_round_in_another_tab_shows_in_this_one(open_tab):
    first = open_tab("/keno/")
    second = open_tab("/keno/", beside=first)
    second.allowed_errors = "409"
    first.keno()
    expect_rounds(second, 1)
    second.keno()
    second.keno()
    expect_rounds(second, 2)
    expect_rounds(first, 2)


def test_a_refused_salt_is_named_and_keeps_the_focus(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "422"
    tab("#salt").fill("x" * 129)
    tab.keno()
    expect(tab("#salt-error")).to_contain_text("1 to 128")
    expect(tab("#salt[aria-invalid=true]")).to_be_focused()
    tab("#salt").fill("short")
    tab.keno()
    expect(tab("#salt-error, [aria-invalid]")).to_have_count(0)
