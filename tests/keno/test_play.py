import re

import pytest

from games.keno.rules import draw_balls
from tests.support import HTMX, salt_where


def picks_on(page):
    return re.findall(r'name="picks" id="pick-\d+" value="(\d+)" checked', page)


def test_a_ticket_is_settled_at_once(guest):
    salt = salt_where(guest.chain("keno"), lambda draws: 7 in draw_balls(draws))
    reply = guest.keno(salt=salt, stake="2,50", level=" Classic", picks=[7])
    assert (reply.status_code, reply.url) == (303, "/keno/")
    assert guest.player.balance == 1000_00 - 2_50 + 9_90


def test_a_return_below_the_stake_is_shown_as_a_loss(guest):
    salt = salt_where(guest.chain("keno"), lambda draws: 7 not in draw_balls(draws))
    page = guest.keno(salt=salt, picks=[7], headers=HTMX).text
    assert "Lost 0.30" in page
    assert "<html" not in page


def test_the_salt_is_kept_exactly(guest):
    guest.keno(salt=" e\u0301 <b> ")
    assert guest.receipts()[0]["salt"] == " e\u0301 <b> "


def test_picks_may_come_in_one_field(guest):
    guest.keno(picks="19, 3;7")
    assert guest.receipts()[0]["picks"] == [3, 7, 19]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"stake": "1,000"}, "ambiguous"),
        ({"stake": "0"}, "from 0.01 to 1,000.00"),
        ({"stake": "1000.01"}, "from 0.01 to 1,000.00"),
        ({"stake": ""}, "Type a stake"),
        ({"picks": []}, "at least one number"),
        ({"picks": list(range(1, 12))}, "not 11"),
        ({"picks": [5, 5]}, "5 is picked twice"),
        ({"picks": [41]}, "so 41 is not one"),
        ({"picks": ["²"]}, "is not one"),
        ({"picks": ["9" * 5000]}, "at most 10"),
        ({"level": "wild"}, "A level is"),
        ({"salt": ""}, "A salt is 1 to 128"),
        ({"salt": "a\nb"}, "control characters"),
        ({"head": None}, "did not name a commitment"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_costs_neither_money_nor_a_link(guest, fields, message):
    head = guest.chain("keno").head
    reply = guest.keno(**fields)
    assert reply.status_code == 422
    assert message in reply.text
    assert (guest.player.balance, guest.chain("keno").head) == (1000_00, head)


def test_a_refused_ticket_keeps_what_was_typed(guest):
    guest.set_balance(50)
    page = guest.keno(stake="0,75", level="high", picks=[4, 40], salt='"><b>').text
    assert "more than your balance of 0.50" in page
    assert 'value="0,75"' in page
    assert 'value="&quot;&gt;&lt;b&gt;"' in page
    assert re.search(r'value="high"[^>]* checked', page)
    assert picks_on(page) == ["4", "40"]


@pytest.mark.parametrize(
    ("edit", "picks", "count"), [("quick", [], 10), ("quick", [1, 2, 3], 3), ("clear", [1], 0)]
)
def test_quick_pick_and_clear_need_no_script(guest, edit, picks, count):
    page = guest.post("/keno/draft/", edit=edit, picks=picks, stake="3").text
    assert len(picks_on(page)) == count
    assert not guest.player.rounds.exists()


def test_a_stale_tab_keeps_its_own_ticket(guest):
    head = guest.chain("keno").head
    guest.keno()
    page = guest.keno(head=head, picks=[9], stake="7").text
    assert picks_on(page) == ["9"]
    assert 'name="stake" value="7"' in " ".join(page.split())


def test_a_balance_tied_up_in_an_open_run_points_to_it(guest):
    guest.hilo(stake="1000")
    for page in (guest.get("/keno/"), guest.keno()):
        assert 'href="/hilo/"' in page.text.split("staked-elsewhere")[1][:100]
        assert "1,000.00 is still in play at Hi-Lo" in page.text
    assert "staked-elsewhere" not in guest.get("/hilo/").text


def test_the_headline_counts_numbers_that_are_picked_and_not_played(guest):
    assert "Picked: 2 of 10" in guest.keno(stake="plenty").text
