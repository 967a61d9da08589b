"""Words for people, and files from people, for code that runs without Django."""

from typing import Self

from charset_normalizer import CharsetMatch, from_bytes

QUOTE_LENGTH = 40
WINDOWS_1252 = "cp1252"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", WINDOWS_1252]


class Phrase:
    """An English message whose template a page can still translate before filling it in."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template % self.values

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


class InputError(ValueError):
    """Input that cannot be used, with a message that names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(str(self.phrase))

    @classmethod
    def saying(cls, phrase: Phrase) -> Self:
        return cls(phrase.template, **phrase.values)


def excerpt(value: object, length: int = QUOTE_LENGTH) -> str:
    """As much of someone's input as a one-line message can safely repeat.

    >>> excerpt("two\\nlines")
    'two?lines'
    """
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:length])
    return shown + "…" * (len(text) > length)


def decode(data: bytes) -> CharsetMatch:
    """A file as text: `str()` gives the characters, and `.encoding` says how they were saved."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    if not readings:
        raise InputError("This is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8.")
    # The likeliest reading of a short file may be Windows-1252, but valid UTF-8 is no accident.
    return max(readings, key=lambda reading: reading.encoding == "utf_8")
