from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils import timezone

from games.table.commands import refusal
from games.table.models import Player
from games.table.players import accounts


class Command(BaseCommand):
    help = "Remove guests who never played a round, imported a hand or made a recovery code."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=1, help="spare newer guests (default: 1)")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 0 <= days <= 36_500:
            raise refusal("--days is from 0 to 36500.")
        arrived = timezone.now() - timedelta(days=days)
        idle = Player.objects.filter(
            created_at__lte=arrived, recovery_digest="", rounds=None, tournaments=None
        ).exclude(tokens__offered_digest__gt="")
        removed = 0
        for key in list(idle.values_list("pk", flat=True)):
            with transaction.atomic():
                # Asked again under the lock, because a first bet may have come in meanwhile.
                player = Player.objects.select_for_update().filter(pk=key).first()
                if player and idle.filter(pk=key).exists():
                    player.delete()
                    removed += 1
        accounts.finish_deletions()
        self.stdout.write(f"Guests removed: {removed:,}.")
