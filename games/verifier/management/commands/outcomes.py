import csv
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.table.commands import refusal
from games.text import InputError
from games.verifier.operators.inputs import USUAL_CARDS
from games.verifier.operators.schemes import SCHEMES
from games.verifier.operators.seed_pairs import outcomes


class Command(BaseCommand):
    help = "List another operator's outcomes for a range of nonces, as CSV. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        with_nonces = [name for name, scheme in SCHEMES.items() if "nonce" in scheme.inputs]
        parser.add_argument("scheme", choices=with_nonces)
        parser.add_argument("server_seed")
        parser.add_argument("client_seed")
        parser.add_argument("first", help="the first nonce")
        parser.add_argument("last", help="the last nonce, for up to 10,000 in all")
        parser.add_argument("--count", default=USUAL_CARDS, help="Hi-Lo cards for each, up to 100")

    def handle(self, *args: Any, **options: Any) -> None:
        scheme = SCHEMES[options["scheme"]]
        try:
            rows = [[nonce, *outcome] for nonce, outcome in outcomes(scheme, options)]
        except InputError as error:
            raise refusal(error) from error
        item = "ball" if scheme.is_keno else "card"
        header = ["nonce", *(f"{item} {place}" for place in range(1, len(rows[0])))]
        csv.writer(self.stdout, lineterminator="\n").writerows([header, *rows])
