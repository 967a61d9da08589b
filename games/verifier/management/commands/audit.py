import sys
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.table.models import Chain, Player, Round
from games.verifier.audit import find_faults


class Command(BaseCommand):
    help = "Replay every stored round and add up every ledger. Exits 1 on a fault."

    def handle(self, *args: Any, **options: Any) -> None:
        with tqdm(
            total=Chain.objects.count(), unit=" chains", delay=1, disable=None, leave=False
        ) as bar:
            faults = list(find_faults(bar.update))
        for fault in faults:
            self.stdout.write(fault)
        self.stdout.write(
            f"Rounds: {Round.objects.count():,}. Ledgers: {Player.objects.count():,}. "
            f"Faults: {len(faults):,}."
        )
        if faults:
            sys.exit(1)
