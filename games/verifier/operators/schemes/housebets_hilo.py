from collections.abc import Iterator
from itertools import islice
from math import prod

from games.hilo import rules
from games.text import InputError, Phrase, excerpt
from games.verifier.operators.amounts import ONE, round_down
from games.verifier.operators.inputs import MAX_CARDS, bounded, stake_words
from games.verifier.operators.scheme import Scheme, as_card
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

RANKS = ["A", *"23456789", "10", *"JQK"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
DECIMALS = 8
MOVES = {"hi": "hi", "higher": "hi", "lo": "lo", "lower": "lo", "skip": "skip"}


def stream(inputs: Receipt) -> Iterator[str]:
    return (DECK[word % len(DECK)] for word in stake_words(inputs) if word < 2**32 - 48)


def deal(inputs: Receipt) -> list[str]:
    return list(islice(stream(inputs), bounded(inputs, "count", MAX_CARDS)))


def read_card(value: object, key: str) -> str:
    """Its records number the cards, and its players see their faces."""
    if isinstance(value, str) and not fields.INTEGER.fullmatch(value.strip(fields.SPACES)):
        return as_card(value, key)
    return DECK[bounded({key: value}, key, len(DECK) - 1)]


def as_move(value: object, key: str) -> str:
    if (word := fields.as_word(value, key)) not in MOVES:
        raise UnreadableError("“%(value)s” is not hi, lo or skip.", value=excerpt(word))
    return MOVES[word]


def rank_of(card: str) -> str:
    return card[:-1].replace("10", "T")


def replay(inputs: Receipt, bet: Receipt) -> int:
    shown = read_card(fields.present(bet, "start_card"), "start_card")
    moves = fields.items(bet, "moves", as_move, MAX_CARDS)
    wins = []
    for number, (move, card) in enumerate(zip(moves, stream(inputs), strict=False), start=1):
        if move != "skip":
            upper, lower = rules.calls_on(rank_of(shown)).values()
            winners = upper if move == "hi" else lower
            if rank_of(card) not in winners:
                if number < len(moves):
                    raise InputError("Move %(number)s loses, but more follow it.", number=number)
                return 0
            wins.append(len(winners))
        shown = card
    if not wins:
        raise UnreadableError("The moves hold no hi or lo, so there is no multiplier.")
    return round_down(ONE * 99 * len(RANKS) ** len(wins) // (100 * prod(wins)), DECIMALS)


SCHEME = Scheme(
    "Housebets", Phrase("Hi-Lo"), deal, read_card=read_card, payout_places=DECIMALS, replay=replay
)
