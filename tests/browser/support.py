import html
import json
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from games.fair import money
from games.fair.chain import link_at
from games.fair.draws import Draws
from games.hilo.rules import card_at
from games.keno import rules
from games.keno.rules import draw_balls
from games.table.rounds import dealing
from tests.support import player_holding, salt_where

PHONE = {"viewport": {"width": 360, "height": 740}}
MOVING = {"reduced_motion": "no-preference"}
WATCH_THE_PAGE = Path(__file__).with_name("watch-the-page.js").read_text(encoding="utf-8")
expect.set_options(timeout=15_000)


class Tab:
    def __init__(self, context):
        self.page = context.new_page()
        self.page.add_init_script(WATCH_THE_PAGE)
        self.errors = []
        self.allowed_errors = "$^"
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def __call__(self, selector):
        return self.page.locator(selector)

    def unexpected_errors(self):
        return [error for error in self.errors if not re.search(self.allowed_errors, error)]

    @property
    def player(self):
        return player_holding({each["name"]: each["value"] for each in self.page.context.cookies()})

    def chain(self, game):
        return dealing.current_chain(self.player, game)

    def swap(self, action):
        """Do something, and wait for the new board that it brings."""
        self("#place").evaluate("place => place.dataset.old = ''")
        self.reviewed(action)
        expect(self("#place[data-old]")).to_have_count(0)

    def reviewed(self, action):
        """Do something, and wait until the panel has finished with what came of it."""
        self.wait_for_review(0)
        before = self.page.evaluate("reviews")
        action()
        self.wait_for_review(before)

    def wait_for_review(self, count):
        self.page.evaluate("count => reviewsPast(count)", count)

    def settle(self):
        """Wait until the page has nothing left to do, so that a test can say what it did not do."""
        self.page.evaluate("settled()")

    def hold_the_clock(self, reply_after=450):
        """However slow the machine, presses come 100 ms apart and a reply takes this long."""
        self.page.evaluate("wait => holdTheClock(wait)", reply_after)

    def stop_scene_at(self, selector):
        """A draw or a runout stands still once this is on show, until the player cuts it short."""
        self.page.evaluate("selector => stopSceneAt(selector)", selector)

    def let_a_second_pass(self):
        self.page.evaluate("letPass(1000)")

    def visit(self, address):
        self.page.goto(address)
        self.wait_for_review(0)

    def notices(self):
        return self("#notices li").all_inner_texts()

    def account(self):
        return self("[data-account]").text_content()

    def bet(self):
        """Press the main button, whether or not the house will take it."""
        self.reviewed(self("#main-action").click)

    def pick(self, number, *, wins):
        """Pick one number at keno, with a salt that draws it or does not."""
        salt = salt_where(self.chain("keno"), lambda draws: (number in draw_balls(draws)) == wins)
        self("#salt").fill(salt)
        self("#clear").click()
        self(f"#pick-{number}").check()

    def press(self, selector):
        self.swap(lambda: self(selector).click())

    def answer_the_question(self, action, *, agrees):
        """Do something, wait for the browser's own dialog that it brings, and answer that."""
        self.page.once("dialog", lambda asked: asked.accept() if agrees else asked.dismiss())
        with self.page.expect_event("dialog"):
            action()

    def keno(self):
        if not self(".tile :checked").count():
            self("#quick-pick").click()
        self.press("#main-action")

    def start_winning_run(self):
        """Bet with a salt whose first two cards let the upper call win."""

        def fits(draws):
            return card_at(draws, 0)[0] == "7" and card_at(draws, 1)[0] == "9"

        self("#salt").fill(salt_where(self.chain("hilo"), fits))
        self.press("#main-action")

    def expect_verdict(self, status, failed=()):
        expect(self("[data-verdict]")).to_have_attribute("data-verdict", status)
        wrong = self("[data-check]:not([data-status=match])")
        assert wrong.evaluate_all("all => all.map(each => each.dataset.check)") == list(failed)

    def hold_back(self, pattern, action):
        """Has the server answer at once, and gives a function that lets its answer through."""
        held = []
        self.page.route(pattern, lambda route: held.append((route, route.fetch())), times=1)
        action()
        while not held:
            self.page.request.get("/health/")  # Playwright runs routes only during a call.
        route, reply = held[0]
        return lambda: route.fulfill(response=reply)

    def alter_reply(self, pattern, change, status=200):
        """Rewrite the server's next reply to an action."""

        def rewrite(route):
            reply = route.fetch()
            altered = change(reply.text())
            assert altered != reply.text()
            route.fulfill(status=status, content_type="text/html", body=altered)

        self.page.route(pattern, rewrite, times=1)


def second_device(open_tab, first, address, **options):
    device = open_tab("/health/", **options)
    device.page.context.add_cookies(first.page.context.cookies())
    device.visit(address)
    return device


def with_statement(change):
    """A change to a page or a reply that alters only the keys of its statement that it gives."""

    def rewrite(match):
        statement = json.loads(html.unescape(match[1]))
        return f'data-statement="{html.escape(json.dumps(statement | change(statement)))}"'

    return lambda board: re.sub(r'data-statement="([^"]+)"', rewrite, board, count=1)


def with_receipt(change):
    return with_statement(lambda each: {"receipt": each["receipt"] | change(each["receipt"])})


def with_stated(change):
    return with_statement(lambda each: {"stated": each["stated"] | change(each["stated"])})


FIND_VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const found = violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`);
    return document.documentElement.scrollWidth > innerWidth ? [...found, "sideways"] : found;
}"""


def violations(tab):
    if not tab.page.evaluate("'axe' in globalThis"):
        tab.page.evaluate(AXE_SCRIPT)
    return [f"{tab.page.url}: {problem}" for problem in tab.page.evaluate(FIND_VIOLATIONS)]


def keep_losing_salt(tab, rounds):
    chain = tab.chain("keno")

    def always_loses(draws):
        links = (link_at(chain.seed, number) for number in range(1, rounds + 1))
        dealt = (Draws(link, draws.salt, number) for number, link in enumerate(links, start=1))
        return all(1 not in draw_balls(each) for each in dealt)

    tab("#salt").fill(salt_where(chain, always_loses))
    tab("#keep-salt").check()


def redealt(receipt, **changes):
    """The changes, with the balls and payout that make the receipt consistent again."""
    forged = receipt | changes
    balls = rules.draw_balls(Draws(forged["link"], forged["salt"], forged["round"]))
    ticket = rules.Ticket(
        money.parse_cents(forged["stake"]), forged["level"], forged["picks"], balls
    )
    return changes | rules.details(ticket)


def start_another(tab):
    tab.page.once("dialog", lambda question: question.accept())
    tab("#other-tables summary").click()
    tab.press("#other-tables [value=sng9]")


def switch_language(tab):
    with tab.page.expect_event("load"):
        tab(".site-footer .language").click()
    expect(tab("html")).to_have_attribute("lang", "es")
