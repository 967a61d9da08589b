"""Stretches of a file, looked at in place so that a large one is never copied or split whole."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple, Self

LONGEST_HAND = 50_000
# No line of a hand is this long, and cutting one keeps every pattern quick.
LONGEST_LINE = 400
BREAKS = "\r\n\ufeff\0"
# Nothing shorter than "a folds" says anything.
LINE = re.compile(rf"([^\s{BREAKS}][^{BREAKS}]{{6,{LONGEST_LINE - 1}}})[^{BREAKS}]*")
# What a forum or a word processor does to a history that was pasted through it.
TYPESET = str.maketrans("‘’“”–", "''\"\"-")
DECORATION = re.compile(
    r"\*+ ?(?:#|n\.) ?\d+ ?\*+|[-=*`]+$|#Game No ?:|Game #\w+ starts|<\?xml[^>]*>$"
)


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

    def lines(self, *, whole: bool = False) -> Iterator[str]:
        end = self.end if whole else min(self.end, self.start + LONGEST_HAND)
        for found in LINE.finditer(self.text, self.start, end):
            line = " ".join(found[1].split())
            if not DECORATION.match(line):
                yield line if line.isascii() else line.translate(TYPESET)

    def split_before(self, pattern: re.Pattern[str]) -> Iterator[Self]:
        starts = (found.start() for found in pattern.finditer(*self))
        for start, end in pairwise(chain([self.start], starts, [self.end])):
            yield self._replace(start=start, end=end)

    def parts_from(self, pattern: re.Pattern[str]) -> Iterator[Self]:
        """Those that begin with the pattern, without whatever comes before the first."""
        parts = self.split_before(pattern)
        next(parts)
        return parts
