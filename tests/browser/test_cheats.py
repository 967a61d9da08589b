"""Every cheat on the list, on each of its games, against the real panel."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.practice.board import CONFESSION, GAMES
from games.practice.cheats import CHEATS
from games.practice.cheats.base import Detection
from tests.browser.support import PHONE, Tab, switch_language, violations
from tests.browser.verifying import expect_result, upload
from tests.practice.seat import EVERY_CHEAT, TICKET, fix_the_deal

STORAGE = "async () => [{ ...localStorage }, await indexedDB.databases()]"


def cheats_ending_in(*outcomes):
    return [(slug, game) for slug, game in EVERY_CHEAT if CHEATS[slug].outcome in outcomes]


class Visitor(Tab):
    """Plays as a person would, and remembers what they meant to send."""

    def act(self, selector):
        with self.page.expect_response(lambda reply: reply.request.method == "POST") as answer:
            self.reviewed(lambda: self(selector).evaluate("button => button.click()"))
        return answer.value.header_value(CONFESSION)

    def play_round(self, salt="mine"):
        """Returns the house's confession."""
        if self("#again").count():
            self.act("#again")
        self("#salt").fill(salt)
        self.meant = {
            name: self(f"#{name}").input_value()
            for name in ("salt", "stake")
            if self(f"#{name}").count()
        }
        return getattr(self, f"play_{self('#table').get_attribute('data-game')}")()

    def play_keno(self):
        self.meant["picks"] = TICKET["picks"]
        numbers = iter(range(1, 41))
        while (confession := self.act("#main-action")) == "refused":
            self("#clear").click()
            self(f"#pick-{next(numbers)}").check()
        return confession

    def play_hilo(self):
        self.act("#main-action")
        while True:
            for button in ("#call-1", "#call-2"):
                call = self(f"{button} .call-name").inner_text().split()[0].lower()
                self.meant["first move"] = call
                if (confession := self.act(button)) != "refused":
                    return confession or self.act("#main-action")
            self.act("#skip")

    def play_endgame(self):
        return self.act("#main-action") or self.act("#all-in")

    def play_until_cheated(self):
        for attempt in range(15):
            if self.play_round(f"mine-{attempt}") == "rigged":
                return
            self.expect_findings("match", notices=False)
        pytest.fail("The house never cheated.")

    def expect_findings(self, verdict, *, notices):
        expect(self("#verdict")).to_have_attribute("data-verdict", verdict)
        assert bool(self("#notices li").count()) == notices

    def expect_played_as_meant(self):
        receipt = json.loads(self("#place").get_attribute("data-statement"))["receipt"]
        receipt["first move"] = receipt.get("moves", [None])[0]
        assert {name: receipt[name] for name in self.meant} == self.meant


@pytest.fixture(scope="module")
def shared_context(browser, live_server):
    """One for all, so the later tests also show that a table leaves nothing behind."""
    options = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
    with browser.new_context(base_url=live_server.url, **options) as context:
        yield context


@pytest.fixture
def visitor(shared_context, live_server, monkeypatch, settings):
    fix_the_deal(monkeypatch, settings)
    tab = Visitor(shared_context)
    tab.allowed_errors = "404|422|503"
    yield tab
    tab.page.close()
    assert tab.unexpected_errors() == []


@pytest.mark.parametrize(("slug", "game"), cheats_ending_in(Detection.MISMATCH, Detection.NOTICE))
def test_a_cheat_is_caught(visitor, slug, game):
    visitor.visit(f"/catch/{game}/?cheat={slug}")
    visitor.play_until_cheated()
    if CHEATS[slug].outcome == Detection.MISMATCH:
        expect(visitor("#verdict")).to_have_attribute("data-verdict", "mismatch")
    else:
        expect(visitor("#notices li").first).to_be_visible()
        expect(visitor("#verdict")).not_to_have_attribute("data-verdict", "mismatch")
    expect(visitor("#reveal-title")).to_have_text("Caught!")
    expect(visitor("#reveal")).to_contain_text(str(CHEATS[slug].catch))


# What the board is quoted as saying, and what the panel's line then says in its place.
CONTRADICTIONS = {
    "false-cash-out": (r"Cash out (\S+)”", r"Cashing out pays (\S+)\.”"),
    "false-headline": (r"(Won) ", r"(lost to|pays 0\.)"),
    "swapped-buttons": (r"“(\w+)", r"You sent “(\w+)"),
}


@pytest.mark.parametrize(("slug", "game"), cheats_ending_in(Detection.EXPOSED))
def test_a_lying_board_is_quoted_beside_the_panels_line(visitor, slug, game):
    visitor.visit(f"/catch/{game}/?cheat={slug}")
    visitor.play_until_cheated()
    quotes = [visitor(each).inner_text() for each in ("#board-quote", "#panel-quote")]
    board, panel = (re.search(*pair)[1] for pair in zip(CONTRADICTIONS[slug], quotes, strict=True))
    assert board != panel
    assert visitor("[data-verdict=mismatch], #notices li").count() == 0


