from typing import Any

from django.apps.registry import Apps
from django.db import migrations

MOST_ENTRANTS = 1_000_000


def give_to_each_hand(tournament: Any, average: float) -> None:
    """As whole bounties, which is what a summary's starting bounty is too."""
    factor = 2 if tournament.details.get("typed_as_cash_half") else 1
    hands = list(tournament.hands.filter(table__has_key="seats").only("table", "bounties"))
    for hand in hands:
        if not tournament.lists_bounties:
            typed = hand.bounties or [average] * len(hand.table["seats"])
            hand.bounties = [each * factor for each in typed]
        hand.bounty_elsewhere = average * factor
    tournament.hands.bulk_update(hands, ["bounties", "bounty_elsewhere"], batch_size=200)
    if factor == 2:
        tournament.details["typed_as_cash_half"], tournament.typed["figure"] = False, "whole"


def replace_average_bounty(tournament: Any) -> None:
    average = tournament.details.pop("average_bounty", None)
    text = tournament.typed.pop("average_bounty", "")
    if average is None:
        return
    if tournament.details["knockouts"] == "progressive":
        give_to_each_hand(tournament, average)
    else:
        # Any other bounty stays as it began.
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
        replace_average_bounty(tournament)
        drop_impossible_summary(tournament)
        close_up_name(tournament)
        tournament.save()
    for structure in apps.get_model("bubble", "PrizeStructure").objects.all():
        structure.typed = {name: structure.typed.get(name, "") for name in ("prizes", "preset")}
        structure.save()


class Migration(migrations.Migration):
    dependencies = [("bubble", "0013_drop_a_hands_one_grade")]

    operations = [migrations.RunPython(tidy_tournaments)]
