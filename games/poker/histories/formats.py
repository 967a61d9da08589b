"""Finds where each hand or summary begins in a text, and hands it to its room's reader."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from games.poker.histories import open_summaries, refusals, summaries
from games.poker.histories.hand import Hand
from games.poker.histories.pieces import BREAKS, Piece
from games.poker.histories.replay import replay
from games.poker.histories.rooms import ipoker_xml, languages
from games.poker.histories.rooms.coinpoker import COINPOKER
from games.poker.histories.rooms.ggpoker import GGPOKER
from games.poker.histories.rooms.grammar import Room
from games.poker.histories.rooms.ignition import IGNITION
from games.poker.histories.rooms.ipoker import IPOKER
from games.poker.histories.rooms.partypoker import OLDER_PARTYPOKER, PARTYPOKER
from games.poker.histories.rooms.poker888 import POKER888
from games.poker.histories.rooms.pokerstars import POKERSTARS
from games.poker.histories.rooms.winamax import WINAMAX
from games.poker.histories.rooms.wpn import OLDER_WPN, WPN
from games.poker.histories.summaries import Summary
from games.poker.histories.transcriber import Transcriber
from games.text import InputError, Phrase

ROOMS = (
    POKERSTARS, GGPOKER, WINAMAX, POKER888, PARTYPOKER, OLDER_PARTYPOKER, WPN, OLDER_WPN, IPOKER,
    IGNITION, COINPOKER,
)  # fmt: skip
HEADER_LINES = 4
LINE_STARTS = [
    *(room.start for room in ROOMS),
    *languages.LANGUAGES,
    *summaries.READERS,
    *refusals.STARTS,
    open_summaries.START,
]
# A file that was cut off and then added to has a hand beginning in the middle of a line.
STARTS_ANYWHERE = [
    POKERSTARS.start, "Poker Hand #TM", WINAMAX.start, WPN.start, IGNITION.start,
    OLDER_WPN.start, COINPOKER.start, ipoker_xml.START,
]  # fmt: skip
START = re.compile(
    "|".join([rf"[{BREAKS}][^\S{BREAKS}]*+(?:{'|'.join(LINE_STARTS)})", *STARTS_ANYWHERE]).replace(
        " ", r"[ \t\xa0]++"
    )
)

# A phrase is the reason why something could not be read.
Finding = Hand | Summary | Phrase


def attempt(read: Callable[..., Finding], *arguments: object) -> Finding:
    try:
        return read(*arguments)
    except InputError as error:
        return error.phrase


def finished_hand(piece: Piece, transcriber: Transcriber, lines: list[str]) -> Hand:
    number = transcriber.transcript.heading.number
    if "Hand cancelled" in lines:
        raise InputError("Hand %(number)s was cancelled.", number=number)
    if transcriber.has_ended:
        return replay(transcriber.transcript)
    if piece.is_too_long:
        raise refusals.unfinished(piece, transcriber.room.name)
    raise InputError("Hand %(number)s is cut off before its end.", number=number)


def read_text_hand(piece: Piece, rooms: list[Room], lines: list[str]) -> Iterator[Finding]:
    """`rooms` all begin a hand in the same way, and their headers tell them apart."""
    opening = "\n".join(lines[:HEADER_LINES])
    for room in rooms:
        if (header := room.header.match(opening)) and not refusals.SHORT_DECK.search(header[0]):
            transcriber = Transcriber(room, header)
            stray = transcriber.read(lines[1:])
            yield attempt(finished_hand, piece, transcriber, lines)
            if stray:
                yield refusals.foreign(stray[0]).phrase
            return
    raise refusals.unread_header(piece, rooms[0].name, lines)


def read_session(piece: Piece) -> Iterator[Finding]:
    session = ipoker_xml.Session(piece)
    for game in session.games():
        yield attempt(lambda each: replay(session.transcribe(each)), game)


def read_piece(piece: Piece) -> Iterator[Finding]:
    if re.match(rf"[\s{BREAKS}]*{open_summaries.START}", piece.opening):
        yield open_summaries.read(piece.text[piece.start : piece.end])
        return
    if not (lines := piece.lines()):
        return
    lines = languages.in_english(lines)
    first = lines[0]
    summary_readers = [read for start, read in summaries.READERS.items() if re.match(start, first)]
    if summary_readers:
        yield summary_readers[0](first, islice(piece.all_lines(), 1, None))
    elif rooms := [room for room in ROOMS if re.match(room.start, first)]:
        yield from read_text_hand(piece, rooms, lines)
    elif re.match(ipoker_xml.START, first):
        yield from read_session(piece)
    else:
        raise refusals.foreign(first)


def findings_in(text: str) -> Iterator[Finding]:
    for piece in Piece(text, 0, len(text)).split_before(START):
        try:
            yield from read_piece(piece)
        except InputError as error:
            yield error.phrase
