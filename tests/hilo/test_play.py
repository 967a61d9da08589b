import pytest

from games.table.rounds import dealing
from tests.hilo.playing import bet_on
from tests.support import HTMX


def test_a_won_run_is_paid_on_cash_out(guest):
    assert bet_on(guest, "25", stake="10").status_code == 303
    assert guest.player.balance == 990_00
    guest.move("higher")
    guest.move("cashout")
    assert guest.player.balance == 1000_60
    assert guest.receipts()[0]["moves"] == ["higher", "cashout"]


def test_a_button_shows_the_cut_only_until_the_first_win(guest):
    bet_on(guest, "222")
    assert "<strong>×1.06</strong> <span>92.31%" in guest.move("skip", headers=HTMX).text
    page = guest.move("higher", headers=HTMX).text
    assert "<strong>×1.08</strong> <span>92.31%" in page
    assert "Then cash out 1.15" in page


def test_a_call_that_wins_back_some_rounding_shows_no_negative_cost(guest):
    bet_on(guest, "A8")
    page = guest.move("higher", headers=HTMX).text
    # 6/13 of 2.30 and 8/13 of 1.73, against the 1.06 in hand.
    assert "Recovers 0.15%" in page
    assert "Recovers 0.44%" in page
    assert "Costs" not in page


def test_a_label_says_what_really_wins(guest):
    bet_on(guest, "A7")
    on_an_ace = guest.get("/hilo/").text
    assert 'value="same"' in on_an_ace
    assert "or same" not in on_an_ace
    assert "Lower or same" in guest.move("skip", headers=HTMX).text


def test_the_maximum_is_warned_of_and_ends_the_run(guest, monkeypatch):
    monkeypatch.setattr("games.hilo.rules.card_at", lambda draws, position: "Ac")
    guest.hilo(stake="1000")
    assert "Cut to the maximum" not in guest.move("same", headers=HTMX).text
    assert "Cut to the maximum" in guest.move("same", headers=HTMX).text
    guest.move("same")
    receipt = guest.receipts()[0]
    assert (receipt["multiplier"], receipt["payout"]) == ("2175.03", "1000000.00")
    assert receipt["moves"] == ["same"] * 3


def test_a_run_keeps_the_setting_it_started_with(guest, settings):
    bet_on(guest, "77")
    settings.HILO_RTP = 9000
    guest.move("higher")
    guest.move("cashout")
    assert [guest.receipts()[0][key] for key in ("rtp", "multiplier")] == ["0.99", "1.83"]


def test_a_bet_on_a_setting_no_longer_in_force_is_stale(guest):
    assert guest.hilo(rtp="0.985").status_code == 409
    assert guest.player.balance == 1000_00


def test_a_repeated_bet_or_move_is_played_once(guest):
    assert [guest.hilo(stake="1000").status_code for _ in range(2)] == [303, 409]
    assert [guest.move("skip", step=0).status_code for _ in range(2)] == [303, 409]
    assert guest.last_round().state["moves"] == ["skip"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"move": "same"}, "is not a move on 7"),
        ({"move": "cashout"}, "Win one call"),
        ({"move": "sideways"}, "A move is higher"),
        ({"move": "skip", "step": "x"}, "how many moves"),
    ],
)
def test_a_bad_move_gets_a_message_and_changes_nothing(guest, fields, message):
    bet_on(guest, "7")
    reply = guest.move(**fields)
    assert reply.status_code == 422
    assert message in reply.text
    assert guest.last_round().state["moves"] == []


@pytest.mark.parametrize(("moves", "payout"), [([], "1.00"), (["higher"], "1.83")])
def test_a_retired_chain_voids_its_run_at_a_cash_out_or_the_stake(guest, moves, payout):
    bet_on(guest, "77")
    for move in moves:
        guest.move(move)
    old = guest.chain("hilo")
    dealing.retire(old.pk)
    assert guest.receipts()[0].items() >= {"void": True, "payout": payout, "moves": moves}.items()
    assert guest.chain("hilo").anchor != old.anchor
    assert "Void" in guest.get("/hilo/").text
