import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.poker import Spot, look_ahead, price_decision
from games.table.commands import read_input, refusal
from games.text import InputError, decode, excerpt

MAX_MEGABYTES = 1


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise InputError("The key “%(key)s” appears twice.", key=excerpt(key))
        data[key] = value
    return data


def figures_of(spot: Spot, *, ahead: bool) -> dict[str, Any]:
    """A table with no hero has no price, but it can still be looked ahead from."""
    figures = {"ahead": look_ahead(spot).to_dict()} if ahead else {}
    if ahead and spot.hero is None:
        return figures
    price = price_decision(spot)
    return {**price.to_dict(), "converged": price.converged, **figures}


class Command(BaseCommand):
    help = "Print the price of the hero's decision, for a spot in a JSON file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the spot; - reads standard input")
        parser.add_argument("--ahead", action="store_true", help="also look once round the table")

    def handle(self, *args: Any, file: str, ahead: bool, **options: Any) -> None:
        try:
            text = str(decode(read_input(file, MAX_MEGABYTES)))
            spot = Spot.from_dict(json.loads(text, object_pairs_hook=unique_keys))
            figures = figures_of(spot, ahead=ahead)
        except InputError as error:
            raise refusal(f"{file}: {error}") from error
        except (ValueError, RecursionError) as error:
            raise refusal(f"{file}: This is not valid JSON: {error}.") from error
        self.stdout.write(json.dumps(figures, indent=2))
