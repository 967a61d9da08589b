from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.poker.equity import matchup_builder, matchups


class Command(BaseCommand):
    help = "Recompute the table of preflop matchups from every possible board."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--output", type=Path, default=matchups.TABLE_PATH)

    def handle(self, *args: Any, output: Path, **options: Any) -> None:
        with tqdm(total=matchup_builder.DISTINCT_BOARDS, unit=" boards", disable=None) as bar:
            matchup_builder.build(output, bar.update)
        self.stdout.write(f"Wrote {output}")
