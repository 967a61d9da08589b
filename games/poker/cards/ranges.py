"""Range text, as people paste it, read into a weight for each of the 1,326 holdings."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from games.poker.cards.deck import (
    CLASS_INDEX,
    CLASS_OF_HOLDING,
    CLASS_SIZES,
    CLASSES,
    HOLDING_INDEX,
    HOLDINGS,
    RANKS,
    Floats,
    class_name,
)
from games.poker.cards.strength import CLASSES_BY_STRENGTH
from games.text import InputError, excerpt

MAX_LENGTH = 20_000
NUMBER = r"(?:\d{1,3}(?:\.\d{0,20})?|\.\d{1,20})"
TOKEN = re.compile(r"\[[^\]]{0,12}\]|[^\s,;\[]+|\[")
ANY_TWO = re.compile(r"\bany\s+two(?:\s+cards)?\b", re.IGNORECASE)
PERCENTAGE = re.compile(r"\s*(?:top\s*)?(\d{1,3}(?:[.,]\d{1,6})?)\s*%", re.IGNORECASE | re.ASCII)
SPACED_MARK = re.compile(r" ?([-:]) ?")
GROUP = re.compile(rf"\[(/?)({NUMBER})?%?\]", re.ASCII)
WEIGHT = re.compile(rf"({NUMBER})(%?)", re.ASCII)
HANDS = re.compile(r"([2-9TJQKA])([2-9TJQKAX])([SO]?)(?:(\+)|-([2-9TJQKA])([2-9TJQKA])([SO]?))?")
EVERYTHING = {"RANDOM", "ANY", "ANY2", "ALL", "XX"}
EXACT_CARDS = {name.upper(): index for name, index in HOLDING_INDEX.items()}
# The classes that two ranks and "S", "O" or nothing stand for.
CLASSES_OF = {
    (high, low, suffix): sorted(
        {CLASS_INDEX[class_name(RANKS[high], RANKS[low], suited=suited)] for suited in kinds}
    )
    for high in range(13)
    for low in range(high + 1)
    for suffix, kinds in {"": (True, False), "S": (True,), "O": (False,)}.items()
}

RankPairs = list[tuple[int, int]]


def ordered(first: str, second: str) -> tuple[int, int]:
    one, other = RANKS.index(first), RANKS.index(second)
    return (one, other) if one > other else (other, one)


def holding_a_card(rank: int, *, or_better: bool) -> RankPairs:
    """`Kx`, or `Kx+`: every unpaired hand with that card, or with that or a higher one."""
    held = range(rank, 13 if or_better else rank + 1)
    return [(high, low) for high in range(13) for low in range(high) if high in held or low in held]


def raised(high: int, low: int) -> RankPairs:
    """`77+`, or `AJ+`: a plus raises a pair, or else the lower card alone."""
    if high == low:
        return [(rank, rank) for rank in range(low, 13)]
    return [(high, kicker) for kicker in range(low, high)]


def between(start: tuple[int, int], end: tuple[int, int]) -> RankPairs:
    """`99-22` and `T9s-65s` keep the gap, and `A5s-A2s` the top card. Nothing else is a span."""
    (high, low), (top_high, top_low) = sorted((start, end))
    if high - low == top_high - top_low:
        return [(high + rise, low + rise) for rise in range(top_high - high + 1)]
    if high == top_high != top_low:
        return [(high, kicker) for kicker in range(low, top_low + 1)]
    return []


def rank_pairs(match: re.Match[str]) -> RankPairs:
    first, second, suffix, plus, end_first, end_second, end_suffix = match.groups()
    if second == "X":
        return [] if end_first else holding_a_card(RANKS.index(first), or_better=bool(plus))
    if first == second and suffix:
        return []
    start = ordered(first, second)
    if end_first:
        return between(start, ordered(end_first, end_second)) if suffix == end_suffix else []
    return raised(*start) if plus else [start]


def classes_in(hands: str) -> list[int]:
    if hands in EVERYTHING:
        return list(range(len(CLASSES)))
    match = HANDS.fullmatch(hands)
    pairs = rank_pairs(match) if match else []
    return [index for pair in pairs if match for index in CLASSES_OF[*pair, match[3]]]


def not_understood(token: str) -> InputError:
    return InputError(
        "“%(token)s” is not a hand or a range. Write hands like 77+, AJo+, A5s-A2s or AhKh.",
        token=excerpt(token),
    )


def checked_weight(weight: float, token: str) -> float:
    if weight > 1:
        raise InputError(
            "The weight in “%(token)s” is too large: it goes up to 1, or 100%%.",
            token=excerpt(token),
        )
    return weight


def group_weight(token: str) -> float:
    """The weight that holds after `[50]` or `[/50]`."""
    match = GROUP.fullmatch(token)
    if not match or not (match[1] or match[2]):
        raise not_understood(token)
    return 1.0 if match[1] else checked_weight(float(match[2]) / 100, token)


def own_weight(text: str, token: str) -> float:
    match = WEIGHT.fullmatch(text)
    if not match:
        raise not_understood(token)
    return checked_weight(float(match[1]) / (100 if match[2] else 1), token)


def weighted_hands(text: str) -> Iterator[tuple[str, float, str]]:
    """Each token's hands in upper case, its weight, and the token as it was typed."""
    text = " ".join(ANY_TWO.sub("random", text).replace("–", "-").split())
    weight = 1.0
    for token in TOKEN.findall(
        SPACED_MARK.sub(r"\1", text) if "-" in text or ":" in text else text
    ):
        if token[0] == "[":
            weight = group_weight(token)
            continue
        hands, colon, own = token.partition(":")
        yield hands.upper().replace("10", "T"), own_weight(own, token) if colon else weight, token


