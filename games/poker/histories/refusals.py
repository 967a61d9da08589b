"""Says what a piece of text is, when it is not a hand that can be read."""

import re
from itertools import takewhile

from games.poker.histories.pieces import Piece
from games.text import InputError

OTHER_ROOMS = {
    "Full Tilt": r"Full Tilt Poker Game #",
    "Unibet": r"Unibet Hand #",
    "Betclic": r"\*\*\* HEADER \*\*\*",
}
OTHER_LANGUAGES = (
    r"Mano n\.|Mão (?:#|n)|Main (?:PokerStars|n°)|Partie PokerStars|Раздача|Rozdanie"
    r"|Mano PokerStars|PokerStars (?:Hand Nr|Spiel|Mão|Mano|-?hand)"
)
# Any of these begins a new piece, so that it cannot spoil the hand before it.
STARTS = [*OTHER_ROOMS.values(), OTHER_LANGUAGES]
TOURNAMENT_IN_OTHER_LANGUAGES = re.compile("Torneo|Turnier|Tournoi|Torneio")
TOURNAMENT = re.compile(r"Tournament|Tourney|Trny|, Table \d+ \(")
NO_LIMIT_HOLDEM = re.compile(
    r"Hold'?em ?(?:Game Table )?\(?(?:No Limit|NL)|(?:No Limit|NL) (?:Texas )?Hold'?em"
    r"|: NLH \(|HOLDEM Tournament(?!.*, ?(?:Pot |Fixed )?Limit)",
    re.IGNORECASE,
)
SHORT_DECK = re.compile(r"(?:6\+|Six Plus|Short ?Deck) Hold'?em ?\(?No Limit", re.IGNORECASE)


def not_english() -> InputError:
    return InputError(
        "This history is in a language that cannot be read. Set the room's language to English."
    )


def foreign(first_line: str) -> InputError:
    for name, start in OTHER_ROOMS.items():
        if re.match(start, first_line):
            return InputError("This room, %(room)s, is not supported.", room=name)
    if re.match(OTHER_LANGUAGES, first_line) or TOURNAMENT_IN_OTHER_LANGUAGES.search(
        first_line[:60]
    ):
        return not_english()
    return InputError("This is not a hand history from a room and a language that are supported.")


def wrong_game(description: str, *, is_tournament: bool = True) -> InputError:
    if re.search("(?i:Omaha)|PLO", description):
        return InputError("This is Omaha, and only no-limit hold'em is read.")
    if not is_tournament:
        return InputError("This is a cash game, and only tournaments are read.")
    return InputError("This game is not no-limit hold'em.")


def unfinished(piece: Piece, room: str) -> InputError:
    if piece.is_too_long:
        return InputError("This %(room)s hand has no end within 50,000 characters.", room=room)
    return InputError("This %(room)s hand is cut off before its end.", room=room)


def unread_header(piece: Piece, room: str, lines: list[str]) -> InputError:
    header = " ".join(takewhile(lambda line: not line.startswith("Seat "), lines[:4]))
    is_tournament = bool(TOURNAMENT.search(header))
    if not is_tournament and TOURNAMENT_IN_OTHER_LANGUAGES.search(header):
        return not_english()
    if len(lines) <= 4:
        return unfinished(piece, room)
    if not is_tournament or not NO_LIMIT_HOLDEM.search(header) or SHORT_DECK.search(header):
        return wrong_game(header, is_tournament=is_tournament)
    return InputError("The heading of this %(room)s hand could not be read.", room=room)
