import pytest


def play_all_three(guest):
    guest.keno(salt="<b>bold</b>")
    guest.hilo()
    guest.deal()
    guest.answer("fold")
    guest.finish_run()


def test_each_settled_round_has_a_page_and_a_receipt_that_can_be_shared(guest, client):
    play_all_three(guest)
    for played in guest.player.rounds.all():
        page = client.get(f"/rounds/{played.public_id}/").text
        assert played.receipt["link"] in page
        assert "<b>" not in page
        assert client.get(f"/rounds/{played.public_id}.json").json() in guest.receipts()


def test_the_history_is_the_players_own_in_the_order_settled(guest, stranger):
    play_all_three(guest)
    assert [receipt["game"] for receipt in guest.receipts()] == ["keno", "bubble", "hilo"]
    assert guest.get("/history/").text.count("data-receipt=") == 3
    assert stranger.receipts() == []
    assert "No rounds yet" in stranger.get("/history/").text


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("keno", "stake level picks balls multiplier payout"),
        ("hilo", "stake rtp moves cards multiplier payout"),
        ("bubble", "draws spot answer"),
    ],
)
def test_a_receipt_has_the_keys_of_format_1(guest, game, keys):
    play_all_three(guest)
    (receipt,) = guest.receipts(game=game)
    assert " ".join(receipt) == f"format game anchor round head link salt {keys} played_at"


def test_a_receipt_by_place_is_for_its_own_player_only(guest, stranger):
    guest.keno()
    place = {"anchor": guest.chain("keno").anchor, "round": 1}
    assert guest.get("/history/receipt.json", **place).json() == guest.receipts()[0]
    assert stranger.get("/history/receipt.json", **place).status_code == 404
