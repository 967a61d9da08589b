"""The endgame's page has room for everything, in Spanish, whose words are the longer."""

from random import Random

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from playwright.sync_api import expect

from games.endgame.board.replay import Replay
from games.endgame.engine import rules
from games.endgame.engine.contest import Contest, Entrant
from games.fair.draws import Draws
from tests.browser.support import PHONE, with_statement

OVERLAPS = """(markup) => {
    document.querySelector(".poker-table").outerHTML = markup;
    const table = document.querySelector(".poker-table");
    const items = ".seat, .card, .bet, .pots > span, .seat-state, .seat-chance, .dealer-button";
    const isDrawn = (item) =>
        item.checkVisibility({ visibilityProperty: true }) &&
        getComputedStyle(item).clipPath === "none";
    const name = (item) => `${item.classList[0]} ${item.closest("li")?.dataset.seatPlace}`;
    // A seat wears its own labels on its edge.
    const isWorn = (one, other) => one.matches(".seat") && one.parentElement.contains(other);
    const found = new Set();
    for (let beat = 0; beat <= Number(table.dataset.beat); beat++) {
        for (const item of table.querySelectorAll("[data-from]")) {
            const { from, until } = item.dataset;
            item.toggleAttribute("data-off", beat < from || beat >= (until || Infinity));
        }
        const drawn = [...document.querySelectorAll(`.level > span, .poker-table :is(${items})`)]
            .filter(isDrawn)
            .map((item) => [item, item.getBoundingClientRect()]);
        for (const [index, [one, a]] of drawn.entries()) {
            for (const [other, b] of drawn.slice(index + 1)) {
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (Math.min(across, down) <= 2 || isWorn(one, other)) continue;
                found.add(`${name(one)} and ${name(other)}`);
            }
        }
    }
    return [...found];
}"""


def crowded_table(seats, first):
    """Every seat has a bounty, and up to four neighbours are all in."""
    random = Random(first)
    seated = [
        Entrant((first + seat) % seats, random.randrange(10_100, 30_000), 60_00)
        for seat in range(seats)
    ]
    contest = Contest([3, 2, 1][: seats - 1], seated)
    cards = rules.deal_cards(Draws("a" * 64, "salt", first), seats)
    all_in = list(range(seats))[-4:]
    betting, _ = rules.bet_round(contest.spot, lambda decision: decision.seat in all_in)
    stacks = rules.Showdown(betting, cards.pairs, cards.board).stacks
    played = {"cards": cards.pairs, "board": cards.board, "all_in": all_in, "stacks": stacks}
    replay = Replay(contest.seating("table") | played | {"answer": "call"})
    return render_to_string("endgame/_table.html", {"replay": replay})


@pytest.fixture
def tab(open_tab):
    tab = open_tab("/endgame/", locale="es", **PHONE)
    tab.press("[name=format][value=sng6]")
    return tab


def test_nothing_on_the_table_overlaps(tab):
    with translation.override("es"):
        tables = {
            (seats, first): crowded_table(seats, first)
            for seats in (3, 4, 5, 6, 10)
            for first in range(seats)
        }
    found = set()
    for width in (360, 724, 1100, 1280):
        tab.page.set_viewport_size({"width": width, "height": 800})
        for (seats, _), markup in tables.items():
            found |= {(width, seats, each) for each in tab.page.evaluate(OVERLAPS, markup)}
    assert sorted(found) == []


def test_the_trainers_tabs_all_show_on_a_phone_in_spanish(tab):
    assert tab(".tabs").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")


def test_the_header_has_room_for_its_longest_verdict(tab):
    tab.visit("/endgame/")
    tab.alter_reply("**/deal/", with_statement(lambda _: {"series": "another"}))
    tab.press("#main-action")
    expect(tab("#verdict-pill")).to_have_text("No coincide")
    for width in (724, 961, 1024, 1089):
        tab.page.set_viewport_size({"width": width, "height": 800})
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
