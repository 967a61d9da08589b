"""An honest house is never accused, however untidily people play."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.keno import play as keno
from games.table.models import Player
from games.table.players import wallet
from games.table.rounds import dealing
from tests.browser.support import PHONE
from tests.support import move_chain_to

INSTANT = "if (location.host) localStorage.setItem('glasshouse:setting:instant', 'true');"
ACTIONS = "**/{bet,move,refill}/"
EXPECTED_ERRORS = "404|409|422|ERR_FAILED|htmx:"


def second_device(open_tab, first, address, **options):
    device = open_tab("/", **options)
    device.page.context.add_cookies(first.page.context.cookies())
    device.visit(address)
    return device


def test_a_run_finished_elsewhere_is_consistent_and_one_answer_clears_it(open_tab):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    device = second_device(open_tab, tab, "/hilo/")
    device.press("#call-1")
    device.press("#main-action")
    device.expect_verdict("consistent")
    tab.visit("/hilo/")
    tab.expect_verdict("consistent")
    other_tab = open_tab("/hilo/", beside=tab)
    expect(other_tab("#notices li")).to_contain_text("Round 1 was not played wholly")
    tab("#notices >> text=That was me").click()
    expect(other_tab("#notices li")).to_have_count(0)
    tab.visit("/hilo/")
    assert tab.notices() == []


def test_a_wallet_deleted_elsewhere_is_explained_and_can_be_forgotten(open_tab):
    tab = open_tab("/keno/")
    tab.keno()
    Player.objects.all().delete()
    tab.visit("/keno/")
    (notice,) = tab.notices()
    assert "The last one was deleted" in notice
    tab("#notices >> text=Forget its receipts").click()
    tab.keno()
    tab.page.goto("/verify/?history")
    expect(tab("#result [data-verdict]")).to_have_attribute("data-verdict", "match")


@pytest.mark.parametrize("salt", [" lucky ", "me-->win", "]]></style>"])
def test_a_salt_that_the_cleaner_dislikes_still_matches(open_tab, salt):
    for game, action in [("keno", "#quick-pick"), ("hilo", "#stake")]:
        tab = open_tab(f"/{game}/")
        tab(action).click()
        tab("#salt").fill(salt)
        tab.press("#main-action")
        while tab("#call-2").count():
            tab.press("#call-2")
        tab.visit(f"/{game}/")
        tab.expect_verdict("match")
        expect(tab("#recent-rounds [data-mark=match]")).to_have_count(1)
        assert (tab.notices(), tab.player.rounds.get().salt) == ([], salt)


def test_the_first_releases_records_still_vouch_for_their_rounds(open_tab):
    tab = open_tab("/keno/")
    tab.page.goto("/")
    chain = tab.chain("keno")
    sent = {"salt": "old", "stake": "1.00", "level": "low", "picks": "1, 2"}
    place = {"game": "keno", "anchor": chain.anchor, "round": 1, "head": chain.head}
    record = {
        **place,
        "bets": [{"id": "1-0.5", "sent": sent, "fate": None}],
        "moves": [],
        "shown": {},
    }
    tab.page.evaluate(
        """record => {
            localStorage.clear();
            localStorage.setItem(`glasshouse:record:keno:${record.head}`, JSON.stringify(record));
        }""",
        record,
    )
    keno.bet(tab.player, head=chain.head, salt="old", stake=100, level="low", picks=[1, 2])
    tab.visit("/keno/")
    tab.expect_verdict("match")
    assert tab.notices() == []


def press_something(random, tab):
    if "keno" in tab.page.url:
        tab("#quick-pick").click()
    if tab("#stake").is_enabled():
        tab("#stake").fill(random.choice(["0.03", "1", "12.34", "400", "1000"]))
    buttons = tab("#refill, #main-action:not([aria-disabled]), button[name=move]:not(#main-action)")
    usable = [button for button in buttons.all() if button.is_enabled()]
    tab.reviewed(random.choice(usable).click)


def lose_a_reply(random, tab):
    arrives = random.random() < 0.7
    tab.page.route(ACTIONS, lambda route: (arrives and route.fetch(), route.abort()))
    press_something(random, tab)
    tab.page.unroute(ACTIONS)
    # The same press again, as the banner asks. Another choice would make the first a refusal.
    tab.reviewed(lambda: tab.page.evaluate("document.activeElement.click()"))


def open_a_game(random, tab):
    tab.visit(random.choice(["/keno/", "/hilo/"]))


@pytest.mark.parametrize(("seed", "devices"), [(1, 1), (2, 2)])
def test_untidy_play_is_never_red(open_tab, same_luck, seed, devices):
    """With one device there is not even a notice, and with two there are only calm ones."""
    random, options = Random(seed), {"script": same_luck + INSTANT, **PHONE, "locale": "es"}
    first = open_tab("/wallet/", **options)
    first.page.request.get("/keno/")
    move_chain_to(first.chain("keno"), 996)
    move_chain_to(first.chain("hilo"), 999)
    wallet.post(first.player, {"grant": -995_00})
    first.visit("/keno/")
    tabs = [first, open_tab("/hilo/", beside=first, script=same_luck)]
    if devices == 2:
        tabs.append(second_device(open_tab, first, "/keno/", script=same_luck + INSTANT))
    for tab in tabs:
        tab.allowed_errors = EXPECTED_ERRORS
        tab.wait_for_review(0)
    for _ in range(50):
        tab = random.choice(tabs)
        random.choices([press_something, lose_a_reply, open_a_game], [12, 2, 3])[0](random, tab)
        assert tab("[data-verdict=mismatch], [data-mark=mismatch]").count() == 0, tab.notices()
        unexplained = "#notices li" if devices == 1 else "#notices li:not(.is-info)"
        assert tab(unexplained).all_inner_texts() == []
    player = first.player
    assert player.ledger.filter(kind="refill").exists()
    assert player.chains.filter(settled=dealing.LENGTH).count() == 2


@pytest.mark.parametrize("game", ["keno", "hilo"])
def test_choosing_another_language_in_a_second_tab_raises_no_alarm(open_tab, game):
    tab = open_tab(f"/{game}/")
    open_tab("/language/es/", beside=tab)
    if game == "keno":
        tab.keno()
    else:
        tab.start_winning_run()
        tab.press("#call-1")
        tab.press("#main-action")
    tab.expect_verdict("match")
    assert tab.notices() == []
