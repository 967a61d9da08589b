"""What checking a history found. A round counts once, however many files hold it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from games.text import Phrase
from games.verifier.operators.claims import Review
from games.verifier.reading.documents import DocumentEntry
from games.verifier.verdicts import Check, Status, overall, verdict_of


class Finding(NamedTuple):
    entry: DocumentEntry
    check: Check


def ranges(rounds: list[int]) -> str:
    """Ascending numbers, in brief.

    >>> ranges([1, 2, 3, 7])
    '1–3, 7'
    """
    runs = groupby(enumerate(rounds), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)


@dataclass
class Report:
    counts: Counter[Status] = field(default_factory=Counter)
    faults: list[Finding] = field(default_factory=list)
    void: list[DocumentEntry] = field(default_factory=list)
    claims: list[tuple[DocumentEntry, Review]] = field(default_factory=list)
    # Of those that pass, how many nothing ties to a commitment.
    untied: int = 0
    missing: int = 0
    omitted: int = 0
    recorded: int = 0

    @property
    def status(self) -> Status:
        return overall([*self.counts, *(fault.check.status for fault in self.faults)])

    def add(self, entries: list[DocumentEntry], findings: list[Finding]) -> None:
        """Count one round. A fault that several of its receipts share is listed once."""
        faults = {str(each.check.reason): each for each in findings if each.check.reason}
        self.faults += faults.values()
        self.counts[overall(check.status for _, check in findings) if faults else Status.MATCH] += 1
        self.untied += not faults and verdict_of([each.check for each in findings]) != Status.MATCH
        self.recorded += not faults and any(check.name == "record" for _, check in findings)
        if isinstance(entries[0].value, dict) and entries[0].value.get("void") is True:
            self.void.append(entries[0])

    def add_gap(self, entry: DocumentEntry, first: int, last: int) -> None:
        self.missing += last - first + 1
        reason = (
            Phrase("Round %(first)s of this chain is missing.", first=first)
            if first == last
            else Phrase(
                "Rounds %(first)s to %(last)s of this chain are missing.", first=first, last=last
            )
        )
        self.faults.append(Finding(entry, Check("sequence", Status.NOT_CHECKED, reason)))

    def add_omitted(self, entry: DocumentEntry, rounds: list[int]) -> None:
        self.omitted += len(rounds)
        reason = Phrase(
            "The history leaves out these witnessed rounds of this chain: %(rounds)s.",
            rounds=ranges(rounds),
        )
        self.faults.append(Finding(entry, Check("sequence", Status.NOT_CHECKED, reason)))
