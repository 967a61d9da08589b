"""The patterns that describe how a room writes a hand as text.

They are matched against whole lines, in which every run of spaces has become one space. The
defaults are the wording that PokerStars began and most rooms copied.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from games.poker.histories.hand import Street, Verb
from games.poker.histories.notation import CHIPS, NUMBER

NAME = r"(?P<name>.+)"
SEAT = r"Seat (?P<number>\d{1,6}) ?: ?"
STACK = rf"(?P<stack>{CHIPS})"
AMOUNT = rf"(?P<amount>{CHIPS})"
CARDS = r"\[(?P<cards>[^\[\]]*)\]"
BLINDS = rf"(?P<small>{CHIPS}) ?/ ?(?P<big>{CHIPS})"
TIME = r"(?P<time>.*)"
BOUNTY = rf"(?:, ?\D{{0,3}}?(?P<bounty>{NUMBER}) ?\D{{0,3}}? bounty)?"
VERBS = (
    r"(?P<verb>folds|checks|calls|bets|raises|posts (?:the )?(?:ante|small blind|big blind))"
    rf"(?: {AMOUNT}(?: to (?P<to>{CHIPS}))?)?(?: and is all-in| \[.{{2,5}}\])?"
)
# The first of these in a room's own word for an action says what it is. The rest are all-ins.
MEANINGS = {
    "fold": Verb.FOLDS,
    "small": Verb.SMALL_BLIND,
    "sb": Verb.SMALL_BLIND,
    "big": Verb.BIG_BLIND,
    "bb": Verb.BIG_BLIND,
    "ante": Verb.ANTE,
    "raise": Verb.RAISES,
    "call": Verb.CALLS,
    "check": Verb.CHECKS,
    "bet": Verb.BETS,
}
STREETS = {
    "hole cards": Street.PREFLOP,
    "pre-flop": Street.PREFLOP,
    "down cards": Street.PREFLOP,
    "received a card": Street.PREFLOP,
    "flop": Street.FLOP,
    "turn": Street.TURN,
    "river": Street.RIVER,
}
TITLE = rf"(?P<title>{'|'.join(STREETS)}|summary)"


class Room(NamedTuple):
    name: str
    start: str
    # Matched against the first few lines. It leaves out the blinds if they cannot be trusted.
    header: re.Pattern[str]
    seat: re.Pattern[str] = re.compile(rf"{SEAT}{NAME} \( ?{STACK} in chips{BOUNTY} ?\).*")
    seat_number: Callable[[re.Match[str]], int] = lambda seat: int(seat["number"])
    button: re.Pattern[str] = re.compile(r".*Seat #?(?P<number>\d{1,6}) is the button")
    # `amount` is the chips added, and `to` a raise's total, which counts instead if it is there.
    action: re.Pattern[str] = re.compile(rf"{NAME}: {VERBS}")
    marker: re.Pattern[str] = re.compile(rf"(?i)\*{{2,3}} ?(?:Dealing )?{TITLE} ?\*\*(?P<cards>.*)")
    dealt: re.Pattern[str] = re.compile(rf"Dealt to {NAME} {CARDS}")
    shown: re.Pattern[str] = re.compile(rf"{NAME}: shows {CARDS}.*")
    returned: re.Pattern[str] = re.compile(rf"Uncalled bet \( ?{AMOUNT} ?\) returned to {NAME}")
    collected: re.Pattern[str] = re.compile(rf"{NAME} collected {AMOUNT} from .*pot.*")
    has_pot_line: bool = True
    hero_mark: str = ""  # Needed only where everyone's cards are dealt face up.
    usual_currency: str = "$"
    is_rounded: bool = False
