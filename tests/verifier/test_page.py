import json

import pytest

from games.fair.chain import link_at
from tests.support import known, receipt_of
from tests.verifier.copies import copied
from tests.verifier.operators.claims import UNPAID_WIN, case

KENO = receipt_of("keno", 3)
pytestmark = pytest.mark.django_db


def looked_up(visitor, wanted):
    return visitor.get("/verify/lookup.json", hash=wanted).json()["receipt"]


def test_a_look_up_finds_only_the_players_own_settled_rounds(guest, stranger):
    guest.keno()
    guest.keno()
    first, second = guest.receipts()
    assert looked_up(guest, f"0x{second['link'].upper()}") == second
    assert looked_up(guest, first["anchor"]) == first
    assert looked_up(stranger, second["link"]) is None


def test_a_look_up_never_confirms_an_unrevealed_link(guest):
    guest.hilo()
    seed = guest.chain("hilo").seed
    replies = [
        guest.get("/verify/lookup.json", hash=h).text for h in (link_at(seed, 1), seed, "a" * 64)
    ]
    assert len(set(replies)) == 1
    assert "not from any" in guest.client.post("/verify/", {"text": link_at(seed, 1)}).text


def test_a_rounds_page_links_to_the_verifier_filled_in(guest, client):
    guest.keno()
    played = guest.last_round()
    assert f"/verify/?round={played.public_id}" in client.get(played.get_absolute_url()).text
    assert played.receipt["link"] in client.get("/verify/", {"round": played.public_id}).text


def test_the_address_of_an_open_round_gives_nothing(guest):
    guest.hilo()
    page = guest.client.post("/verify/", {"text": guest.last_round().get_absolute_url()}).text
    assert "no settled round" in page


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"text": json.dumps(KENO)}, "consistent", "payout is right"),
        ({"text": json.dumps(KENO), "commitment": KENO["head"]}, "match", "you were shown"),
        (
            {"text": json.dumps(KENO), "commitment": KENO["anchor"][::-1]},
            "mismatch",
            "the receipt has",
        ),
        (
            {"text": json.dumps(UNPAID_WIN)},
            "consistent",
            "for the draw. The prize was not checked.",
        ),
        ({"text": json.dumps(KENO), "commitment": "abc"}, "not-checked", "3 characters"),
        ({"text": json.dumps(copied(KENO))}, "consistent", "agrees with the record in the file"),
        ({"text": json.dumps(copied(KENO, round=4))}, "mismatch", "noted round as “4”"),
        ({"text": json.dumps(KENO | {"payout": "5.00"})}, "mismatch", "the rules give 4.93"),
        ({"text": json.dumps(known("receipts"))}, "not-checked", "one round at a time"),
        ({"text": KENO["link"][1:]}, "not-checked", "63 characters"),
        ({"text": ""}, "not-checked", "nothing here"),
        (
            {"text": json.dumps({"scheme": "chain", "inputs": {"steps": 5000}})},
            "not-checked",
            "needs JavaScript",
        ),
        ({"way": "typed", **KENO}, "consistent", "<li>18</li><li>21</li>"),
        ({"way": "typed", **KENO, "head": "abc"}, "not-checked", "“Commitment” has 3"),
        ({"text": "/rounds/0123abc"}, "not-checked", "cut short"),
        ({"text": json.dumps(case("nonce-off-by-one"))}, "mismatch", "outcome of nonce 4"),
        ({"text": json.dumps(case("underpaid"))}, "mismatch", "Hits: 2 of 8"),
        ({"way": "typed", **KENO, "round": 10**9}, "not-checked", "numbered 1 to 1000"),
        ({"way": "chain", **KENO}, "match", "at step 3"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_without_javascript_the_server_checks_one_round_and_says_so(client, fields, status, words):
    page = client.post("/verify/", fields).text
    assert f'data-verdict="{status}"' in page
    assert words in page
    assert "The server did this check" in page


def test_a_hash_that_two_rounds_share_offers_both(guest):
    guest.keno()
    guest.keno()
    first, second = guest.player.rounds.order_by("number")
    page = guest.client.post("/verify/", {"text": second.receipt["head"]}).text
    assert 'data-verdict="not-checked"' in page
    assert f'?round={first.public_id}">Check round 1' in page
    assert f'?round={second.public_id}&amp;commitment={second.receipt["head"]}">' in page


def test_round_zero_typed_into_the_form_is_an_input_error(db, client):
    typed = {"way": "typed", "game": "keno", "round": "0", "link": "a" * 64, "salt": "s"}
    assert 'data-verdict="not-checked"' in client.post("/verify/", typed).text
    wrong = client.post("/verify/", typed | {"round": "1", "head": "b" * 64}).text
    assert '<p class="verdict-meaning">The revealed hash gives' in wrong
