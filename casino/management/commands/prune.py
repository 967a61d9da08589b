from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils import timezone

from games.table.commands import refusal
from games.table.models import DeletedToken, Player
from games.table.players import accounts, belongings, cookies


@transaction.atomic
def remove_if_unused(player_id: int) -> bool:
    """The lock keeps a first bet or import from coming in between the look and the removal."""
    player = Player.objects.select_for_update().filter(pk=player_id).first()
    if player is None or belongings.has_code(player) or belongings.has_any(player):
        return False
    player.delete()
    return True


class Command(BaseCommand):
    help = "Remove guests who have stored nothing and made no recovery code."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=1, help="spare newer guests (default: 1)")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 0 <= days <= 36_500:
            raise refusal("--days is from 0 to 36500.")
        now = timezone.now()
        # Those who have played are the many, and are ruled out here without a lock.
        unplayed = Player.objects.filter(created_at__lte=now - timedelta(days=days), rounds=None)
        removed = sum(map(remove_if_unused, list(unplayed.values_list("pk", flat=True))))
        accounts.finish_deletions()
        # No browser still holds these.
        DeletedToken.objects.filter(deleted_on__lt=now - cookies.PLAYER_AGE).delete()
        self.stdout.write(f"Guests removed: {removed:,}.")
