"""The balance: the arithmetic with no page, and then a house whose books are wrong."""

import re

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.fair.chain import walk
from games.keno import play as keno
from games.table.boards import statement
from games.table.models import Player
from games.table.players import wallet
from games.table.rounds import dealing
from tests.browser.support import second_device, with_statement
from tests.browser.test_tampering import redealt

RECONCILE = """(m, [book, named, balance, entries, receipts]) => {
    const cents = (value) => (value ?? null) === null ? null : BigInt(value);
    const item = (each) => ({
        game: "keno", anchor: "A", isOwn: true, ...each,
        amount: cents(each.amount), stake: cents(each.stake), payout: cents(each.payout),
    });
    const place = { game: "keno", anchor: "A" };
    const standing = { place, entries: named, balance: cents(balance) };
    const { gap, elsewhere } = m.reconcile(book, standing, entries.map(item), receipts.map(item));
    return [Number(gap), elsewhere.map(Number)];
}"""
SETTLED = {"round": 5, "since": 1, "net": "83", "isOpen": False, "isExplained": True}
OPEN = {"round": 5, "since": 1, "net": "-100", "isOpen": True, "isExplained": False}


def stake(number, amount=-100, **keys):
    return {"kind": "stake", "amount": amount, "round": number, "stake": 100, "payout": 0} | keys


def payout(number, amount, **keys):
    return stake(number, amount, kind="payout", payout=amount) | keys


def receipt(number, paid):
    return {"round": number, "stake": 100, "payout": paid}


