"""Says what a piece of text is, when it is not a hand that can be read."""

import re

from games.text import Phrase

OTHER_ROOMS = {
    "888poker": r"#Game No ?:|\*+ 888|\*+ Pacific",
    "partypoker": r"\*+ Hand History [Ff]or Game",
    "Full Tilt": r"Full Tilt Poker Game #",
    "iPoker": r"GAME #\d|<session|<\?xml",
    "WPN": r"Game Hand #|Game started at:",
    "Ignition": r"(?:Ignition|Bovada|Bodog) Hand #",
}
SUMMARIES = r"PokerStars Tournament #|Tournament #\d+, |Winamax Poker - Tournament summary"
OTHER_LANGUAGES = (
    r"Mano n\.|Mão (?:#|n)|Main (?:PokerStars|n°)|Partie PokerStars|Раздача|Rozdanie"
    r"|Mano PokerStars|PokerStars (?:Hand Nr|Spiel|Mão|Mano|-?hand)"
)
# Any of these begins a new piece, so that it cannot spoil the hand before it.
STARTS = "|".join([*OTHER_ROOMS.values(), SUMMARIES, OTHER_LANGUAGES])


def describe(lines: list[str], *, is_known_room: bool) -> Phrase:
    first = lines[0]
    if re.match(SUMMARIES, first):
        return Phrase("This is a tournament summary, not a hand history.")
    for name, start in OTHER_ROOMS.items():
        if re.match(start, first):
            return Phrase(
                "This room, %(room)s, is not supported: only PokerStars, GGPoker and Winamax.",
                room=name,
            )
    if re.match(OTHER_LANGUAGES, first) or re.search("Torneo|Turnier|Tournoi|Torneio", first[:60]):
        return Phrase(
            "This is not an English tournament history. Set the room's language to English."
        )
    if not is_known_room:
        return Phrase("This is not an English hand history from PokerStars, GGPoker or Winamax.")
    return describe_game(first, is_whole=len(lines) > 2)


def describe_game(header: str, *, is_whole: bool) -> Phrase:
    if re.search("Omaha|PLO", header):
        return Phrase("This is Omaha, and only no-limit hold'em is read.")
    if not is_whole:
        return Phrase("A hand is cut off before its end.")
    if "Tournament" not in header:
        return Phrase("This is a cash game, and only tournaments are read.")
    if not re.search("Hold'em No Limit|Holdem no limit", header) or "6+" in header:
        return Phrase("This game is not no-limit hold'em.")
    return Phrase("The first line of a hand could not be read.")
