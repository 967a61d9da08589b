"""Words for people, and files from people, for code that runs without Django."""

import codecs
from typing import Self

QUOTE_LENGTH = 40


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


def excerpt(value: object) -> str:
    """As much of someone's input as a one-line message can safely repeat.

    >>> excerpt("two\\nlines")
    'two?lines'
    """
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:QUOTE_LENGTH])
    return shown + "…" * (len(text) > QUOTE_LENGTH)


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a BOM."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Without a BOM, UTF-16 gives itself away by the zero half of its first ASCII character.
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        # Not `final`, so that a file cut in the middle of a character is still UTF-8.
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data)
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
