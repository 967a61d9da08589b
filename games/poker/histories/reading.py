"""No-limit hold'em tournament hands and summaries, from whatever files a player has."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from games.poker.arguments import wrong_type
from games.poker.histories import refusals
from games.poker.histories.files import File, texts_in
from games.poker.histories.formats import Finding, findings_in
from games.poker.histories.hand import Hand, Skipped
from games.poker.histories.rooms import wpn
from games.poker.histories.summaries import Summary
from games.text import InputError, Phrase

MAX_HANDS = 20_000
# More than 20 MB of real histories hold. It bounds the memory that made-up ones can take.
MAX_ENTRIES = 600_000


@dataclass(frozen=True)
class Reading:
    hands: list[Hand]
    summaries: list[Summary]
    skipped: list[Skipped]


class Collector:
    """Keeps each hand and summary once, and stops at the limits."""

    def __init__(self) -> None:
        self.hands: dict[tuple[str, ...], Hand] = {}
        self.summaries: dict[tuple[str, str], Summary] = {}
        self.skipped: list[Skipped] = []
        self.hands_seen = self.entries = 0

    def add(self, finding: Finding, source: str) -> None:
        if isinstance(finding, Hand):
            self.add_hand(finding, source)
            self.hands_seen += 1
            self.entries += len(finding.actions)
        elif isinstance(finding, Summary):
            self.add_summary(finding)
            self.entries += len(finding.prizes)
        else:
            self.skipped.append(Skipped(finding, source))
        self.check_limits()

    def add_hand(self, hand: Hand, source: str) -> None:
        if not hand.tournament:
            hand = replace(hand, tournament=wpn.tournament_in(source))
        # With the time, because tools that hide names give many hands one number.
        self.hands.setdefault((hand.room, hand.number, hand.played_at), hand)

    def add_summary(self, summary: Summary) -> None:
        """Each re-entry has its own, and the last to finish knows the most."""
        key = summary.room, summary.tournament
        self.summaries[key] = max(
            summary,
            self.summaries.get(key, summary),
            key=lambda each: (len(each.prizes), each.entrants, -(each.place or each.entrants)),
        )

    def check_limits(self) -> None:
        if max(self.hands_seen, len(self.summaries), len(self.skipped)) > MAX_HANDS:
            raise InputError(
                "That is over the limit of 20,000 hands. Split it, and import it in parts."
            )
        if self.entries > MAX_ENTRIES:
            raise InputError(
                "That is over the limit of 600,000 actions and prizes. Import it in parts."
            )

    def reading(self) -> Reading:
        hands = sorted(
            self.hands.values(), key=lambda hand: (hand.played_at, len(hand.number), hand.number)
        )
        heroes = {
            (hand.room, hand.tournament): hand.seats[hand.hero].name
            for hand in hands
            if hand.hero is not None
        }
        summaries = [each.for_hero(heroes.get(key, "")) for key, each in self.summaries.items()]
        return Reading(hands, summaries, self.skipped)


def findings_or_reason(text: str | Phrase) -> Iterator[Finding]:
    """No file is passed over in silence."""
    if isinstance(text, Phrase):
        yield text
    elif not text or text.isspace():
        yield Phrase("This file is empty.")
    else:
        findings = findings_in(text)
        yield next(findings, refusals.foreign("").phrase)
        yield from findings


def read_files(files: Iterable[File]) -> Reading:
    collector = Collector()
    for name, text in texts_in(files):
        for finding in findings_or_reason(text):
            collector.add(finding, name)
    return collector.reading()


def read_hands(data: bytes) -> Reading:
    """The hands in one file or zip, oldest first, its summaries, and a reason for all the rest."""
    if not isinstance(data, bytes | bytearray):
        raise wrong_type("data", "bytes", data)
    return read_files([("", data)])
