from typing import Any

from django.core.management import BaseCommand

from games.table.rounds import dealing


class Command(BaseCommand):
    help = "Retire every chain and void its open round. Run this after restoring a database."

    def handle(self, *args: Any, **options: Any) -> None:
        chains = list(dealing.active_chains().values_list("pk", flat=True))
        for chain in chains:
            dealing.retire(chain)
        self.stdout.write(f"Chains retired: {len(chains):,}.")
