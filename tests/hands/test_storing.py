import json

from django.core.files.uploadedfile import SimpleUploadedFile

from games.hands.models import ImportedHand
from games.hands.pages.replayer import Replayer
from games.hands.records import hand_from, record_of
from games.poker.histories.reading import read_hands
from games.table import limits
from tests.hands.reviewing import bring_in, hand
from tests.poker.histories.texts import EVERYTHING, GG, HANDS, STARS, TEXTS


def test_every_rooms_hands_come_back_whole_and_replay_to_their_final_stacks():
    for each in read_hands("\n".join([EVERYTHING, *TEXTS.values()]).encode()).hands:
        assert hand_from(json.loads(json.dumps(record_of(each)))) == each
        last = Replayer(each).frames[-1]
        assert last.board == each.board
        if each.final_stacks:
            assert [round(chair.stack * each.big_blind, 2) for chair in last.chairs] == [
                *each.final_stacks
            ]


def test_a_hand_that_is_not_graded_is_replayed_step_by_step(guest):
    assert [frame.caption for frame in Replayer(HANDS["7003"]).frames] == [
        "The blinds are posted",
        "BTN raises to 3 BB",
        "SB folds",
        "BB calls 2 BB",
        "The flop",
        "BB bets 2.5 BB",
        "BTN raises to 7.5 BB",
        "BB folds",
        "BTN wins 11.5 BB",
    ]
    bring_in(guest, STARS)
    page = guest.get(hand("7003").get_absolute_url()).text
    assert page.count('class="replay-frame"') == 9
    assert "Not graded" in page


def test_the_cap_on_a_players_hands_counts_only_new_ones(guest, monkeypatch):
    monkeypatch.setattr("games.hands.importing.MAX_STORED", 5)
    bring_in(guest, STARS)
    assert "New hands: 2. Already here: 3." in bring_in(guest, STARS + GG).text
    assert "You can keep up to" in bring_in(guest, EVERYTHING).text


def test_new_guests_at_one_address_share_its_daily_room(guest, stranger, monkeypatch):
    monkeypatch.setattr(limits, "now", lambda: 1_800_000_000)
    monkeypatch.setattr(limits, "STORED_HANDS", limits.STORED_HANDS._replace(most=5))
    assert [bring_in(guest, STARS).status_code for _ in range(2)] == [200, 200]
    assert "new hands a day" in bring_in(stranger, STARS).text
    assert "New hands: 2." in bring_in(stranger, GG).text


def test_too_many_files_are_refused_with_the_limit(guest):
    files = [SimpleUploadedFile(f"{number}.txt", b"x") for number in range(501)]
    reply = guest.client.post("/bubble/hands/", {"files": files})
    assert (reply.status_code, "The limit is 500 files" in reply.text) == (400, True)


def test_no_null_character_reaches_the_database(guest):
    bring_in(guest, EVERYTHING.replace("rival", "ri\0val").replace("Night", "Ni\0ght"))
    stored = list(ImportedHand.objects.values_list("record", "names", "tournament__name"))
    assert stored
    assert "\\u0000" not in json.dumps(stored)
