"""Chips, money, cards and times, in every way that the rooms write them."""

import re
from decimal import Decimal
from functools import lru_cache

from games.poker.cards.deck import CARDS
from games.poker.histories.hand import Chips
from games.poker.pasted.currencies import SYMBOLS

NUMBER = r"\d{1,15}(?:[,. ']\d{3}){0,4}(?:[.,]\d{1,2})?(?!\d)"
# Some rooms put a currency sign on tournament chips.
CHIPS = rf"[{SYMBOLS}]?{NUMBER}(?: ?[{SYMBOLS}])?"
FRACTION = re.compile(r"[.,](\d{1,2})\D*$")
NOT_A_DIGIT = re.compile(r"\D")
# The same antes, blinds and bounties come up hand after hand.
REMEMBERED = 1024

CARD_SPELLINGS = {
    spelling.lower().replace("t", ten): card
    for card in CARDS
    for spelling in (card, card[::-1])
    for ten in ("t", "10")
}
WORD = re.compile(r"\w+")

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = rf"(?P<month>{'|'.join(MONTHS)})[a-z]{{0,6}}"
CLOCK = r"(?P<clock>\d\d?:\d\d?:\d\d?)"
TIMES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)[ -]{{1,3}}{CLOCK}",
        rf"(?P<day>\d\d?)[ ./-](?P<month>\d\d?)[ ./-](?P<year>\d{{4}}) {CLOCK}",
        rf"(?P<day>\d\d?)-{MONTH_NAME}-(?P<year>\d{{4}}) {CLOCK}",
        rf"{MONTH_NAME} (?P<day>\d\d?),? {CLOCK}(?: \S+)? (?P<year>\d{{4}})",
    )
]


@lru_cache(maxsize=REMEMBERED)
def read_money(text: str) -> Decimal:
    """No room writes three decimals, so a mark before three digits groups thousands.

    >>> [str(read_money(text)) for text in ("$1,234.50", "1.234 $", "4 000", "0,93€")]
    ['1234.50', '1234', '4000', '0.93']
    """
    fraction = FRACTION.search(text)
    return Decimal(NOT_A_DIGIT.sub("", text)).scaleb(-len(fraction[1]) if fraction else 0)


@lru_cache(maxsize=REMEMBERED)
def read_chips(text: str | None) -> Chips:
    if not text or text.isdecimal():
        return int(text or 0)
    amount = read_money(text)
    return float(amount) if amount % 1 else int(amount)


def read_cards(text: str) -> list[str]:
    """
    >>> read_cards("[ Ah, 10c ] D10 sK X")
    ['Ah', 'Tc', 'Td', 'Ks']
    """
    return [CARD_SPELLINGS[word] for word in WORD.findall(text.lower()) if word in CARD_SPELLINGS]


def read_time(text: str) -> str:
    """
    >>> read_time("Tue May 18 9:44:32 EDT 2021"), read_time("26 04 2020 17:42:45")
    ('2021-05-18 09:44:32', '2020-04-26 17:42:45')
    """
    for pattern in TIMES:
        if time := pattern.search(text.lower()):
            month = MONTHS.index(time["month"]) + 1 if time["month"] in MONTHS else time["month"]
            clock = ":".join(part.zfill(2) for part in time["clock"].split(":"))
            return f"{time['year']}-{month:0>2}-{time['day']:0>2} {clock}"
    return ""
