"""Stretches of a file, looked at in place so that a large one is never copied or split whole."""

import re
from collections.abc import Iterator
from itertools import chain, filterfalse, pairwise
from typing import NamedTuple, Self

LONGEST_HAND = 50_000
# No line of a hand is this long, and cutting one keeps every pattern quick.
LONGEST_LINE = 400
BREAKS = "\r\n\ufeff\0"
# Nothing shorter than "a folds" says anything.
LINE = re.compile(rf"([^\s{BREAKS}][^{BREAKS}]{{6,{LONGEST_LINE - 1}}})[^{BREAKS}]*")
BLOCK = re.compile(rf"(?s:.){{1,{LONGEST_HAND}}}[^{BREAKS}]{{0,{LONGEST_LINE}}}")
# What a forum or a word processor does to a history that was pasted through it.
TYPESET = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-"}
DECORATION = re.compile(
    r"\*+ ?(?:#|n\.) ?\d+ ?\*+|[-=*`]+$|#Game No ?:|Game #\w+ starts|<\?xml[^>]*>$"
)


def tidy_lines(text: str) -> list[str]:
    for typeset, typed in TYPESET.items():
        text = text.replace(typeset, typed)
    lines = (" ".join(line.split()) for line in LINE.findall(text))
    return list(filterfalse(DECORATION.match, lines))


class Piece(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def is_too_long(self) -> bool:
        return self.end - self.start > LONGEST_HAND

    @property
    def opening(self) -> str:
        """As much of it as a hand can fill."""
        return self.text[self.start : min(self.end, self.start + LONGEST_HAND)]

    def lines(self) -> list[str]:
        """Those of its opening."""
        return tidy_lines(self.opening)

    def all_lines(self) -> Iterator[str]:
        for block in BLOCK.finditer(*self):
            yield from tidy_lines(block[0])

    def split_before(self, pattern: re.Pattern[str]) -> Iterator[Self]:
        starts = (found.start() for found in pattern.finditer(*self))
        for start, end in pairwise(chain([self.start], starts, [self.end])):
            yield self._replace(start=start, end=end)

    def parts_from(self, pattern: re.Pattern[str]) -> Iterator[Self]:
        """Those that begin with the pattern, without whatever comes before the first."""
        parts = self.split_before(pattern)
        next(parts)
        return parts
