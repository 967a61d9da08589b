import pytest
from playwright.sync_api import expect

from games.table.rounds import dealing
from tests.support import move_chain_to


def expect_witnessed_match(tab, checks):
    tab.expect_verdict("match")
    expect(tab("[data-check]")).to_have_count(checks)
    expect(tab(".verdict-meaning")).to_contain_text("This is the round you played")
    expect(tab("#notices li")).to_have_count(0)


@pytest.mark.first_round
def test_keno_plays_to_a_match_with_its_working(open_tab):
    tab = open_tab("/keno/")
    tab("#stake").fill("2,50")
    tab.keno()
    expect_witnessed_match(tab, 5)
    receipt = tab.player.rounds.get().receipt
    balls, picks = receipt["balls"], receipt["picks"]
    assert tab.account() == (
        f"You sent 2.50 on {', '.join(map(str, picks))} at Classic. "
        f"Hits: {len({*balls} & {*picks})}. It pays {receipt['payout']}."
    )
    tab("#verdict-summary").click()
    expect(tab(".working tbody strong")).to_have_text([str(ball) for ball in balls])
    expect(tab(".working")).to_contain_text("Payout: 2.50 ×")


@pytest.mark.first_round
def test_hilo_plays_to_a_match_across_a_reload(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    tab.press("#call-1")
    tab.page.reload()
    expect(tab("#main-action")).to_have_text("Cash out 1.83")
    tab.press("#main-action")
    expect_witnessed_match(tab, 5)
    expect(tab("#balance")).to_contain_text("1,000.83")
    tab("#verdict-summary").click()
    expect(tab(".working")).to_contain_text("13 ÷ 7 = 1.857142…, rounded down to 1.85")
    expect(tab(".working")).to_contain_text("0.99 = 1.8315, rounded down to 1.83")


@pytest.mark.first_round
def test_a_bubble_question_plays_to_a_match(open_tab):
    tab = open_tab("/bubble/")
    tab.press("#main-action")
    cards = tab.player.questions.get().cards.replace("T", "10")
    assert (
        tab.account().replace(" ", "")
        == f"Youhold{cards.translate(str.maketrans('cdhs', '♣♦♥♠'))}."
    )
    tab.press("#fold")
    expect_witnessed_match(tab, 4)


def test_another_browser_calls_a_round_consistent_and_no_more(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    other = open_tab(tab.player.rounds.get().get_absolute_url())
    other.expect_verdict("consistent")
    expect(other(".verdict-meaning")).to_contain_text("did not play all of it")


def test_picking_needs_no_round_trip_and_stops_at_ten(open_tab):
    tab = open_tab("/keno/")
    tab.page.route("**/keno/{bet,draft}/", lambda route: route.abort())
    for number in range(1, 12):
        tab(f"#pick-{number}").click()
    expect(tab(".tile :checked")).to_have_count(10)
    expect(tab("#paytable li")).to_have_count(11)
    tab("#clear").click()
    expect(tab(".tile :checked")).to_have_count(0)


def test_a_slow_double_click_places_one_bet(open_tab):
    tab = open_tab("/keno/")
    tab("#quick-pick").click()
    tab("#main-action").dblclick(delay=120)
    tab.expect_verdict("match")
    tab.settle()
    assert tab.player.rounds.count() == 1


def test_a_stale_tab_stakes_nothing_and_raises_no_alarm(open_tab):
    first = open_tab("/keno/")
    second = open_tab("/keno/", beside=first)
    second.allowed_errors = "409"
    expect(second("#salt")).to_have_value(first("#salt").input_value())
    first.keno()
    first.expect_verdict("match")
    second.keno()
    expect(second(".toast")).to_contain_text("nothing new was played")
    expect_witnessed_match(second, 5)
    assert first.player.rounds.count() == 1


def test_a_refused_bet_keeps_the_salt_and_what_was_typed(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "422"
    salt = tab("#salt").input_value()
    tab("#stake").fill("1,000")
    tab.keno()
    expect(tab("#stake-error")).to_contain_text("ambiguous")
    expect(tab("#stake")).to_be_focused()
    expect(tab("#stake")).to_have_value("1,000")
    tab.page.reload()
    tab.keno()
    expect_witnessed_match(tab, 5)
    assert tab.player.rounds.get().salt == salt


def test_a_stake_typed_while_a_bet_is_on_its_way_is_kept(open_tab):
    tab = open_tab("/keno/")
    tab("#quick-pick").click()
    release = tab.hold_back("**/bet/", tab("#main-action").click)
    tab("#stake").fill("2")
    tab.swap(release)
    tab.page.keyboard.type("5")
    expect(tab("#stake")).to_have_value("25")
    expect_witnessed_match(tab, 5)
    assert tab.player.rounds.get().stake == 1_00


def test_a_lost_reply_is_reported_and_its_round_is_still_checked(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "409|ERR_FAILED|htmx:"
    tab.page.route("**/bet/", lambda route: (route.fetch(), route.abort()), times=1)
    tab("#quick-pick").click()
    tab("#main-action").click()
    expect(tab("#banner")).to_contain_text("No answer from the server")
    tab.keno()
    expect_witnessed_match(tab, 5)
    assert tab.player.rounds.count() == 1


def test_an_own_salt_lasts_to_the_end_of_its_chain_and_no_longer(open_tab):
    tab = open_tab("/keno/")
    move_chain_to(tab.chain("keno"), 999)
    tab.page.goto("/")
    tab.page.evaluate("localStorage.clear()")
    tab.page.goto("/keno/")
    tab("#salt").fill("my lucky ♠")
    tab("#keep-salt").check()
    for _ in range(3):
        tab.keno()
        expect_witnessed_match(tab, 5)
    salts = list(tab.player.rounds.order_by("id").values_list("salt", flat=True))
    assert salts[:2] == ["my lucky ♠"] * 2 != salts[1:]


def test_a_void_round_and_an_early_anchor_leave_a_lasting_notice(open_tab):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "404"
    tab.press("#main-action")
    dealing.retire(tab.chain("hilo").pk)
    for _ in range(2):
        tab.page.reload()
        expect(tab(".verdict-meaning")).to_contain_text("Void round.")
        expect(tab("#notices")).to_contain_text("declared round 1 void")
        expect(tab("#notices")).to_contain_text("started a new chain")


def test_every_game_works_without_javascript(open_tab):
    tab = open_tab("/keno/", java_script_enabled=False)
    assert "could then have chosen the result" in tab(".panel").inner_text()
    for address, selectors in {
        "/keno/": ["#quick-pick", "#main-action"],
        "/hilo/": ["#main-action", "#skip"],
        "/bubble/": ["#main-action", "#fold"],
    }.items():
        tab.page.goto(address)
        for selector in selectors:
            with tab.page.expect_navigation():
                tab(selector).click()
    assert list(tab.player.rounds.order_by("id").values_list("game", "status")) == [
        ("keno", "settled"), ("hilo", "open"), ("bubble", "settled"),
    ]  # fmt: skip


def test_a_press_before_the_scripts_have_loaded_is_held_and_then_recorded(open_tab):
    tab = open_tab("/")
    release = tab.hold_back("**/witness.js", lambda: tab.page.goto("/bubble/", wait_until="commit"))
    servers_salt = tab("#salt").input_value()
    tab("#main-action").click()
    assert not tab.player.rounds.exists()
    release()
    tab.press("#fold")
    expect_witnessed_match(tab, 4)
    assert tab.player.rounds.get().salt != servers_salt
