"""The browser's own records survive upgrades, a second tab and leaving the page."""

import pytest
from playwright.sync_api import expect

from games.keno import play as keno

OLD_MARKS = {
    "a label": ({"shown": "“Apostar” (b)", "expected": "“Bet” (b)"}, "match"),
    "a tile": ({"shown": "–", "expected": "#pick-1 = 1"}, "match"),
    "the data": ({"shown": "stacks 1, 2", "expected": "2, 1"}, "mismatch"),
}


@pytest.mark.parametrize(("misled", "verdict"), OLD_MARKS.values(), ids=OLD_MARKS)
def test_marks_that_came_from_reading_the_board_are_cleared(open_tab, misled, verdict):
    tab = open_tab("/keno/")
    tab.keno()
    tab.page.evaluate(MARK_AS_THE_LAST_RELEASE_DID, misled)
    tab.visit("/keno/")
    expect(tab("#verdict")).to_have_attribute("data-verdict", verdict)
    expect(tab("#recent [data-mark]")).to_have_attribute("data-mark", verdict)
    assert len(tab.notices()) == (verdict == "mismatch")


MARK_AS_THE_LAST_RELEASE_DID = """async (misled) => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("glasshouse", 1));
    const rounds = database.transaction("rounds", "readwrite").objectStore("rounds");
    const [entry] = await result(rounds.getAll());
    Object.assign(entry.record, { misled, shown: { payout: ["0'00"] } });
    await result(rounds.put(entry));
    for (const at of ["records", "rounds"]) localStorage.removeItem(`glasshouse:upgraded:${at}`);
    const template = "The board showed %(shown)s where the rules give %(expected)s.";
    const values = { round: 1, reason: { template, values: misled } };
    const message = { template: "Round %(round)s did not check out. %(reason)s", values };
    localStorage.setItem(`glasshouse:notice:keno:fault:${entry.head}`, JSON.stringify({ message }));
}"""


def test_two_tabs_that_save_one_round_at_once_lose_no_attempt(open_tab):
    save = """async () => {
        const archive = await import("/static/verifier/archive.js");
        const record = (id) => ({ bets: [{ id, fate: "lost" }], moves: [], shown: {} });
        const keep = (id) => archive.keepWitnessed({ head: "h", savedAt: 1, record: record(id) });
        await Promise.all(["one", "other"].map(keep));
        return (await archive.findWitnessed("h")).record.bets.map(({ id }) => id);
    }"""
    assert open_tab("/history/").page.evaluate(save) == ["one", "other"]


def test_a_round_that_was_being_saved_as_the_page_was_left_is_saved_on_returning(open_tab):
    tab = open_tab("/history/")
    tab.page.evaluate("""async () => {
        const archive = await import("/static/verifier/archive.js");
        await archive.allWitnessed();
        const record = { bets: [], moves: [], shown: {} };
        const saving = archive.keepWitnessed({ head: "h", savedAt: 1, record });
        await null;
        for (const type of ["pagehide", "pageshow"]) dispatchEvent(new Event(type));
        await saving;
    }""")
    tab.page.reload()
    expect(tab("#witnessed li")).to_have_count(1)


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
