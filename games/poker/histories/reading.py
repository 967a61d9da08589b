"""No-limit hold'em tournament hands, from the histories of PokerStars, GGPoker and Winamax."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from games.poker.arguments import wrong_type
from games.poker.histories import foreign
from games.poker.histories.hand import Hand, Skipped
from games.poker.histories.replay import SUMMARY, replay
from games.poker.histories.rooms import ROOMS
from games.text import InputError, Phrase, decode

MAX_BYTES = 20 * 1024 * 1024
MAX_HANDS = 20_000
MAX_FILES = 5000
# No line of a hand is this long, and cutting one keeps every pattern quick.
LONGEST_LINE = 400

ROOM_START = re.compile("|".join(f"({room.start})" for room in ROOMS))
ANY_START = re.compile(f"{ROOM_START.pattern}|{foreign.STARTS}")
# A file that was cut off and then added to has a hand beginning in the middle of a line.
LINE_BREAK = re.compile(
    "[\r\n\ufeff\0]+|(?=PokerStars (?:Hand|Game) #|Poker Hand #TM|Winamax Poker - )"
)
SUMMARY_LINE = re.compile(r"Seat |Board|Total pot|Hand was run|FIRST|SECOND")
DECORATION = re.compile(r"\*+ ?(?:#|n\.) ?[0-9]+ ?\*+|[-=*`]+$")
ZIP_START = b"PK\x03\x04"
ARCHIVE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)

File = tuple[str, bytes]


@dataclass(frozen=True)
class Reading:
    hands: list[Hand]
    skipped: list[Skipped]


def too_large() -> InputError:
    return InputError("That is over the limit of 20 MB, which also holds once a zip is unpacked.")


def too_many() -> InputError:
    return InputError("That is over the limit of 20,000 hands. Split it, and import it in parts.")


def is_zip(data: bytes) -> bool:
    # `is_zipfile` looks at the end, which a download that was cut short has lost.
    return data.startswith(ZIP_START) or zipfile.is_zipfile(io.BytesIO(data))


def unzipped(data: bytes, room_left: int) -> list[File]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if not member.is_dir() and not re.search(r"(^|/)(\.|__MACOSX)", member.filename)
        ]
        if len(members) > MAX_FILES:
            raise InputError("A zip can hold up to 5,000 files.")
        if sum(member.file_size for member in members) > room_left:
            raise too_large()
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise zipfile.BadZipFile
        # Read to the stated size and no further, whatever the data would really unpack to.
        return [
            (member.filename, archive.open(member).read(member.file_size)) for member in members
        ]


def texts_in(files: Iterable[File], skipped: list[Skipped]) -> list[tuple[str, str]]:
    texts, room_left = [], MAX_BYTES
    for name, data in files:
        if len(data) > room_left:
            raise too_large()
        try:
            members = unzipped(data, room_left) if is_zip(data) else [(name, data)]
        except InputError:
            raise
        except ARCHIVE_ERRORS:
            skipped.append(
                Skipped(Phrase("This zip is damaged, locked, or packed in an unusual way."), name)
            )
            continue
        room_left -= sum(len(content) for _, content in members)
        for member, content in members or [(name, b"")]:
            try:
                texts.append((member, str(decode(content))))
            except InputError as error:
                skipped.append(Skipped(error.phrase, member))
    return texts


def plain(text: str) -> str:
    """Undo what a forum or a word processor does to a history that was pasted through it."""
    for typeset, typed in zip("\xa0‘’“”–", " ''\"\"-", strict=True):
        text = text.replace(typeset, typed)
    return text


def pieces(text: str) -> Iterator[list[str]]:
    """The lines of each hand, and of each stretch of something else."""
    lines: list[str] = []
    is_summary = False
    for line in filter(
        None, (each.strip()[:LONGEST_LINE] for each in LINE_BREAK.split(plain(text)))
    ):
        if DECORATION.match(line):
            continue
        is_new = ANY_START.match(line) or (is_summary and not SUMMARY_LINE.match(line))
        # 888poker opens with two lines that each look like a start.
        if is_new and lines and not lines[-1].startswith("#Game No"):
            yield lines
            lines, is_summary = [], False
        lines.append(line)
        is_summary = is_summary or line == SUMMARY
    if lines:
        yield lines


def read_piece(lines: list[str]) -> Hand:
    start = ROOM_START.match(lines[0])
    room = ROOMS[start.lastindex - 1] if start and start.lastindex else None
    header = room.header.match("\n".join(lines[:2])) if room else None
    if not room or not header or header["name"].rstrip().endswith("6+"):
        raise InputError.saying(foreign.describe(lines, is_known_room=bool(room)))
    return replay(room, header, lines)


def read_files(files: Iterable[File]) -> Reading:
    skipped: list[Skipped] = []
    texts = texts_in(files, skipped)
    starts = (start for _, text in texts for start in ROOM_START.finditer(text))
    if next(islice(starts, MAX_HANDS, None), None):
        raise too_many()
    hands: dict[tuple[str, ...], Hand] = {}
    for name, text in texts:
        if not text.strip():
            skipped.append(Skipped(Phrase("This file is empty."), name))
        for lines in pieces(text):
            try:
                hand = read_piece(lines)
                # With the time, because tools that hide names give many hands one number.
                hands.setdefault((hand.room, hand.number, hand.played_at), hand)
            except InputError as error:
                skipped.append(Skipped(error.phrase, name))
            if len(skipped) > MAX_HANDS:
                raise too_many()
    ordered = sorted(
        hands.values(), key=lambda hand: (hand.played_at, len(hand.number), hand.number)
    )
    return Reading(ordered, skipped)


def read_hands(data: bytes) -> Reading:
    """The hands in one file or zip, oldest first, and a reason for everything else in it."""
    if not isinstance(data, bytes | bytearray):
        raise wrong_type("data", "bytes", data)
    return read_files([("", data)])