def test_a_forged_green_verdict_is_red_in_the_offline_verifier(visitor, tmp_path):
    visitor.visit("/catch/keno/?cheat=fake-verdict")
    visitor.play_until_cheated()
    visitor.expect_findings("match", notices=False)
    expect(visitor("#reveal-title")).to_have_text("The panel was painted over.")
    for name, link in {
        "receipt.json": "#download-receipt",
        "file.html": "#reveal [download]",
    }.items():
        with visitor.page.expect_download() as download:
            visitor(link).click()
        download.value.save_as(tmp_path / name)
    visitor.page.goto((tmp_path / "file.html").as_uri())
    upload(visitor, (tmp_path / "receipt.json").read_bytes())
    expect_result(visitor, "mismatch", "on the receipt, but the draw gives")


def test_each_sheet_quotes_its_own_round(visitor):
    visitor.visit("/catch/keno/?cheat=other-stake")
    for number in (1, 2):
        assert visitor.play_round(f"mine-{number}") == "rigged"
        expect(visitor("#panel-quote")).to_contain_text(f"Round {number} did not check out")
        visitor("#stay").click()


def test_a_double_tap_on_a_guess_does_not_skip_its_answer(visitor):
    for marks, answer in (("1", "#next-round"), ("1" * 9, "#reveal .is-primary")):
        visitor.visit(f"/catch/keno/?quiz=seeded&marks={marks}")
        visitor.play_round()
        visitor.hold_the_clock()
        visitor("#guess [value=honest]").click()
        visitor(answer).click()
        visitor.settle()
        expect(visitor("#briefing-title")).to_have_text(f"Round {len(marks) + 1} of 10")
    expect(visitor("#score")).to_be_visible()
    visitor.let_a_second_pass()
    visitor("#reveal a").first.click()
    visitor.page.wait_for_url("**/catch/")


@pytest.mark.parametrize("game", GAMES)
def test_an_honest_practice_round_is_a_match(visitor, game):
    visitor.visit(f"/catch/{game}/")
    for attempt in range(3):
        assert visitor.play_round(f"mine-{attempt}") == "honest"
        visitor.expect_findings("match", notices=False)
        visitor.expect_played_as_meant()
    expect(visitor("#reveal")).to_be_hidden()


def test_a_practice_table_leaves_the_real_evidence_alone(open_tab, monkeypatch, settings):
    fix_the_deal(monkeypatch, settings)
    real = open_tab("/keno/")
    real.keno()
    expect(real("#verdict")).to_have_attribute("data-verdict", "match")
    real.page.goto("/")
    before = real.page.evaluate(STORAGE), real.player.balance
    practice = Visitor(real.page.context)
    practice.visit("/catch/keno/?cheat=own-salt")
    practice.play_until_cheated()
    assert (real.page.evaluate(STORAGE), real.player.balance) == before
    real.page.goto("/keno/")
    expect(real("#verdict")).to_have_attribute("data-verdict", "match")
    expect(real("#notices li")).to_have_count(0)


def test_ten_rounds_are_covered_until_guessed_and_then_scored(visitor):
    visitor.visit("/catch/keno/?quiz=seeded")
    rigged = 0
    for number in range(1, 11):
        expect(visitor("#briefing-title")).to_have_text(f"Round {number} of 10")
        is_rigged = visitor.play_round(f"mine-{number}") == "rigged"
        rigged += is_rigged
        expect(visitor("#verdict-summary")).to_be_hidden()
        expect(visitor("#notices")).to_be_hidden()
        assert "atch" not in visitor("#announcer").text_content()
        visitor("#guess [value=rigged]").click()
        expect(visitor("#verdict-summary")).to_be_visible()
        expect(visitor("#reveal-title")).to_contain_text("Well spotted" if is_rigged else "No,")
        if number < 10:
            visitor.visit(visitor("#next-round").evaluate("link => link.href"))
    assert 0 < rigged < 10
    expect(visitor("#score")).to_contain_text(f"You got {rigged} of 10.")
    switch_language(visitor)
    expect(visitor("#score")).to_contain_text(f"{rigged} de 10.")


def test_the_pages_are_accessible_on_a_phone(visitor):
    visitor.page.set_viewport_size(PHONE["viewport"])
    visitor.page.goto("/catch/")
    found = violations(visitor)
    visitor.visit("/catch/hilo/?quiz=seeded")
    expect(visitor("#main-action")).to_be_in_viewport(ratio=1)
    visitor.play_round()
    found += violations(visitor)
    visitor("#guess [value=honest]").click()
    expect(visitor("#next-round")).to_be_in_viewport(ratio=1)
    assert found + violations(visitor) == []
