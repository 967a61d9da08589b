import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

MOST_ENTRANTS = 1_000_000
OTHER_SIGNS = re.compile(r"[¥₮₩₽₺₪₫₱฿₴₦₿]|\b[RT]\$")


def make_seat_bounties_whole(tournament: Any) -> None:
    """Those typed on a hand's page were the same kind of figure as the tournament's own."""
    details = tournament.details
    is_progressive = details.get("knockouts") == "progressive"
    average = details.get("average_bounty") if is_progressive else None
    factor = 2 if is_progressive and details.get("typed_as_cash_half") else 1
    if average is None and factor == 1:
        return
    hands = list(tournament.hands.filter(table__has_key="seats").only("table", "bounties"))
    for hand in hands:
        if average is not None and not tournament.lists_bounties:
            hand.bounties = hand.bounties or [average] * len(hand.table["seats"])
        hand.bounties = [each * factor for each in hand.bounties]
        hand.bounty_elsewhere = average and average * factor
    tournament.hands.bulk_update(hands, ["bounties", "bounty_elsewhere"], batch_size=200)


def restore_currency(tournament: Any) -> None:
    """Any sign that was not known became a dollar."""
    if tournament.currency == "$" and (sign := OTHER_SIGNS.search(tournament.name)):
        tournament.currency = sign[0]


def replace_average_bounty(tournament: Any) -> None:
    average = tournament.details.pop("average_bounty", None)
    text = tournament.typed.pop("average_bounty", "")
    # A progressive one is now on each hand. Any other bounty stays as it began.
    if average is not None and tournament.details["knockouts"] != "progressive":
        tournament.details["starting_bounty"], tournament.typed["starting_bounty"] = average, text


def drop_impossible_summary(tournament: Any) -> None:
    if any(tournament.summary.get(name, 0) > MOST_ENTRANTS for name in ("entrants", "place")):
        tournament.summary = {}


def close_up_name(tournament: Any) -> None:
    """Files are read with single spaces, and an import finds its tournament by name."""
    name = " ".join(tournament.name.split())
    key = {"player": tournament.player_id, "room": tournament.room, "number": tournament.number}
    if name != tournament.name and not type(tournament).objects.filter(name=name, **key).exists():
        tournament.name = name


def tidy_tournaments(apps: Apps, schema_editor: object) -> None:
    tournaments = apps.get_model("bubble", "Tournament").objects
    for key in list(tournaments.values_list("pk", flat=True)):
        tournament = tournaments.get(pk=key)
        make_seat_bounties_whole(tournament)
        replace_average_bounty(tournament)
        restore_currency(tournament)
        drop_impossible_summary(tournament)
        close_up_name(tournament)
        tournament.save()
    for structure in apps.get_model("bubble", "PrizeStructure").objects.all():
        structure.typed = {name: structure.typed.get(name, "") for name in ("prizes", "preset")}
        structure.save()


class Migration(migrations.Migration):
    dependencies = [("bubble", "0013_drop_a_hands_one_grade")]

    operations = [migrations.RunPython(tidy_tournaments)]
