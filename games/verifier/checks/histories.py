"""Checks many receipts together: each one alone, then each against its neighbours on its chain."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from games.text import InputError, Phrase
from games.verifier.checks.differences import differences
from games.verifier.checks.receipts import (
    Walker,
    check_commitment,
    check_receipt,
    is_salt_in_doubt,
    read_game,
    read_round,
)
from games.verifier.checks.report import Finding, Report
from games.verifier.checks.series import RoundSeries
from games.verifier.checks.witness import check_record
from games.verifier.hashing_limit import MAX_STEPS, too_many_steps
from games.verifier.operators.chains import Progress, steps_in
from games.verifier.operators.claims import check_claim, is_claim, with_commitment
from games.verifier.reading import fields
from games.verifier.reading.documents import DocumentEntry
from games.verifier.reading.records import has_record, read_record
from games.verifier.verdicts import Check, Status, attempt

# About how many steps of a chain take as long as one receipt, for a progress bar that keeps pace.
STEPS_PER_RECEIPT = 150


class ChainPlace(NamedTuple):
    anchor: str
    round: int


def place_of(value: Any) -> ChainPlace | None:
    """Where the receipt says it belongs or, if it cannot say, where its record does."""
    try:
        read_game(value)
        return ChainPlace(fields.hash_value(value, "anchor"), read_round(value))
    except InputError:
        if has_record(value):
            with suppress(InputError):
                record = read_record(value)
                return ChainPlace(fields.hash_value(record, "anchor"), read_round(record))
    return None


def hash_in(entry: DocumentEntry, key: str) -> str | None:
    try:
        return fields.hash_value(entry.value, key)
    except InputError:
        return None


def check_entry(value: Any, walker: Walker, commitment: str = "") -> list[Check]:
    if isinstance(value, fields.Damaged):
        return [Check("receipt", Status.NOT_CHECKED, value.reason)]
    checks = check_receipt(value, walker)
    if commitment and isinstance(value, dict):
        checks.append(attempt("typed", check_commitment, value, commitment))
    return checks + check_record(value, value) if has_record(value) else checks


def contradiction(entry: DocumentEntry, reason: Phrase) -> Finding:
    return Finding(entry, Check("sequence", Status.MISMATCH, reason))


def compare_copies(entries: list[DocumentEntry]) -> Iterator[Finding]:
    """One round's receipts against each other, and the history's against the browsers' records."""
    for earlier, later in pairwise(entries):
        yield from (contradiction(later, each) for each in differences(earlier.value, later.value))
    if listed := next((entry for entry in entries if not has_record(entry.value)), None):
        for copy in entries:
            # Whatever changed a copy's salt has changed the one in its record too.
            if has_record(copy.value) and not is_salt_in_doubt(copy.value):
                yield from (
                    Finding(listed, each) for each in check_record(listed.value, copy.value)
                )


class History:
    """Receipts with a record are a browser's copy, and the others are the house's history."""

    def __init__(self, entries: list[DocumentEntry], files: int = 1, commitment: str = "") -> None:
        if commitment and len(entries) > 1:
            raise InputError(
                "A commitment belongs to one receipt. Leave it out to check a history."
            )
        self.commitment = commitment
        self.loose: list[DocumentEntry] = []
        rounds: dict[ChainPlace, list[DocumentEntry]] = defaultdict(list)
        for entry in entries:
            (rounds[place] if (place := place_of(entry.value)) else self.loose).append(entry)
        self.rounds = dict(sorted(rounds.items()))
        self.series = RoundSeries(entries[0].value for entries in self.rounds.values())
        self.files = files
        self.has_listed = any(not has_record(e.value) for each in rounds.values() for e in each)
        claims = (entry.value for entry in self.loose if is_claim(entry.value))
        walks = sum(map(steps_in, claims))
        depths = {place.anchor: place.round for place in self.rounds}
        if walks + sum(depths.values()) > MAX_STEPS:
            raise too_many_steps()
        self.work = walks + STEPS_PER_RECEIPT * len(entries)

    def check(self, on_progress: Progress = lambda steps: None) -> Report:
        report, walker = Report(), Walker()
        dealt: dict[str, ChainPlace] = {}

        def alone(entry: DocumentEntry) -> list[Finding]:
            on_progress(STEPS_PER_RECEIPT)
            if not is_claim(entry.value):
                checks = check_entry(entry.value, walker, self.commitment)
                return [Finding(entry, each) for each in checks]
            review = check_claim(with_commitment(entry.value, self.commitment), on_progress)
            report.claims.append((entry, review))
            return [Finding(entry, each) for each in review.checks]

        for entry in self.loose:
            report.add([entry], alone(entry))
        for place, entries in self.rounds.items():
            findings = [finding for entry in entries for finding in alone(entry)]
            if len(entries) > 1:
                findings += compare_copies(entries)
            report.add(entries, [*findings, *self.along_chain(place, dealt)])
        self.find_gaps(report)
        self.find_omitted(report)
        return report

    def along_chain(self, place: ChainPlace, dealt: dict[str, ChainPlace]) -> Iterator[Finding]:
        before = self.rounds.get(ChainPlace(place.anchor, place.round - 1))
        revealed = before and hash_in(before[0], "link")
        for entry in self.rounds[place]:
            head, link = hash_in(entry, "head"), hash_in(entry, "link")
            if head and revealed and head != revealed:
                reason = Phrase("Its commitment is not the hash that the round before revealed.")
                yield contradiction(entry, reason)
            if link and dealt.setdefault(link, place) != place:
                reason = Phrase("Another receipt has the same revealed hash at another place.")
                yield contradiction(entry, reason)
            faults = self.series.faults(entry.value, before[0].value if before else None)
            yield from (Finding(entry, fault) for fault in faults)

    def find_gaps(self, report: Report) -> None:
        # A browser's copy alone has a gap wherever another device played.
        for before, place in pairwise(self.rounds if self.has_listed else ()):
            if before.anchor == place.anchor and place.round > before.round + 1:
                report.add_gap(self.rounds[place][0], before.round + 1, place.round - 1)

    def is_omitted(self, entries: list[DocumentEntry]) -> bool:
        if self.has_listed:
            return all(has_record(entry.value) for entry in entries)
        # The other file is empty, or is a history that the house has dressed up as a copy.
        return self.files > 1 and len(entries) == 1

    def find_omitted(self, report: Report) -> None:
        omitted = (place for place, entries in self.rounds.items() if self.is_omitted(entries))
        for _, chain in groupby(omitted, key=lambda place: place.anchor):
            places = list(chain)
            report.add_omitted(self.rounds[places[0]][0], [place.round for place in places])