def last_mentions(text: str) -> list[tuple[str, float, str]]:
    """Only the last of a repeated token counts, so repeating one makes no more work."""
    latest: dict[str, tuple[str, float, str]] = {}
    for mention in weighted_hands(text):
        latest.pop(mention[0], None)
        latest[mention[0]] = mention
    return list(latest.values())


def listed(text: str) -> Floats:
    """A later token overrides an earlier one, so `22+, AA:0.5` halves the aces."""
    classes, last_place = [0.0] * len(CLASSES), [-1] * len(CLASSES)
    exact = []
    for place, (hands, weight, token) in enumerate(last_mentions(text)):
        if hands in EXACT_CARDS:
            exact.append((place, EXACT_CARDS[hands], weight))
            continue
        indexes = classes_in(hands)
        if not indexes:
            raise not_understood(token)
        for index in indexes:
            classes[index], last_place[index] = weight, place
    weights = spread(np.array(classes))
    for place, holding, weight in exact:
        if place > last_place[CLASS_OF_HOLDING[holding]]:
            weights[holding] = weight
    return weights


def best_share(share: float, order: Iterable[int]) -> Floats:
    """Whole classes from the top of `order`, stopping nearest to `share` of all holdings."""
    best_first = np.fromiter(order, dtype=int)
    shortfall = np.abs(np.cumsum(CLASS_SIZES[best_first]) - share * len(HOLDINGS))
    frequencies = np.zeros(len(CLASSES))
    frequencies[best_first[: shortfall.argmin() + 1]] = share > 0
    return frequencies


def parse_range(text: str) -> Floats:
    """
    >>> [int(parse_range(text).sum()) for text in ("77+", "a5s-a2s AK", "[50]AA, KK[/50]")]
    [48, 32, 6]
    """
    if len(text) > MAX_LENGTH:
        raise InputError("A range is at most 20,000 characters long.")
    label = PERCENTAGE.match(text)
    rest = text[label.end() :].lstrip(": ") if label else text
    if label and not rest.strip(",; \t\r\n"):
        share = checked_weight(float(label[1].replace(",", ".")) / 100, label[0].strip())
        weights = spread(best_share(share, CLASSES_BY_STRENGTH))
    else:
        weights = listed(rest)
    if not weights.any():
        raise InputError("The range holds no hands.")
    return weights


def parse_hand(text: str) -> str:
    """One class or two exact cards, written the standard way.

    >>> parse_hand("kas"), parse_hand("10h 10S")
    ('AKs', 'ThTs')
    """
    typed = re.sub(r"[\s,]", "", text[:20]).upper().replace("10", "T")
    if typed in EXACT_CARDS:
        return typed[0] + typed[1].lower() + typed[2] + typed[3].lower()
    classes = classes_in(typed) if typed.isalnum() else []
    if len(classes) != 1:
        raise InputError(
            "“%(text)s” is not one hand. Write it like 99, AKs, AKo or AhKd.", text=excerpt(text)
        )
    return CLASSES[classes[0]]


def frequencies_in(text: str) -> Floats:
    """How often a range holds each class."""
    return gather(parse_range(text))


def spread(frequencies: Floats) -> Floats:
    """From a frequency for each class to a weight for each holding."""
    return frequencies[CLASS_OF_HOLDING]


def gather(weights: Floats) -> Floats:
    """From a weight for each holding to a frequency for each class."""
    return np.bincount(CLASS_OF_HOLDING, weights) / CLASS_SIZES
