"""Checks many receipts together: each one alone, then each against its neighbours on its chain."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.text import InputError, Phrase
from games.verifier.checks.receipts import (
    Walker,
    check_receipt,
    read_game,
    read_round,
)
from games.verifier.hashing_limit import MAX_STEPS, too_many_steps
from games.verifier.operators import schemes
from games.verifier.reading import fields
from games.verifier.reading.documents import Entry
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, Status, overall

# About how many steps of a chain take as long as one receipt, for a progress bar that keeps pace.
STEPS_PER_RECEIPT = 150


class Place(NamedTuple):
    anchor: str
    round: int
    head: str
    link: str


class Fault(NamedTuple):
    entry: Entry
    check: Check


@dataclass
class Report:
    counts: Counter[Status] = field(default_factory=Counter)
    faults: list[Fault] = field(default_factory=list)
    void: list[Entry] = field(default_factory=list)
    missing: int = 0

    @property
    def status(self) -> Status:
        return overall([*self.counts, *(fault.check.status for fault in self.faults)])

    def add(self, entry: Entry, checks: list[Check]) -> None:
        faults = [Fault(entry, check) for check in checks if check.status is not Status.MATCH]
        self.faults += faults
        self.counts[overall(check.status for check in checks) if faults else Status.MATCH] += 1
        if isinstance(entry.value, dict) and entry.value.get("void") is True:
            self.void.append(entry)

    def add_gap(self, entry: Entry, first: int, last: int) -> None:
        self.missing += last - first + 1
        reason = (
            Phrase("Round %(first)s of this chain is missing.", first=first)
            if first == last
            else Phrase(
                "Rounds %(first)s to %(last)s of this chain are missing.", first=first, last=last
            )
        )
        self.faults.append(Fault(entry, Check("sequence", Status.NOT_CHECKED, reason)))


def place_of(value: Any) -> Place | None:
    try:
        read_game(value)
        anchor, head = fields.hash_value(value, "anchor"), fields.hash_value(value, "head")
        return Place(anchor, read_round(value), head, fields.hash_value(value, "link"))
    except InputError:
        return None


def essentials(receipt: Receipt) -> object:
    """All that a receipt says of the result. Its own checks tie the amounts to these."""
    try:
        own = read_game(receipt).essentials(receipt)
        return own, fields.text(receipt, "salt"), fields.is_void(receipt)
    except InputError:
        return None


def contradictions(
    place: Place, receipt: Receipt, before: Place, earlier: Receipt
) -> Iterator[Phrase]:
    if before.round == place.round:
        one, other = essentials(receipt), essentials(earlier)
        is_doubtful = any(
            isinstance(each.get("salt"), fields.DoubtfulText) for each in (receipt, earlier)
        )
        if before != place or (one and other and one != other and not is_doubtful):
            yield Phrase("There are two different receipts for this round.")
    elif before.round == place.round - 1 and before.link != place.head:
        yield Phrase("Its commitment is not the hash that the round before revealed.")


class History:
    def __init__(self, entries: list[Entry]) -> None:
        places = [(place_of(entry.value), entry) for entry in entries]
        self.loose = [entry for place, entry in places if place is None]
        self.placed = sorted(((p, entry) for p, entry in places if p), key=lambda pair: pair[0][:2])
        claims = (entry.value for entry in self.loose if schemes.is_claim(entry.value))
        walks = sum(map(schemes.steps_in, claims))
        depths = {place.anchor: place.round for place, _ in self.placed}
        if walks + sum(depths.values()) > MAX_STEPS:
            raise too_many_steps()
        self.work = walks + STEPS_PER_RECEIPT * len(entries)

    def check(self, on_progress: schemes.Progress = lambda steps: None) -> Report:
        report, walker = Report(), Walker()
        for entry in self.loose:
            report.add(entry, check_entry(entry.value, walker, on_progress))
            on_progress(STEPS_PER_RECEIPT)
        for entry, checks in self.along_chains(report):
            report.add(entry, check_receipt(entry.value, walker) + checks)
            on_progress(STEPS_PER_RECEIPT)
        return report

    def along_chains(self, report: Report) -> Iterator[tuple[Entry, list[Check]]]:
        dealt: dict[str, tuple[str, int]] = {}
        before: tuple[Place, Entry] | None = None
        for place, entry in self.placed:
            reasons: list[Phrase] = []
            if before and before[0].anchor == place.anchor:
                reasons += contradictions(place, entry.value, before[0], before[1].value)
                if place.round > before[0].round + 1:
                    report.add_gap(entry, before[0].round + 1, place.round - 1)
            if dealt.setdefault(place.link, place[:2]) != place[:2]:
                reasons.append(
                    Phrase("Another receipt has the same revealed hash at another place.")
                )
            yield entry, [Check("sequence", Status.MISMATCH, reason) for reason in reasons]
            before = place, entry


def check_entry(value: Any, walker: Walker, on_progress: schemes.Progress) -> list[Check]:
    if isinstance(value, fields.Damaged):
        return [Check("receipt", Status.NOT_CHECKED, value.reason)]
    if schemes.is_claim(value):
        return schemes.check_claim(value, on_progress)
    return check_receipt(value, walker)
