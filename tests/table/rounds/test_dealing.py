import re

import pytest

from games.fair.chain import link_at
from games.hilo.rules import card_at
from games.table.models import Chain
from games.table.rounds import dealing
from games.verifier.checks.receipts import check_receipt
from tests.support import HTMX, move_chain_to

PAGES = ["/", "/hilo/", "/keno/", "/bubble/", "/history/", "/nowhere/"]


def everything_visible_to(guest):
    replies = [guest.get(address) for address in PAGES]
    for played in guest.player.rounds.all():
        replies += [guest.get(f"/rounds/{played.public_id}{end}") for end in ("/", ".json")]
        place = {"anchor": played.chain.anchor, "round": played.number}
        replies.append(guest.get("/history/receipt.json", **place))
    exports = [guest.download(address).decode() for address in ("/history.json", "/history.csv")]
    return "".join([*(reply.text + str(reply.headers) for reply in replies), *exports])


def secrets_in(text):
    unrevealed = {
        link_at(chain.seed, number)
        for chain in Chain.objects.all()
        for number in (*range(chain.next_number, chain.next_number + 3), 1000)
    }
    return unrevealed & set(re.findall("[0-9a-f]{64}", text))


def test_no_response_holds_a_link_before_its_time(guest):
    replies = [
        guest.keno(headers=HTMX),
        guest.keno(stake="x"),
        guest.hilo(headers=HTMX),
        guest.hilo(),
        guest.move("skip", headers=HTMX),
        guest.move("cashout"),
        guest.deal(headers=HTMX),
        guest.answer("fold"),
    ]
    open_link = link_at(guest.chain("hilo").seed, 1)
    assert secrets_in(open_link)
    assert not secrets_in("".join(reply.text for reply in replies) + everything_visible_to(guest))
    guest.finish_run()
    assert open_link in everything_visible_to(guest)


def test_no_response_holds_a_card_before_it_is_turned(guest):
    draws = dealing.draws_for(guest.chain("hilo"), "salt")
    page = guest.hilo(headers=HTMX).text
    for turned in range(1, 6):
        shown = re.findall(
            r'card-rank">(\w+)</span><svg class="card-suit"><use href="#suit-(\w)', page
        )
        cards = [card_at(draws, position) for position in range(turned)]
        assert [rank.replace("10", "T") + suit for rank, suit in shown] == [cards[-1], *cards]
        page = guest.move("skip", headers=HTMX).text


def test_an_open_board_is_the_same_whatever_the_next_card_is(guest):
    def board():
        return re.sub(r'csrfmiddlewaretoken" value="\w+', "", guest.get("/hilo/").text)

    guest.hilo()
    before = board()
    Chain.objects.update(seed="7" * 64)
    assert board() == before


def test_an_open_question_is_the_same_whatever_its_answer_is(guest):
    page = guest.deal(headers=HTMX)
    assert not {"why", "attempt", "question"} & set(page.context.keys())
    assert not re.search("is-gain|is-loss|price-bar|decided it|data-receipt=", page.text)


def test_round_1000_is_followed_by_a_new_chain(guest):
    old = guest.chain("keno")
    move_chain_to(old, 1000)
    page = guest.keno(headers=HTMX).text
    new = guest.chain("keno")
    assert new.anchor != old.anchor
    assert f'name="head" value="{new.anchor}"' in page
    guest.keno()
    last, first = guest.receipts()
    assert (last["round"], last["link"], last["anchor"]) == (1000, old.seed, old.anchor)
    assert (first["round"], first["anchor"]) == (1, new.anchor)
    assert {check.status for r in (last, first) for check in check_receipt(r)} == {"match"}


def test_a_salt_seen_by_the_house_is_not_offered_for_a_new_chain(guest):
    old = guest.chain("keno")
    dealing.retire(old.pk)
    assert "my-own-salt" not in guest.keno(head=old.head, salt="my-own-salt", stake="x").text


@pytest.mark.parametrize("headers", [None, HTMX])
def test_a_used_head_stakes_nothing_and_shows_the_current_board(guest, headers):
    head = guest.chain("keno").head
    guest.keno()
    balance = guest.player.balance
    reply = guest.keno(head=head, headers=headers)
    assert reply.status_code == 409
    assert "nothing new was played" in reply.text
    assert f'name="head" value="{guest.chain("keno").head}"' in reply.text
    assert (guest.player.balance, guest.player.rounds.count()) == (balance, 1)


def test_one_player_cannot_see_or_act_on_anothers_open_round(guest, stranger):
    guest.hilo(salt="only-mine")
    guest.deal()
    replies = [
        stranger.move("skip", head=guest.chain("hilo").head),
        stranger.answer("fold", head=guest.chain("bubble").head),
        stranger.keno(head=guest.chain("keno").head),
    ]
    assert [reply.status_code for reply in replies] == [409] * 3
    assert "only-mine" not in everything_visible_to(stranger) + replies[0].text
    for opened in guest.player.rounds.all():
        assert opened.is_open
        assert stranger.get(opened.get_absolute_url()).status_code == 404
