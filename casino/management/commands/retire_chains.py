from typing import Any

from django.core.management import BaseCommand

from games.table.models import Chain
from games.table.rounds import dealing


class Command(BaseCommand):
    help = "Retire every chain and void its open round. Run this after restoring a database."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Chains retired: {dealing.retire_all(Chain.objects.all()):,}.")
