"""iPoker's own files: a `<session>` at one table, with a `<game>` for each hand.

Each game is parsed alone, so that a file that was cut short still gives its earlier hands.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from games.poker.histories import refusals
from games.poker.histories.hand import Chips, SeatedPlayer, Street, Verb
from games.poker.histories.notation import CHIPS, read_cards, read_chips, read_time
from games.poker.histories.pieces import Piece
from games.poker.histories.rooms.ipoker import IPOKER
from games.poker.histories.transcript import Heading, Transcript
from games.poker.pasted.currencies import currency_in, sign_for
from games.text import InputError, excerpt

START = r"<session\b"
GENERAL, GAME = re.compile(r"<general\b"), re.compile(r"<game\s")
FIGURE = re.compile(CHIPS)
RAISE_TO = "23"
# By an action's type. Any other, such as sitting out, moves no chips.
VERBS = {
    "0": Verb.FOLDS,
    "1": Verb.SMALL_BLIND,
    "2": Verb.BIG_BLIND,
    "3": Verb.CALLS,
    "4": Verb.CHECKS,
    "5": Verb.BETS,
    "6": Verb.RAISES,
    "7": None,
    "15": Verb.ANTE,
    RAISE_TO: Verb.RAISES,
}


def parsed(piece: Piece, tag: str) -> Element:
    body, end, _ = piece.opening.partition(f"</{tag}>")
    if not end:
        raise refusals.unfinished(piece, IPOKER.name)
    try:
        return fromstring(body + end)
    except ParseError as error:
        raise InputError("This iPoker file’s XML is damaged.") from error


def text_of(element: Element, path: str) -> str:
    return " ".join(element.findtext(path, "").split())


def figure(text: str | None) -> Chips:
    text = " ".join((text or "").split())
    if text and not FIGURE.fullmatch(text):
        raise InputError("“%(text)s” is not an amount.", text=excerpt(text))
    return read_chips(text)


class Session:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        general = parsed(next(piece.parts_from(GENERAL), piece), "general")
        table, _, table_number = text_of(general, "tablename").rpartition(",")
        game, name = text_of(general, "gametype"), text_of(general, "tournamentname")
        number = text_of(general, "tournamentcode")
        is_tournament = bool(name or number or general.find("place") is not None)
        if not (is_tournament and re.match("Hold'?em NL", game)):
            raise refusals.wrong_game(game, is_tournament=is_tournament)
        self.tournament = (number or table_number.strip())[:20]
        self.name = (name or table)[:100]
        self.hero = general.findtext("nickname", "").strip()
        code = text_of(general, "tournamentcurrency") or text_of(general, "currency")
        self.currency = currency_in(text_of(general, "buyin")) or sign_for(code) or "$"

    def games(self) -> Iterator[Piece]:
        return self.piece.parts_from(GAME)

    def transcribe(self, piece: Piece) -> Transcript:
        game = parsed(piece, "game")
        number, time = game.get("gamecode", "")[:50], read_time(text_of(game, "general/startdate"))
        transcript = Transcript(
            Heading(IPOKER.name, number, self.tournament, self.name, time, self.currency)
        )
        if big_blind := figure(game.findtext("general/bigblind")):
            transcript.blinds = figure(game.findtext("general/smallblind")), big_blind
        for player in game.iter("player"):
            add_player(transcript, player)
        for dealt in sorted(game.iter("round"), key=in_turn):
            add_round(transcript, Street(min(int(in_turn(dealt)), Street.RIVER)), dealt)
        transcript.hero = self.hero if transcript.cards.get(self.hero) else None
        return transcript


def in_turn(element: Element) -> Chips:
    return figure(element.get("no"))


def add_player(transcript: Transcript, player: Element) -> None:
    name, number = player.get("name", ""), int(figure(player.get("seat")))
    transcript.seat(number, SeatedPlayer(name, figure(player.get("chips")), None))
    transcript.collected[name] = figure(player.get("win"))
    if player.get("dealer") == "1":
        transcript.button = number


def add_round(transcript: Transcript, street: Street, dealt: Element) -> None:
    for cards in dealt.iter("cards"):
        if cards.get("type") == "Pocket":
            transcript.cards[cards.get("player", "")] = "".join(read_cards(cards.text or ""))
        else:
            transcript.deal_to_board(read_cards(cards.text or ""))
    for action in sorted(dealt.iter("action"), key=in_turn):
        name, kind = action.get("player", ""), action.get("type", "")
        if name in transcript.seats and kind in VERBS:
            amount = figure(action.get("sum"))
            transcript.add(street, name, VERBS[kind], amount, amount * (kind == RAISE_TO))
