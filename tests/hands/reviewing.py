"""What a player does in "My hands", for its tests."""

from django.core.files.uploadedfile import SimpleUploadedFile

from games.hands.models import ImportedHand, PlayedDecision, Tournament
from tests.support import HTMX

PRIZES = "1: 400\n2: 250\n3-9: 100\n10-27: 25"
DETAILS = {"prizes": PRIZES, "entrants": 180, "starting_stack": 1500, "knockouts": "none"}
ONE_TABLE = {"prizes": "$50\n$30\n$20", "one_table": "on", "knockouts": "progressive"}
MANY_TABLES = {"prizes": "1: 90\n2-9: 20", "players_left": 10, "average_stack": "25k"}
GG_DETAILS = MANY_TABLES | {"knockouts": "progressive", "entrants": 40}
GG_DETAILS |= {"starting_bounty": "$2.50", "figure": "half"}


def bring_in(guest, text="", **files):
    uploads = [SimpleUploadedFile(name, data) for name, data in files.items()]
    return guest.client.post("/bubble/hands/", {"text": text, "files": uploads}, follow=True)


def graded(guest):
    while 'id="grading"' in (page := guest.client.post("/bubble/hands/grade/", headers=HTMX)).text:
        pass
    return page


def describe(guest, number, details):
    return guest.client.post(Tournament.objects.get(number=number).get_absolute_url(), details)


def hand(number):
    return ImportedHand.objects.get(number=number)


def decision(number, turn=0):
    return PlayedDecision.objects.get(hand__number=number, turn=turn)
