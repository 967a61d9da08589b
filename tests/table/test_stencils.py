import re
from pathlib import Path

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils.autoreload import file_changed

from games.keno.rules import draw_balls
from games.table import stencils
from tests.servers import head_in
from tests.support import HTMX, salt_where


@pytest.fixture
def filled(monkeypatch):
    """Each stencil that was filled, beside what the template engine makes of the same context."""
    pairs, fill = [], stencils.fill

    def fill_both_ways(template, context):
        pairs.append((fill(template, context), render_to_string(template, context)))
        return pairs[-1][0]

    monkeypatch.setattr(stencils, "fill", fill_both_ways)
    return pairs


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("balance", [1_00, 12_345_67])
@pytest.mark.parametrize(
    ("level", "picks", "hits", "result"),
    [("high", [7], 0, "lost"), ("high", [7], 1, "won"), ("low", [7, 8, 9], 1, "won")],
)
def test_keno_is_filled_in_as_the_engine_would_render_it(
    guest, filled, language, balance, level, picks, hits, result
):
    guest.set_balance(balance)
    salt = salt_where(
        guest.chain("keno"), lambda draws: len({*picks} & {*draw_balls(draws)}) == hits
    )
    headers = {**HTMX, "Accept-Language": language}
    page = guest.keno(salt=salt, level=level, picks=picks, headers=headers).text
    assert filled == [(page, page)]
    assert f'class="result is-{result}"' in page
    assert ('id="refill"' in page) == (balance == 1_00)


def test_a_board_with_no_round_yet_is_filled_in_too(guest, filled):
    page = guest.client.get("/keno/", headers=HTMX).text
    assert filled == [(page, page)]
    assert "Pick 1 to 10 numbers" in page


def test_a_salt_stays_text(guest, filled):
    page = guest.keno(salt='"><b>{{ head }}%s', headers=HTMX).text
    assert filled == [(page, page)]
    assert "&quot;&gt;&lt;b&gt;{{ head }}%s" in page


def test_one_stencil_serves_every_player_and_ticket(guest, stranger):
    stencils.stencil.cache_clear()
    for stake, player in enumerate([guest, stranger, guest], start=1):
        salt = salt_where(player.chain("keno"), lambda draws: 1 in draw_balls(draws))
        page = player.keno(salt=salt, stake=stake, headers=HTMX).text
        assert head_in(page) == player.chain("keno").head
    assert stencils.stencil.cache_info().currsize == 1


def test_the_development_server_forgets_stencils_when_a_template_changes(guest):
    guest.keno(headers=HTMX)
    assert stencils.stencil.cache_info().currsize
    file_changed.send(sender=None, file_path=Path("templates/table/_panel.html").resolve())
    assert not stencils.stencil.cache_info().currsize


def test_each_reply_holds_a_token_for_the_next_bet(db):
    client = Client(enforce_csrf_checks=True)
    reply = client.get("/keno/")
    for _ in range(3):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', reply.text)[1]
        ticket = {"head": head_in(reply.text), "salt": "s", "stake": 1, "level": "low", "picks": 1}
        reply = client.post("/keno/bet/", {**ticket, "csrfmiddlewaretoken": token}, headers=HTMX)
        assert reply.status_code == 200
