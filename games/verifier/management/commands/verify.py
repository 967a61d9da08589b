import gc
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.table.commands import read_input, refusal
from games.text import InputError, excerpt
from games.verifier.checks.histories import History
from games.verifier.checks.report import Report
from games.verifier.operators.claims import Review
from games.verifier.reading.documents import DocumentEntry, read_document
from games.verifier.reading.limits import MAX_MEGABYTES, Allowance
from games.verifier.verdicts import Status, overall

EXIT_CODES = {Status.MISMATCH: 1, Status.NOT_CHECKED: 2}
WORDS = {status: status.replace("-", " ") for status in Status}


def describe(entry: DocumentEntry) -> str:
    value = entry.value if isinstance(entry.value, dict) else {}
    known = {key: excerpt(item) for key, item in value.items() if isinstance(item, str | int)}
    name = known.get("scheme") or f"{known.get('game', 'receipt')} round {known.get('round', '?')}"
    return f"{entry.source}, entry {entry.position} ({name})"


def remarks(review: Review) -> Iterator[str]:
    """What there is to say about a claim besides its faults. A plain match has nothing."""
    for slip in review.slips:
        yield f"{'possible' if slip.is_unsure else 'likely'} slip ({slip.name}): {slip.reason}"
    if review.advice:
        yield f"note: {review.advice}"
    if review.working or review.omissions:
        made = [each.name for each in review.checks if each.status is not Status.NOT_CHECKED]
        yield f"covered: {', '.join(dict.fromkeys(made)) or 'nothing'}"
    yield from (f"working: {line}" for line in review.working)
    yield from (f"not covered: {line}" for line in review.omissions)


def summary(report: Report, status: Status, unread: int) -> str:
    counts = report.counts.copy()
    counts.update({Status.MATCH: -report.untied, Status.CONSISTENT: report.untied})
    parts = [f"{counts[each]:,} {word}" for each, word in WORDS.items()]
    extras = {
        "with the prize not checked": sum(review.is_draw_only for _, review in report.claims),
        "void": len(report.void),
        "missing": report.missing,
        "left out of the history": report.omitted,
        "in agreement with the record in the file": report.recorded,
        "unread": unread,
    }
    parts += [f"{count:,} {word}" for word, count in extras.items() if count]
    verdict = Status.CONSISTENT if status is Status.MATCH and report.untied else status
    return f"{WORDS[verdict].upper()}: {', '.join(parts)}"


class Command(BaseCommand):
    help = "Check receipts, histories, and other operators' rounds. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- reads standard input")
        parser.add_argument(
            "--commitment", default="", metavar="HASH", help="the one shown before a round's bet"
        )

    def handle(self, *args: Any, files: list[str], commitment: str, **options: Any) -> None:
        # The receipts live to the end, and the collector would keep going over them for nothing.
        gc.disable()
        try:
            self.verify(files, commitment.strip())
        except InputError as error:
            raise refusal(error) from error
        except MemoryError:
            raise refusal("There is not enough memory to check this much at once.") from None
        finally:
            gc.enable()

    def verify(self, files: list[str], commitment: str) -> None:
        allowance = Allowance()
        documents = [self.read(name, allowance) for name in files]
        history = History([entry for each in documents for entry in each], len(files), commitment)
        with tqdm(
            total=history.work,
            delay=1,
            disable=None,
            leave=False,
            bar_format="{l_bar}{bar}| {remaining}",
        ) as bar:
            report = history.check(bar.update)
        for entry, check in report.faults:
            self.stdout.write(f"{describe(entry)}: {WORDS[check.status]}: {check.reason}")
        for entry, review in report.claims:
            for remark in remarks(review):
                self.stdout.write(f"{describe(entry)}: {remark}")
        for entry in report.void:
            self.stdout.write(f"{describe(entry)}: void")
        unread = documents.count([])
        status = overall([report.status, *[Status.NOT_CHECKED] * unread])
        self.stdout.write(summary(report, status, unread))
        if status is not Status.MATCH:
            sys.exit(EXIT_CODES[status])

    def read(self, name: str, allowance: Allowance) -> list[DocumentEntry]:
        try:
            return read_document(read_input(name, MAX_MEGABYTES), name, allowance)
        except InputError as error:
            self.stdout.write(f"{name}: not checked: {error}")
            return []
