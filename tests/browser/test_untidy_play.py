"""Every honest mishap at once, in a seeded order, across tabs, devices and the end of a chain."""

from random import Random

import pytest

from games.table.rounds import dealing
from tests.browser import mishaps
from tests.browser.support import MOVING, PHONE, second_device
from tests.support import move_chain_to

ACTIONS = "**/{bet,move,refill}/"
EXPECTED_ERRORS = "404|409|412|422|ERR_FAILED|ERR_INTERNET_DISCONNECTED|htmx:"
# The stored kind of each notice that has an innocent cause, and says so.
INNOCENT = {"restore", "setting", "unplayed", "elsewhere", "gap"}
NOTICE_KINDS = """Object.keys(localStorage).filter((key) => key.includes(":notice:"))
    .map((key) => key.split(/[: ]/)[3])"""


class UntidyPlay:
    def __init__(self, seed, settings, folder):
        self.random, self.settings, self.folder = Random(seed), settings, folder
        self.allowed = {"restore": 0, "setting": 0, "unplayed": 0}
        self.backup, self.outdated, self.tabs = None, set(), []

    def button(self, tab):
        if "keno" in tab.page.url:
            tab("#quick-pick").click()
        if tab("#stake").is_enabled():
            tab("#stake").fill(self.random.choice(["0.03", "1", "12.34", "400", "1000"]))
        if tab("#refill").count():
            return tab("#refill")
        buttons = tab(
            "#main-action:not([aria-disabled]), button[name=move]:enabled:not(#main-action)"
        )
        return self.random.choice(buttons.all())

    def press(self, tab):
        tab.reviewed(self.button(tab).click)

    def lose_a_reply(self, tab):
        arrives = self.random.random() < 0.7
        self.allowed["unplayed"] += not arrives
        tab.page.route(ACTIONS, lambda route: (arrives and route.fetch(), route.abort()))
        self.press(tab)
        tab.page.unroute(ACTIONS)

    def press_offline(self, tab):
        tab.page.context.set_offline(True)
        self.press(tab)
        tab.page.context.set_offline(False)

    def reload_during_the_draw(self, tab):
        tab.page.emulate_media(**MOVING)
        with tab.page.expect_response(ACTIONS):
            self.button(tab).click()
        self.allowed["unplayed"] += 1
        tab.page.emulate_media(reduced_motion="reduce")
        tab.visit(tab.page.url)

    def open_a_game(self, tab):
        tab.visit(self.random.choice(["/keno/", "/hilo/"]))

    def switch_language(self, tab):
        tab.visit(f"/language/{self.random.choice(['en', 'es'])}/?next=/hilo/")

    def change_the_setting(self, tab):
        self.settings.HILO_RTP = 9900 + 9950 - self.settings.HILO_RTP
        self.allowed["setting"] += 1

    def upgrade(self, tab):
        for each in self.tabs:
            each.settle()
        mishaps.upgrade(self.settings, self.folder)
        for each in self.tabs:
            with each.page.expect_event("load"):
                each.page.evaluate("document.dispatchEvent(new Event('glasshouse:behind'))")
            each.wait_for_review(0)

    def back_up_or_restore(self, tab):
        if self.backup is None:
            self.backup = mishaps.back_up()
            return
        for each in self.tabs:
            each.settle()
        mishaps.restore(self.backup)
        self.backup = None
        self.allowed["restore"] += 1

    def steps(self):
        often = [self.press] * 9 + [self.lose_a_reply, self.open_a_game]
        seldom = [self.press_offline, self.reload_during_the_draw, self.switch_language]
        hosts = [self.change_the_setting, self.upgrade, self.back_up_or_restore]
        early, late = often * 2 + seldom, often * 2 + seldom + hosts + [self.back_up_or_restore]
        return self.random.sample(early, len(early)) + self.random.sample(late, len(late))


@pytest.mark.parametrize(("seed", "devices"), [(1, 1), (2, 2)])
def test_untidy_play_raises_no_alarm(open_tab, same_luck, settings, tmp_path, seed, devices):
    """No mismatch, and no notice but one for each thing that really happened."""
    mishaps.add_to_the_templates(settings, tmp_path / "templates")
    play = UntidyPlay(seed, settings, tmp_path)
    first = open_tab("/wallet/", script=same_luck + mishaps.TRANSLATE_THE_PAGE, **PHONE)
    first.page.request.get("/keno/")
    move_chain_to(first.chain("keno"), 999)
    move_chain_to(first.chain("hilo"), 1000)
    first.visit("/keno/")
    first.pick(7, wins=False)
    first("#stake").fill("995")
    first.bet()
    play.tabs = [first, open_tab("/hilo/", beside=first, script=same_luck)]
    if devices == 2:
        play.tabs.append(second_device(open_tab, first, "/keno/", script=same_luck))
    for tab in play.tabs:
        tab.allowed_errors = EXPECTED_ERRORS
        tab.wait_for_review(0)
    for step in play.steps():
        tab = play.random.choice(play.tabs)
        step(tab)
        assert tab("[data-verdict=mismatch], [data-mark=mismatch]").count() == 0, tab.notices()
        kinds = tab.page.evaluate(NOTICE_KINDS)
        assert set(kinds) <= (INNOCENT if devices == 2 else set(play.allowed)), tab.notices()
        assert all(kinds.count(kind) <= most for kind, most in play.allowed.items()), kinds
    player = first.player
    assert player.ledger.filter(kind="refill").exists()
    assert player.chains.filter(settled=dealing.LENGTH).count() == 2
