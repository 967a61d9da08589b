import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.poker import Spot, price_decision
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


class Command(BaseCommand):
    help = "Print the price of the hero's decision, for a spot in a JSON file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the spot; - reads standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            text = str(decode(read_input(file, MAX_MEGABYTES)))
            price = price_decision(Spot.from_dict(json.loads(text, object_pairs_hook=unique_keys)))
        except InputError as error:
            raise refusal(f"{file}: {error}") from error
        except (ValueError, RecursionError) as error:
            raise refusal(f"{file}: This is not valid JSON: {error}.") from error
        self.stdout.write(json.dumps(price.to_dict(), indent=2))