# From 10 entries and 9.00: the latest round counted, the stated balance, the entries and receipts
# since, and then the gap and the rounds from elsewhere.
CASES = {
    "a loss": (SETTLED, 800, [stake(6)], [], 0, []),
    "a win": (SETTLED, 1100, [stake(6, payout=300), payout(6, 300)], [], 0, []),
    "a win never paid": (SETTLED, 800, [stake(6, payout=300)], [], -300, []),
    "a run never paid": (OPEN, 900, [], [receipt(5, 183)], -183, []),
    "a run paid short": (OPEN, 1050, [payout(5, 150, payout=183)], [], -33, []),
    "a negative payout": (OPEN, 400, [payout(5, -500, payout=0)], [], -500, []),
    "a cent too many": (OPEN, 901, [], [], 1, []),
    "a stake taken twice": (SETTLED, 700, [stake(6), stake(6)], [], -100, []),
    "a stake too large": (SETTLED, 700, [stake(6, -200)], [], -100, []),
    "an old stake again": (SETTLED, 800, [stake(3)], [], -100, []),
    "a stake for no round": (SETTLED, 400, [stake(6, -500, stake=None)], [], -500, []),
    "a stake on another chain": (SETTLED, 800, [stake(1, anchor="B")], [], -100, []),
    "a win taken back": (SETTLED, 817, [], [receipt(5, 100)], -83, []),
    "entries that do not add up": (SETTLED, 800, [stake(6, -7)], [], -93, []),
    "a refill": (SETTLED, 100_000, [{"kind": "refill", "amount": 99_100}], [], 0, []),
    "a short refill": (SETTLED, 50_000, [{"kind": "refill", "amount": 49_100}], [], -50_000, []),
    "a second grant": (SETTLED, 100_000, [{"kind": "grant", "amount": 99_100}], [], 99_100, []),
    "another device": (SETTLED, 700, [stake(6, isOwn=False), stake(7)], [], 0, [-100]),
    "a run that was told of while open": (
        OPEN | {"isExplained": True},
        1083,
        [payout(5, 183, isOwn=False)],
        [],
        0,
        [183],
    ),
    "a run ended elsewhere": (OPEN, 1083, [payout(5, 183, isOwn=False)], [], 0, [83]),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_ledger_is_added_up(run, case):
    latest, balance, entries, receipts, *expected = case
    book = {"entries": 10, "balance": "900", "chains": {"A": latest}}
    given = [book, 10 + len(entries), balance, entries, receipts]
    assert run("panel/checks/ledger.js", RECONCILE, given) == expected


def test_entries_later_than_the_reply_are_counted_and_not_held_against_it(run):
    book = {"entries": 10, "balance": "900", "chains": {"A": SETTLED}}
    entries = [stake(6), stake(1, anchor="B", payout=300), payout(1, 300, anchor="B")]
    assert run("panel/checks/ledger.js", RECONCILE, [book, 11, 800, entries, []]) == [0, []]


def never_pay(monkeypatch):
    post = wallet.post
    monkeypatch.setattr(
        wallet, "post", lambda player, amounts, *rest: post(player, amounts | {"payout": 0}, *rest)
    )


def test_a_win_that_is_never_credited_is_noticed(open_tab, monkeypatch):
    tab = open_tab("/keno/")
    never_pay(monkeypatch)
    tab.pick(7, wins=True)
    tab.bet()
    (notice,) = tab.notices()
    assert "Your balance of 999.00 is 3.96 less than your rounds add up to." in notice


@pytest.mark.parametrize("paid", ["0.00", "-500.00"])
def test_a_cent_too_many_and_a_false_receipt_do_not_hide_an_unpaid_win(open_tab, monkeypatch, paid):
    tab = open_tab("/hilo/")
    tab.start_winning_run()
    chain = tab.chain("hilo")
    place = {"game": "hilo", "anchor": chain.anchor, "round": 1, "head": chain.head}
    false = place | {"format": 1, "stake": "1.00", "payout": paid}
    entries = [place | {"kind": "payout", "amount": "0.01", "receipt": false}]
    ledger = {"wallet": tab.player.mark, "entries": entries}
    tab.page.route("**/ledger.json*", lambda route: route.fulfill(json=ledger))
    tab.page.route("**/receipt.json*", lambda route: route.fulfill(json=false))
    Player.objects.update(balance=F("balance") + 1, entry_count=F("entry_count") + 1)
    tab.press("#call-1")
    never_pay(monkeypatch)
    tab.press("#main-action")
    gaps = {re.search(r"is (\S+ \w+) than", notice)[1] for notice in tab.notices()}
    assert gaps == {"0.01 more", "1.83 less"}


@pytest.mark.parametrize("way", ["off the books", "an entry", "a round"])
def test_money_taken_while_another_device_plays_is_named(open_tab, way):
    tab = open_tab("/keno/")
    device = second_device(open_tab, tab, "/keno/")
    device.pick(7, wins=False)
    device.bet()
    if way == "a round":
        device.pick(7, wins=False)
        ticket = {"salt": device("#salt").input_value(), "level": "classic", "picks": [7]}
        keno.bet(tab.player, head=tab.chain("keno").head, stake=500_00, **ticket)
    elif way == "an entry":
        wallet.post(tab.player, {"stake": -500_00})
    else:
        Player.objects.update(balance=F("balance") - 500_00)
    tab.visit("/hilo/")
    said = " ".join(tab.notices())
    if way == "a round":
        assert "browser: 2. They changed your balance by −501.00." in said
    else:
        assert "browser: 1. They changed your balance by −1.00." in said
        assert "Your balance of 499.00 is 500.00 less" in said


def test_a_long_stretch_from_another_device_is_read_in_pages_and_told_once(open_tab, monkeypatch):
    monkeypatch.setattr(statement, "LEDGER_PAGE", 3)
    tab = open_tab("/keno/")
    tab.keno()
    before = tab.player.balance
    for _ in range(7):
        keno.bet(
            tab.player, head=tab.chain("keno").head, salt="s", stake=100, level="low", picks=[1]
        )
    for address in ("/hilo/", "/keno/"):
        tab.visit(address)
        (notice,) = tab.notices()
        assert f"{abs(tab.player.balance - before) / 100:.2f}" in notice
        assert "browser: 7." in notice


def test_a_reply_that_names_an_earlier_entry_has_gone_back(open_tab):
    tab = open_tab("/keno/")
    tab.pick(7, wins=True)
    tab.bet()
    tab.alter_reply("**/keno/", with_statement(lambda _: {"entries": 1, "balance": "1000.00"}))
    tab.visit("/keno/")
    (notice,) = tab.notices()
    assert "gone back to an earlier state" in notice
    assert "1,000.00 is 2.96 less" in notice


def test_a_wallet_that_opens_short_is_noticed(open_tab, monkeypatch):
    monkeypatch.setattr(wallet, "OPENING_BALANCE", 900_00)
    expect(open_tab("/keno/")("#notices")).to_contain_text("900.00 is 100.00 less")


def test_a_ledger_that_is_withheld_is_noticed(open_tab):
    tab = open_tab("/keno/")
    tab.allowed_errors = "500"
    tab.wait_for_review(0)
    wallet.post(tab.player, {"stake": -500_00})
    tab.page.route("**/ledger.json*", lambda route: route.fulfill(status=500))
    tab.keno()
    tab.keno()
    (notice,) = tab.notices()
    assert "your balance are not checked yet" in notice


@pytest.mark.parametrize("way", ["a receipt at another place", "an open stake at another place"])
def test_a_witnessed_round_cannot_vouch_for_a_second_charge(open_tab, way):
    tab = open_tab("/keno/")
    tab.pick(7, wins=False)
    tab("#stake").fill("100")
    tab.bet()
    own = tab.player.rounds.get().receipt
    entry = {"kind": "stake", "amount": "-100.00", "game": "hilo", "head": own["head"]}
    entry |= {"anchor": walk(own["anchor"]), "round": 2}
    if "receipt" in way:
        entry["receipt"] = own | redealt(own, anchor=entry["anchor"], round=2)
    ledger = {"wallet": tab.player.mark, "entries": [entry]}
    tab.page.route("**/ledger.json*", lambda route: route.fulfill(json=ledger))
    wallet.post(tab.player, {"stake": -100_00})
    tab.visit("/hilo/")
    (notice,) = tab.notices()
    assert "800.00 is 100.00 less" in notice


def test_each_taking_of_the_same_amount_is_told(open_tab):
    tab = open_tab("/hilo/")
    tab.press("#main-action")
    for _ in range(2):
        Player.objects.update(balance=F("balance") - 100_00)
        tab.press("#skip")
    assert len(tab.notices()) == 2


def test_one_ended_chain_does_not_excuse_ending_another_later(open_tab):
    tab = open_tab("/hilo/")
    tab.allowed_errors = "404"
    tab.visit("/keno/")
    for game in ("keno", "hilo"):
        tab.visit(f"/{game}/")
        dealing.retire(tab.chain(game).pk)
        tab.visit(f"/{game}/")
        assert ["started a new chain" in each for each in tab.notices()] == [True]
        tab("#notices [data-dismiss]").click()
