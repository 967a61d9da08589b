"""How much one check may read, over all of its files."""

from dataclasses import dataclass

from games.verifier.verdicts import UnreadableError

MAX_MEGABYTES = 100
MAX_RECEIPTS = 500_000
# Parsed, `{}` takes over twenty times its size, so a limit on bytes alone does not bound memory.
# Every value follows a mark of punctuation, and marks can be counted before anything is parsed.
MAX_MARKS = 15_000_000
MAX_BRACKETS = 3_000_000


@dataclass
class Allowance:
    """What is left of each limit."""

    receipts: int = MAX_RECEIPTS
    marks: int = MAX_MARKS
    brackets: int = MAX_BRACKETS

    def spend_receipts(self, count: int) -> None:
        if count > self.receipts:
            raise UnreadableError("One check takes up to 500,000 receipts, and this is more.")
        self.receipts -= count

    def spend_punctuation(self, text: str, separators: str = "") -> None:
        brackets = sum(map(text.count, "[{"))
        marks = sum(map(text.count, {",", ":", *separators}))
        if brackets > self.brackets or marks > self.marks:
            raise UnreadableError(
                "One check takes up to 3 million lists and objects and 15 million values, "
                "and this is more."
            )
        self.brackets -= brackets
        self.marks -= marks
