from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.poker.equity import (
    board_rank_builder,
    board_ranks,
    matchup_builder,
    matchups,
    triple_builder,
    triples,
)


class Table(NamedTuple):
    path: Path
    build: Callable[[Path, Callable[[int], object]], None]
    steps: int
    unit: str


TABLES = {
    "matchups": Table(
        matchups.TABLE_PATH, matchup_builder.build, matchup_builder.DISTINCT_BOARDS, " boards"
    ),
    "triples": Table(triples.TABLE_PATH, triple_builder.build, triple_builder.ROUNDS, " rounds"),
    "board_ranks": Table(
        board_ranks.TABLE_PATH, board_rank_builder.build, board_rank_builder.ROUNDS, " rounds"
    ),
}


class Command(BaseCommand):
    help = (
        "Make a shipped equity table again: two-way matchups from every possible board, "
        "or triples or board_ranks from a seeded sample."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", choices=TABLES, default="matchups")
        parser.add_argument("--output", type=Path, help="Write here, not over the shipped table.")

    def handle(self, *args: Any, name: str, output: Path | None, **options: Any) -> None:
        table = TABLES[name]
        output = output or table.path
        # Found out now, and not after minutes of work.
        if output.is_dir() or not output.parent.is_dir():
            raise CommandError(f"{output} must name a file in a folder that exists.")
        with tqdm(total=table.steps, unit=table.unit, disable=None) as bar:
            table.build(output, bar.update)
        self.stdout.write(f"Wrote {output}")
