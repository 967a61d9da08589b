"""Frequencies written as the range text that other poker tools read."""

from collections.abc import Iterator
from itertools import groupby

from games.poker.cards.deck import CLASS_INDEX, RANKS, Floats

DECIMALS = 3
DESCENDING = RANKS[::-1]
# The pairs, then each top card's suited hands, then its offsuit ones; every line best first.
LINES = [
    [rank * 2 for rank in DESCENDING],
    *(
        [high + low + suffix for low in DESCENDING[place + 1 :]]
        for suffix in "so"
        for place, high in enumerate(DESCENDING[:-1])
    ),
]


def tokens(line: list[str], frequencies: list[float]) -> Iterator[str]:
    for weight, group in groupby(line, key=lambda name: frequencies[CLASS_INDEX[name]]):
        best, *rest = group
        span = best if not rest else f"{rest[-1]}+" if best == line[0] else f"{best}-{rest[-1]}"
        if weight:
            yield span if weight == 1 else f"{span}:{weight:g}"


def write_range(frequencies: Floats, decimals: int = DECIMALS) -> str:
    """
    >>> from games.poker.cards.ranges import gather, parse_range
    >>> write_range(gather(parse_range("AA KK QQ AK A5s A4s 76s:0.25")))
    'QQ+, AKs, A5s-A4s, 76s:0.25, AKo'
    """
    rounded = frequencies.round(decimals).tolist()
    return ", ".join(token for line in LINES for token in tokens(line, rounded))
