"""What htmx gets for an action: only the parts of the page that have changed."""

import re

import pytest

from tests.support import HTMX, move_chain_to


def parts_of(reply):
    return dict(re.findall(r'id="([\w-]+)"[^>]*hx-swap-oob="(\w+)"', reply.text))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_tickets_reply_is_small_and_has_only_what_changed(guest, language):
    guest.keno()
    reply = guest.keno(picks=list(range(1, 11)), headers=HTMX | {"Accept-Language": language})
    replaced = ["place", "headline", "problems", "refill-offer", "toast", "balance", "totals"]
    assert parts_of(reply) == dict.fromkeys(replaced, "true") | {"recent-rounds": "afterbegin"}
    assert reply.text.count("data-mark") == 1
    assert len(reply.content) < 5000


def test_no_reply_holds_the_panel_or_a_csrf_token(guest):
    replies = [
        guest.keno(headers=HTMX),
        guest.keno(salt="", headers=HTMX),
        guest.hilo(headers=HTMX),
        guest.hilo(headers=HTMX),
        guest.deal(headers=HTMX),
        guest.answer("fold", headers=HTMX),
    ]
    assert [reply.status_code for reply in replies] == [200, 422, 200, 409, 200, 200]
    for reply in replies:
        assert not re.search('id="(panel|salt|notices)"|data-verdict|csrfmiddleware', reply.text)


def test_a_move_that_settles_nothing_leaves_the_recent_rounds_alone(guest):
    guest.hilo()
    assert parts_of(guest.move("skip", headers=HTMX)).keys() == {
        "place",
        "stage",
        "actions",
        "toast",
        "balance",
    }


def test_a_page_that_has_fallen_behind_gets_every_recent_round(guest):
    head = guest.chain("keno").head
    for _ in range(3):
        guest.keno()
    reply = guest.keno(head=head, headers=HTMX)
    assert parts_of(reply)["recent-rounds"] == parts_of(reply)["totals"] == "true"
    assert reply.text.count("data-mark") == 3


def test_the_last_round_of_a_chain_is_listed_once(guest):
    move_chain_to(guest.chain("keno"), 1000)
    assert guest.keno(headers=HTMX).text.count("data-mark") == 1


@pytest.mark.parametrize("part", ["recent", "chart"])
def test_a_part_is_served_only_for_a_game_and_to_a_player(guest, client, part):
    assert guest.get(f"/history/{part}/keno/").status_code == 200
    assert guest.get(f"/history/{part}/table/").status_code == 404
    assert client.get(f"/history/{part}/keno/").status_code == 404
